package dolduk.board;

import dolduk.Internal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a side does in one turn: a point, a pass or another word, or several of those in a row.
 *
 * @param colour who plays it; null for whoever is to move
 * @param point the point to play; null for a pass. {@link #of} makes any other move
 */
public record Move(@Nullable Colour colour, @Nullable Point point) {
    public static final Move PASS = new Move(null, null);

    public static Move at(Point point) {
        return new Move(null, point);
    }

    /** The move that has these parts, by whoever is to move. */
    public static Move of(List<? extends Part> parts) {
        if (parts.isEmpty()) {
            throw new IllegalArgumentException("a move has at least one part");
        }
        if (parts.size() == 1 && parts.get(0) instanceof Point only) {
            return at(only);
        }
        return parts.size() == 1 && parts.get(0) instanceof Word word && word.isPass()
                ? PASS
                : new Move(null, PartLists.handleOf(List.copyOf(parts)));
    }

    /** Its points and words in order: at least one. */
    public List<Part> parts() {
        List<Part> listed = listed();
        return listed != null ? listed : List.of(point == null ? Word.PASS : point);
    }

    private @Nullable List<Part> listed() {
        return point != null && point.row() == PartLists.HANDLE_ROW ? PartLists.listOf(point) : null;
    }

    /** The last point among its parts; null if there is none, as in a pass. */
    @Override
    public @Nullable Point point() {
        if (isPlain()) {
            return point;
        }
        List<Point> points = points();
        return points.isEmpty() ? null : points.get(points.size() - 1);
    }

    /** The same move by a named side. */
    public Move by(Colour side) {
        return new Move(side, point);
    }

    /** Whether this, as it is written, means that move: the parts are equal, and so is the colour if this has one. */
    @Internal
    public boolean names(Move played) {
        return parts().equals(played.parts()) && (colour == null || colour == played.colour);
    }

    public boolean isPass() {
        return point == null;
    }

    /** Whether it is one point or a pass, which is all that SGF's Go and GTP can say. */
    @Internal
    public boolean isPlain() {
        return listed() == null;
    }

    /** The parts that are points, in order. */
    @Internal
    public List<Point> points() {
        List<Point> points = new ArrayList<>();
        for (Part part : parts()) {
            if (part instanceof Point each) {
                points.add(each);
            }
        }
        return points;
    }

    @Override
    public String toString() {
        return "Move[colour=" + colour + (isPlain() ? ", point=" + point : ", parts=" + parts()) + "]";
    }
}
