package dolduk.board;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.UserError;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Reads points that are listed by name, as in {@code D1..F3 E5}, where two dots join opposite corners of a rectangle. */
public final class NamedPoints {
    private NamedPoints() {}

    /**
     * Returns the listed points that lie in a rectangle of that size, in reading order.
     *
     * @throws UserError if a name is not a point in that style
     */
    public static List<Point> parse(String list, Coords coords, Size size) {
        Set<Point> points = new TreeSet<>();
        for (String area : list.replaceAll("\\s*\\.\\.\\s*", "..").split("[\\s,]+", -1)) {
            if (area.isEmpty()) {
                continue;
            }
            int dots = area.indexOf("..");
            Point one = point(dots < 0 ? area : area.substring(0, dots), coords, size);
            Point other = dots < 0 ? one : point(area.substring(dots + 2), coords, size);
            for (int row = 1; row <= size.rows(); row++) {
                for (int column = 1; isBetween(row, one.row(), other.row()) && column <= size.columns(); column++) {
                    if (isBetween(column, one.column(), other.column())) {
                        points.add(new Point(row, column));
                    }
                }
            }
        }
        return List.copyOf(points);
    }

    private static boolean isBetween(int value, int one, int other) {
        return Math.min(one, other) <= value && value <= Math.max(one, other);
    }

    private static Point point(String name, Coords coords, Size size) {
        return coords.parse(name, size)
                .orElseThrow(() -> new UserError(
                        tr("{0} is not a point", name),
                        tr("write a column and a row, as in D4; only coords renju and top have a column I")));
    }

    /**
     * Returns the same point's name in another style of coordinates. A text that is not a point's name is returned
     * unchanged.
     */
    public static String renamed(String name, Coords from, Coords to, Size size) {
        return from.parse(name, size).map(point -> to.format(point, size)).orElse(name);
    }

    /** Throws {@link UserError} unless the text names a point within a rectangle of this size. */
    public static void requireWithin(String name, Coords coords, Size size) {
        if (!size.contains(point(name, coords, size))) {
            throw new UserError(tr("{0} is off the {1} board", name, size), tr("declare a larger board"));
        }
    }
}
