package dolduk.browser;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Implements as much of {@link String#format} as the interpreter uses, because TeaVM's version fails on some fractions. */
final class Printf {
    private static final Pattern SPECIFIER = Pattern.compile("%(?:(\\d+)\\$)?([-+,0]*)(\\d*)(?:\\.(\\d+))?(.)");

    private Printf() {}

    static String format(String format, Object[] values) {
        StringBuilder text = new StringBuilder();
        int next = 0;
        int copied = 0;
        for (Matcher found = SPECIFIER.matcher(format); found.find(); copied = found.end()) {
            text.append(format, copied, found.start());
            String flags = found.group(2);
            char conversion = found.group(5).charAt(0);
            Object value = conversion == '%' || conversion == 'n'
                    ? null
                    : values[found.group(1) == null ? next++ : Integer.parseInt(found.group(1)) - 1];
            int precision = found.group(4) == null ? 6 : Integer.parseInt(found.group(4));
            String written = switch (conversion) {
                case '%' -> "%";
                case 'n' -> "\n";
                case 's' -> String.valueOf(value);
                case 'x' -> Long.toHexString(((Number) value).longValue());
                case 'X' -> Long.toHexString(((Number) value).longValue()).toUpperCase();
                case 'd' -> number(value.toString(), flags);
                case 'f' -> number(fraction(((Number) value).doubleValue(), precision), flags);
                default -> throw new IllegalArgumentException("the browser has no " + found.group());
            };
            int width = found.group(3).isEmpty() ? 0 : Integer.parseInt(found.group(3));
            String padding = (flags.contains("0") ? "0" : " ").repeat(Math.max(0, width - written.length()));
            text.append(flags.contains("-") ? written + padding : padding + written);
        }
        return text.append(format, copied, format.length()).toString();
    }

    private static String fraction(double value, int precision) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(precision, RoundingMode.HALF_UP)
                        .toPlainString()
                : String.valueOf(value);
    }

    private static String number(String digits, String flags) {
        StringBuilder text = new StringBuilder(digits);
        int first = digits.startsWith("-") ? 1 : 0;
        if (flags.contains(",")) {
            for (int at = (digits + ".").indexOf('.') - 3; at > first; at -= 3) {
                text.insert(at, ',');
            }
        }
        return (first == 0 && flags.contains("+") ? "+" : "") + text;
    }
}
