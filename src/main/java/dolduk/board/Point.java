package dolduk.board;

/**
 * A point is a row and a column, counted from 1 at the top left. It may lie off any given board. Points sort in reading
 * order.
 */
public record Point(int row, int column) implements Part, Comparable<Point> {
    @Override
    public int compareTo(Point other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }
}
