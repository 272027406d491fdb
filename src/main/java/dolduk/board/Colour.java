package dolduk.board;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A colour names both a kind of stone and the side that plays it. */
public enum Colour {
    BLACK,
    WHITE;

    public Colour opposite() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** Returns the colour that has this name or initial, in upper or lower case, or null if there is none. */
    @Internal
    public static @Nullable Colour parse(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "b", "black" -> BLACK;
            case "w", "white" -> WHITE;
            default -> null;
        };
    }

    /** Returns the colour's name in the user's language. */
    @Internal
    public String worded() {
        return this == BLACK ? tr("black") : tr("white");
    }

    /** Returns {@code black} or {@code white}, whatever the user's language. */
    @Override
    public String toString() {
        return this == BLACK ? "black" : "white";
    }
}
