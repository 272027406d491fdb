package dolduk.record;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The kinds of input, each with the file ending that a folder is searched for. */
public enum Format {
    SGF(".sgf"),
    GIB(".gib"),
    NGF(".ngf"),
    PSQ(".psq"),
    /** A grid of digits or a diagram. */
    GRID(".in"),
    MOVES(".moves");

    private final String ending;

    Format(String ending) {
        this.ending = ending;
    }

    /** The format that a file's name suggests, in either case. */
    public static @Nullable Format ofName(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        for (Format format : values()) {
            if (name.endsWith(format.ending)) {
                return format;
            }
        }
        return null;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
