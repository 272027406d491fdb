package dolduk.record.sgf;

import dolduk.board.Coords;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.record.NamedRows;
import dolduk.record.RecordText;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The games that Dolduk reads and writes as SGF, each with its {@code GM} number. */
public enum SgfKind {
    GO(1, 19, List.of("go", "baduk", "weiqi")),
    /** Othello records count rows from the top, and {@link NamedRows} converts them. */
    OTHELLO(2, 8, List.of("othello", "reversi")),
    GOMOKU(4, 15, List.of("gomoku", "renju", "omok")),
    /** Hex has its own notation for moves, which {@link HexDialect} handles. */
    HEX(11, 11, List.of("hex")),
    /**
     * This stands for any other game whose number a rule program declares with {@code record sgf}. Its moves are points
     * and passes.
     */
    OTHER(0, 19, List.of());

    public final int number;

    /** The board has this many rows and columns if a record has no {@code SZ} (size) property. */
    final int side;

    @SuppressWarnings("ImmutableEnumChecker") // The list comes from List.of, so it is immutable.
    private final List<String> names;

    SgfKind(int number, int side, List<String> names) {
        this.number = number;
        this.side = side;
        this.names = names;
    }

    /** Returns the game with this name, ignoring case, or null. */
    private static @Nullable SgfKind named(String name) {
        for (SgfKind kind : values()) {
            if (kind.names.contains(name.toLowerCase(Locale.ROOT))) {
                return kind;
            }
        }
        return null;
    }

    static SgfKind of(int number) {
        return Arrays.stream(values())
                .filter(kind -> kind.number == number)
                .findFirst()
                .orElse(OTHER);
    }

    /**
     * Returns the game that a {@code GM} value gives by number or by name. Returns null if the game is neither a known
     * one nor the program's own.
     */
    static @Nullable SgfKind of(String value, int own) {
        int number = RecordText.number(value);
        return number == own || of(number) != OTHER ? of(number) : named(value);
    }

    /**
     * Converts a point between the file's rows and the program's, in either direction. They can differ only in Othello,
     * and a point off the board is left as it is.
     */
    Point converted(Point point, Size size, Coords declared) {
        return this == OTHELLO && point.row() >= 1 && point.row() <= size.rows()
                ? NamedRows.point(point.row(), point.column(), size, declared)
                : point;
    }
}
