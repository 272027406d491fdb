package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.diagnostic.UserError;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** This class reads a typed set of points, such as {@code A1..C3 D1}, in which a range is a rectangle. */
@Internal
public final class TypedPoints {
    private static final String POINT = "(\\d+ *, *\\d+|[^\\s,.]+)";

    /** The last alternative takes any stray dots, so that they are reported and not skipped. */
    private static final Pattern ITEM = Pattern.compile(POINT + "(?:\\s*\\.\\.\\s*" + POINT + ")?|[^\\s,]+");

    private TypedPoints() {}

    /** Returns the points, which are separated by spaces or commas, or throws a {@link UserError} that names a bad one. */
    public static Set<Point> read(String text, Setup setup) {
        Set<Point> points = new HashSet<>();
        Position board = setup.position();
        for (Matcher item = ITEM.matcher(text); item.find(); ) {
            Point from = corner(item.group(1) == null ? item.group() : item.group(1), setup);
            Point to = item.group(2) == null ? from : corner(item.group(2), setup);
            Set<Point> named =
                    new HashSet<>(board.geometry().points(board.geometry().all()));
            named.removeIf(point -> !isBetween(point.row(), from.row(), to.row())
                    || !isBetween(point.column(), from.column(), to.column()));
            if (named.isEmpty()) {
                throw noPoint(item.group());
            }
            points.addAll(named);
        }
        if (points.isEmpty()) {
            throw noPoint(text);
        }
        return points;
    }

    /** Returns a place in the board's rectangle. The board need not have a point there. */
    private static Point corner(String name, Setup setup) {
        Position board = setup.position();
        return setup.coords()
                .parse(name, board.size())
                .filter(point -> isBetween(point.row(), 1, board.size().rows())
                        && isBetween(point.column(), 1, board.size().columns()))
                .orElseThrow(() -> noPoint(name));
    }

    private static boolean isBetween(int number, int one, int other) {
        return Math.min(one, other) <= number && number <= Math.max(one, other);
    }

    private static UserError noPoint(String text) {
        return new UserError(
                tr("'{0}' names no point of this board", text), tr("write points and rectangles, as in \"A1..C3 D1\""));
    }
}
