package dolduk.board;

import org.jspecify.annotations.Nullable;

/** A row and a column, from 1, from the top left. It may lie off any given board. Points sort in reading order. */
public record Point(int row, int column) implements Part, Comparable<Point> {
    @Override
    public int compareTo(Point other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }

    // Spelled out for start-up's sake, as in Size.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point that && row == that.row && column == that.column;
    }

    @Override
    public int hashCode() {
        return 31 * row + column;
    }
}
