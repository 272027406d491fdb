package dolduk.cli.flags;

import static dolduk.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Size;
import dolduk.diagnostic.UserError;
import dolduk.record.read.Format;
import dolduk.search.DiffFilter;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of flags, and says in a user's words what is wrong with one. */
public final class FlagValues {
    private FlagValues() {}

    /** What {@code --size} gives: at least one. */
    record Sizes(List<Size> all) {}

    static final class BoardSizes implements ITypeConverter<Sizes> {
        @Override
        public Sizes convert(String text) {
            List<Size> sizes = new ArrayList<>();
            for (String item : text.split(",", -1)) {
                int dots = item.indexOf("..");
                if (dots < 0) {
                    sizes.add(size(item));
                } else {
                    addRange(item, size(item.substring(0, dots)), size(item.substring(dots + 2)), sizes);
                }
            }
            return new Sizes(sizes);
        }

        /** The rows, the columns or both go up by one each time. */
        private static void addRange(String text, Size first, Size last, List<Size> sizes) {
            int rows = last.rows() - first.rows();
            int columns = last.columns() - first.columns();
            if (Math.min(rows, columns) < 0 || (rows != columns && Math.min(rows, columns) != 0)) {
                throw expected(text, tr("a range of sizes, such as 2..4 or 1x3..1x7"));
            }
            for (int more = 0; more <= Math.max(rows, columns); more++) {
                sizes.add(new Size(first.rows() + Math.min(more, rows), first.columns() + Math.min(more, columns)));
            }
        }

        private static Size size(String text) {
            return new BoardSize().convert(text);
        }
    }

    public static final class BoardSize implements ITypeConverter<Size> {
        @Override
        public Size convert(String text) {
            try {
                return Size.parse(text);
            } catch (UserError wrong) {
                throw new TypeConversionException(wrong.problem().message());
            }
        }
    }

    public static final class Komi implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (!text.matches("[-+]?(\\d{1,9}([.,]\\d{0,9})?|\\.\\d{1,9})")) {
                throw expected(text, tr("a number such as 6.5"));
            }
            return Double.parseDouble(text.replace(',', '.'));
        }
    }

    /** A count, which may be written 1000000, 1_000_000, 1,000,000 or 1e6. */
    public static final class Positive implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            BigDecimal value = text.matches("\\d{1,3}([,_]\\d{3})+|\\d{1,30}(\\.\\d{1,9})?([eE]\\d{1,2})?")
                    ? new BigDecimal(text.replaceAll("[,_]", ""))
                    : BigDecimal.ZERO;
            if (value.signum() == 0
                    || value.stripTrailingZeros().scale() > 0
                    || value.toBigInteger().bitLength() >= Long.SIZE) {
                throw expected(text, tr("a whole number from 1 to {0}", Long.MAX_VALUE));
            }
            return value.longValueExact();
        }
    }

    public static final class Time implements ITypeConverter<Duration> {
        private static final Pattern FORM = Pattern.compile("(\\d{1,9}(?:\\.\\d{0,9})?|\\.\\d{1,9})(ms|s|m|h|)");

        @Override
        public Duration convert(String text) {
            Matcher match = FORM.matcher(text);
            if (!match.matches() || Double.parseDouble(match.group(1)) == 0) {
                throw expected(text, tr("a time above zero, such as 30, 0.5, 10m or 2h"));
            }
            double millis = switch (match.group(2)) {
                case "ms" -> 1;
                case "m" -> 60_000;
                case "h" -> 3_600_000;
                default -> 1000;
            };
            return Duration.ofMillis((long) Math.ceil(Double.parseDouble(match.group(1)) * millis));
        }
    }

    public static final class Side implements ITypeConverter<Colour> {
        @Override
        public Colour convert(String text) {
            return text.equalsIgnoreCase("b")
                    ? Colour.BLACK
                    : text.equalsIgnoreCase("w") ? Colour.WHITE : oneOf(Colour.values(), text);
        }
    }

    public static final class OnlyKind implements ITypeConverter<DiffFilter.Only> {
        @Override
        public DiffFilter.Only convert(String text) {
            return oneOf(DiffFilter.Only.values(), text);
        }
    }

    public static final class CoordsStyle implements ITypeConverter<Coords> {
        @Override
        public Coords convert(String text) {
            return oneOf(Coords.values(), text);
        }
    }

    static final class InputFormat implements ITypeConverter<Format> {
        @Override
        public Format convert(String text) {
            Format format = Format.named(text);
            if (format == null) {
                throw expected(text, tr("one of {0}", String.join(", ", Format.names())));
            }
            return format;
        }
    }

    static final class Encoding implements ITypeConverter<Charset> {
        /** By these names people mean Windows' code pages. Java would give IBM's, or a narrower standard. */
        private static final Map<String, String> WINDOWS = Map.of(
                "cp949", "x-windows-949",
                "euckr", "x-windows-949",
                "uhc", "x-windows-949",
                "cp932", "windows-31j",
                "shiftjis", "windows-31j",
                "sjis", "windows-31j",
                "gb2312", "GBK",
                "cp950", "x-windows-950",
                "big5", "x-windows-950",
                "utf8sig", "UTF-8");

        @Override
        public Charset convert(String text) {
            try {
                return Charset.forName(
                        WINDOWS.getOrDefault(text.toLowerCase(Locale.ROOT).replaceAll("[-_]", ""), text));
            } catch (IllegalArgumentException e) {
                throw expected(text, tr("an encoding such as utf-8, utf-16, cp949, shift_jis, gbk or big5"));
            }
        }
    }

    private static <E extends Enum<E>> E oneOf(E[] choices, String text) {
        List<String> names = new ArrayList<>();
        for (E choice : choices) {
            String name = choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
            if (name.equalsIgnoreCase(text)) {
                return choice;
            }
            names.add(name);
        }
        throw expected(text, tr("one of {0}", String.join(", ", names)));
    }

    private static TypeConversionException expected(String text, String what) {
        return new TypeConversionException(tr("'{0}' is not {1}", text, what));
    }
}
