package dolduk.diagnostic;

import java.math.BigDecimal;
import java.util.Locale;

/** Numbers as they are shown, which is the same in every language. */
public final class Digits {
    private Digits() {}

    /** A whole number, as in {@code 12,675}. */
    public static String grouped(Number count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** With no exponent and no trailing zeros, as in {@code 6.5} and {@code 7}. */
    public static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** To two decimal places. */
    public static String rounded(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}
