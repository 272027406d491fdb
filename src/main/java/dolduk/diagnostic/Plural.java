package dolduk.diagnostic;

import dolduk.diagnostic.text.Messages;

/**
 * Formats a count with its noun. The noun must be a string literal whose plural adds an s, because the catalogue lists
 * its translation under a key such as <code>{0} move</code>.
 */
public final class Plural {
    private Plural() {}

    /** Returns a phrase such as {@code 1 move} or {@code 2 moves}. */
    public static String of(long count, String noun) {
        return withNoun(String.valueOf(count), noun);
    }

    /** Returns a phrase whose digits are grouped, such as {@code 12,675 states}. */
    public static String grouped(Number count, String noun) {
        return withNoun(Digits.grouped(count), noun);
    }

    @SuppressWarnings("Untranslated") // CatalogueTest finds these messages by the nouns that callers pass.
    private static String withNoun(String digits, String noun) {
        String one = "{0} " + noun;
        return Messages.trn(digits.equals("1") ? 1 : 2, one, one + "s", digits);
    }
}
