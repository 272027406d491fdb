package dolduk.diagnostic;

import java.math.BigDecimal;
import java.util.Locale;

/** Formats numbers for display. The result does not depend on the user's language. */
public final class Digits {
    private Digits() {}

    /** Formats a whole number with commas, as in {@code 12,675}. */
    public static String grouped(Number count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Formats a number with no exponent and no trailing zeros, as in {@code 6.5} and {@code 7}. */
    public static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** Formats a number with two decimal places. */
    public static String rounded(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}
