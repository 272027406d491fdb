package dolduk.record;

import dolduk.board.Coords;
import dolduk.board.Point;
import dolduk.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * Converts the row numbers of Othello records, which count from the top, for programs that count from the bottom. A
 * point keeps its name, so that F5 is F5 in both, and the board becomes the mirror image of the record's.
 */
public final class NamedRows {
    private NamedRows() {}

    /**
     * Returns the point that has this row number and column in the given coordinates. Applying the conversion twice
     * gives back the original row.
     */
    public static Point point(int number, int column, Size size, Coords coords) {
        return new Point(coords == Coords.TOP ? number : size.rows() + 1 - number, column);
    }

    /** Parses a name such as {@code f5}, even if it is off the board. Returns null for any other text. */
    public static @Nullable Point parse(String name, Size size, Coords coords) {
        int column = name.isEmpty() ? 0 : Character.toLowerCase(name.charAt(0)) - 'a' + 1;
        int number = column >= 1 && column <= 26 && name.length() <= 3 ? RecordText.number(name.substring(1)) : -1;
        return number < 0 ? null : point(number, column, size, coords);
    }
}
