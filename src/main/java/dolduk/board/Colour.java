package dolduk.board;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A stone's colour, and the side that plays it. */
public enum Colour {
    BLACK,
    WHITE;

    public Colour opposite() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** The colour of that name or initial, in either case; or null. */
    @Internal
    public static @Nullable Colour parse(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "b", "black" -> BLACK;
            case "w", "white" -> WHITE;
            default -> null;
        };
    }

    /** Its name in a message. */
    @Internal
    public String worded() {
        return this == BLACK ? tr("black") : tr("white");
    }

    /** {@code black} or {@code white} */
    @Override
    public String toString() {
        return this == BLACK ? "black" : "white";
    }
}
