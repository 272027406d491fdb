package dolduk.record;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Coords;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a typed set of points, such as {@code A1..C3 D1}, in which a range is a rectangle. */
public final class TypedPoints {
    private static final String POINT = "(\\d+ *, *\\d+|[^\\s,.]+)";

    /**
     * This pattern matches a point or a rectangle. Its last alternative takes any stray dots, so that they are reported
     * and not skipped.
     */
    private static final Pattern ITEM = Pattern.compile(POINT + "(?:\\s*\\.\\.\\s*" + POINT + ")?|[^\\s,]+");

    private TypedPoints() {}

    /**
     * Returns the points, each once. Spaces or commas separate them, and the word {@code none} stands for no points.
     *
     * @throws UserError if an item names no point of the board
     */
    public static List<Point> read(String text, Coords coords, Position board) {
        String plain =
                RecordText.source("", text).text().replaceAll("[{}]", " ").strip();
        Set<Point> points = new LinkedHashSet<>();
        for (Matcher item = ITEM.matcher(plain.equalsIgnoreCase("none") ? "" : plain); item.find(); ) {
            Point from = corner(item.group(1) == null ? item.group() : item.group(1), coords, board);
            Point to = item.group(2) == null ? from : corner(item.group(2), coords, board);
            List<Point> named = board.geometry().points(board.geometry().all()).stream()
                    .filter(point -> isBetween(point.row(), from.row(), to.row())
                            && isBetween(point.column(), from.column(), to.column()))
                    .toList();
            if (named.isEmpty()) {
                throw noPoint(item.group());
            }
            points.addAll(named);
        }
        return List.copyOf(points);
    }

    /**
     * Parses the name of a corner, which must lie within the board's rows and columns. On a board with holes, it need
     * not be a point of the board.
     */
    private static Point corner(String name, Coords coords, Position board) {
        return coords.parse(name, board.size())
                .filter(point -> isBetween(point.row(), 1, board.size().rows())
                        && isBetween(point.column(), 1, board.size().columns()))
                .orElseThrow(() -> noPoint(name));
    }

    private static boolean isBetween(int number, int one, int other) {
        return Math.min(one, other) <= number && number <= Math.max(one, other);
    }

    /** Returns the error for a text that should have named a point. */
    public static UserError noPoint(String text) {
        return new UserError(
                tr("{0} is not a point of the board", Problem.quote(text)),
                tr("write points and rectangles, as in \"A1..C3 D1\""));
    }
}
