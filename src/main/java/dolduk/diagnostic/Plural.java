package dolduk.diagnostic;

import java.util.Locale;

/** A count with its noun, which must be one that takes an s. */
public final class Plural {
    private Plural() {}

    /** As in {@code 1 move} and {@code 2 moves}. */
    public static String of(long count, String noun) {
        return withNoun(String.valueOf(count), noun);
    }

    /** For a whole number that may be large, as in {@code 12,675 states}. */
    public static String grouped(Number count, String noun) {
        return withNoun(String.format(Locale.ROOT, "%,d", count), noun);
    }

    private static String withNoun(String digits, String noun) {
        return digits + " " + noun + (digits.equals("1") ? "" : "s");
    }
}
