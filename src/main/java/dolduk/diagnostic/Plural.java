package dolduk.diagnostic;

import dolduk.diagnostic.text.Messages;

/** A count with its noun, which must be a literal that takes an s. Its message is as in <code>{0} move</code>. */
public final class Plural {
    private Plural() {}

    /** As in {@code 1 move} and {@code 2 moves}. */
    public static String of(long count, String noun) {
        return withNoun(String.valueOf(count), noun);
    }

    /** For a whole number that may be large, as in {@code 12,675 states}. */
    public static String grouped(Number count, String noun) {
        return withNoun(Digits.grouped(count), noun);
    }

    @SuppressWarnings("Untranslated") // The catalogue test finds these messages at the callers, by their nouns.
    private static String withNoun(String digits, String noun) {
        String one = "{0} " + noun;
        return Messages.trn(digits.equals("1") ? 1 : 2, one, one + "s", digits);
    }
}
