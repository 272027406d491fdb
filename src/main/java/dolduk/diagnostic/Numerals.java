package dolduk.diagnostic;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses numbers as users write them in flags and files. Each method returns null if the text is not valid. */
public final class Numerals {
    private Numerals() {}

    /** Parses a count, which may be written 1000000, 1_000_000, 1,000,000 or 1e6. */
    public static @Nullable BigInteger count(String text) {
        if (!text.matches("\\d{1,3}([,_]\\d{3}){1,99}|\\d{1,300}(\\.\\d{1,9})?([eE]\\d{1,2})?")) {
            return null;
        }
        BigDecimal value = new BigDecimal(text.replace(",", "").replace("_", ""));
        return value.signum() != 0 && value.stripTrailingZeros().scale() > 0 ? null : value.toBigInteger();
    }

    /** Parses a decimal such as 6.5, -.5 or 6,5. It accepts everything that {@link Digits#plain} writes. */
    public static @Nullable Double decimal(String text) {
        if (!text.matches("[-+]?(\\d{1,400}([.,]\\d{0,400})?|\\.\\d{1,400})")) {
            return null;
        }
        double value = Double.parseDouble(text.replace(',', '.'));
        return Double.isInfinite(value) ? null : value;
    }

    /**
     * Parses a positive duration, which is in seconds unless it ends in ms, s, m or h. It is rounded up to a
     * millisecond.
     */
    public static @Nullable Duration time(String text) {
        Matcher match = Pattern.compile("(\\d{1,9}(?:\\.\\d{0,9})?|\\.\\d{1,9})(ms|s|m|h|)")
                .matcher(text);
        if (!match.matches()) {
            return null;
        }
        double unit = switch (match.group(2)) {
            case "ms" -> 1;
            case "m" -> 60_000;
            case "h" -> 3_600_000;
            default -> 1000;
        };
        long millis = (long) Math.ceil(Double.parseDouble(match.group(1)) * unit);
        return millis == 0 ? null : Duration.ofMillis(millis);
    }
}
