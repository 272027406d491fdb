package dolduk.board;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import dolduk.diagnostic.UserError;
import org.jspecify.annotations.Nullable;

/** A size is a board's number of rows and of columns, each from 1 to {@link #MAX}. */
public record Size(int rows, int columns) {
    public static final int MAX = 52;

    public Size {
        if (rows < 1 || rows > MAX || columns < 1 || columns > MAX) {
            throw new IllegalArgumentException(
                    "a board has 1 to " + MAX + " rows and columns, not " + rows + "x" + columns);
        }
    }

    public static Size square(int side) {
        return new Size(side, side);
    }

    /** Tells whether the text has the form of a size, even if its numbers are out of range. */
    @Internal
    public static boolean isWritten(String text) {
        return sides(text) != null;
    }

    /**
     * Reads {@code 9} or {@code 2x3}.
     *
     * @throws UserError if the text is not a valid size
     */
    @Internal
    public static Size parse(String text) {
        int[] sides = sides(text);
        if (sides == null || Math.min(sides[0], sides[1]) < 1 || Math.max(sides[0], sides[1]) > MAX) {
            throw new UserError(tr("'{0}' is not a size from 1 to {1}, or rows x columns as in 2x3", text, MAX), "");
        }
        return new Size(sides[0], sides[1]);
    }

    private static int @Nullable [] sides(String text) {
        String[] sides = text.replace('X', 'x').replace('×', 'x').split("x", -1);
        try {
            int rows = Integer.parseInt(sides[0].strip());
            return sides.length > 2 ? null : new int[] {rows, Integer.parseInt(sides[sides.length - 1].strip())};
        } catch (NumberFormatException notNumber) {
            return null;
        }
    }

    public boolean contains(Point point) {
        return point.row() >= 1 && point.row() <= rows && point.column() >= 1 && point.column() <= columns;
    }

    public int points() {
        return rows * columns;
    }

    /** Returns the rows and then the columns, as in {@code 2x3}. */
    @Override
    public String toString() {
        return rows + "x" + columns;
    }
}
