package dolduk.app.cli.flags;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Size;
import dolduk.diagnostic.Numerals;
import dolduk.diagnostic.UserError;
import dolduk.record.SettingText;
import dolduk.record.read.Format;
import dolduk.search.DiffFilter;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Parses the values of flags, and reports a bad value in plain words. */
public final class FlagValues {
    private FlagValues() {}

    /** Holds the sizes that {@code --size} lists, of which there is at least one. */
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

        /** Adds every size from the first to the last. Each has one more row, one more column, or both, than the size before. */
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
            return read(() -> Size.parse(text));
        }
    }

    public static final class Komi implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return read(() -> SettingText.komi(text));
        }
    }

    public static final class HandicapStones implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return read(() -> SettingText.handicap(text));
        }
    }

    public static final class Positive implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            BigInteger value = Numerals.count(text);
            if (value == null || value.signum() == 0 || value.bitLength() >= Long.SIZE) {
                throw expected(text, tr("a whole number from 1 to {0}", Long.MAX_VALUE));
            }
            return value.longValueExact();
        }
    }

    public static final class Time implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return required(Numerals.time(text), text, () -> tr("a time above zero, such as 30, 0.5, 10m or 2h"));
        }
    }

    public static final class Side implements ITypeConverter<Colour> {
        @Override
        public Colour convert(String text) {
            return read(() -> SettingText.side(text));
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
            return required(Format.named(text), text, () -> tr("one of {0}", String.join(", ", Format.names())));
        }
    }

    public static final class Encoding implements ITypeConverter<Charset> {
        /**
         * People use these names for Windows code pages. Java would treat them as names of IBM's code pages or of
         * narrower standards.
         */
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
        return read(() -> SettingText.oneOf(choices, text));
    }

    private static <T> T read(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (UserError wrong) {
            throw new TypeConversionException(wrong.problem().message());
        }
    }

    private static <T> T required(@Nullable T value, String text, Supplier<String> what) {
        if (value == null) {
            throw expected(text, what.get());
        }
        return value;
    }

    private static TypeConversionException expected(String text, String what) {
        return new TypeConversionException(tr("'{0}' is not {1}", text, what));
    }
}
