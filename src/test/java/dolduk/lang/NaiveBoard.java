package dolduk.lang;

import dolduk.board.Point;
import dolduk.board.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A slow reference board, which follows the manual's definitions point by point. */
final class NaiveBoard {
    private final Shape shape;
    private final Set<Point> points = new TreeSet<>();
    private final Map<Point, Set<Point>> neighbours = new HashMap<>();

    NaiveBoard(Shape shape) {
        this.shape = shape;
        for (int i = 1; i <= shape.size().rows(); i++) {
            for (int j = 1; j <= shape.size().columns(); j++) {
                if (exists(i, j)) {
                    points.add(new Point(i, j));
                }
            }
        }
        points.forEach(point -> neighbours.put(point, nextTo(point)));
    }

    private boolean exists(int i, int j) {
        int rows = shape.size().rows();
        int side = (rows + 1) / 2;
        return switch (shape.kind()) {
            case HEXAGON -> side < i + j && i + j < 3 * side;
            case TRIANGLE -> i + j <= rows + 1;
            case LINES -> shape.lines().stream().anyMatch(line -> line.contains(new Point(i, j)));
            default -> true;
        };
    }

    private Set<Point> nextTo(Point point) {
        Set<Point> found = new TreeSet<>();
        for (List<Point> line : shape.lines()) {
            int place = line.indexOf(point);
            found.addAll(
                    place < 0 ? List.of() : line.subList(Math.max(0, place - 1), Math.min(line.size(), place + 2)));
        }
        for (int down = -1; down <= 1; down++) {
            for (int right = -1; right <= 1; right++) {
                boolean joined = switch (shape.kind()) {
                    case SQUARE -> down * right == 0;
                    case DIAGONAL -> true;
                    case HEX, HEXAGON, TRIANGLE -> down != right;
                    case LINES -> false;
                };
                found.addAll(joined ? shift(Set.of(point), down, right) : Set.of());
            }
        }
        found.remove(point);
        return found;
    }

    Set<Point> points() {
        return points;
    }

    /** Returns a set with the point at these coordinates, or the empty set if the board has no such point. */
    Set<Point> at(int row, int column) {
        Point point = shape.torus()
                ? new Point(
                        Math.floorMod(row - 1, shape.size().rows()) + 1,
                        Math.floorMod(column - 1, shape.size().columns()) + 1)
                : new Point(row, column);
        return points.contains(point) ? Set.of(point) : Set.of();
    }

    Set<Point> shift(Set<Point> set, int down, int right) {
        Set<Point> moved = new TreeSet<>();
        set.forEach(point -> moved.addAll(at(point.row() + down, point.column() + right)));
        return moved;
    }

    Set<Point> border(Set<Point> set) {
        Set<Point> border = new TreeSet<>();
        set.forEach(point -> border.addAll(neighbours.get(point)));
        border.removeAll(set);
        return border;
    }

    /** Returns the points of {@code ground} that are connected to a seed within {@code ground}. */
    Set<Point> flood(Set<Point> seeds, Set<Point> ground) {
        Set<Point> seen = common(seeds, ground);
        List<Point> queue = new ArrayList<>(seen);
        for (int i = 0; i < queue.size(); i++) {
            common(neighbours.get(queue.get(i)), ground).stream()
                    .filter(seen::add)
                    .forEach(queue::add);
        }
        return seen;
    }

    /** Returns the connected components of the set, in reading order of their first points. */
    List<Set<Point>> pieces(Set<Point> ground) {
        List<Set<Point>> pieces = new ArrayList<>();
        for (TreeSet<Point> rest = new TreeSet<>(ground); !rest.isEmpty(); ) {
            Set<Point> piece = flood(Set.of(rest.first()), ground);
            pieces.add(piece);
            rest.removeAll(piece);
        }
        return pieces;
    }

    static Set<Point> common(Collection<Point> a, Collection<Point> b) {
        Set<Point> common = new TreeSet<>(a);
        common.retainAll(b);
        return common;
    }
}
