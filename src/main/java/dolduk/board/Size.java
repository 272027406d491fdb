package dolduk.board;

import org.jspecify.annotations.Nullable;

/** A board's rows and columns, each from 1 to {@link #MAX}. */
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

    public boolean contains(Point point) {
        return point.row() >= 1 && point.row() <= rows && point.column() >= 1 && point.column() <= columns;
    }

    public int points() {
        return rows * columns;
    }

    // Spelled out: the first use of any record's generated equals adds 40 ms to start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Size that && rows == that.rows && columns == that.columns;
    }

    @Override
    public int hashCode() {
        return rows * MAX + columns;
    }

    /** Rows by columns, as in {@code 2x3}. */
    @Override
    public String toString() {
        return rows + "x" + columns;
    }
}
