package dolduk.board;

import dolduk.Internal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move is all that a side does in one turn: a point, a named choice (a "word") such as {@code pass} or {@code swap},
 * or several of those in a row.
 *
 * <p>A move has one or more <em>parts</em>, each a point or a word: {@code E7-E8-queen} has three.
 *
 * @param colour who plays it; null for whoever is to move
 * @param parts its points and words in order, of which there is at least one
 */
public record Move(@Nullable Colour colour, List<Part> parts) {
    public static final Move PASS = new Move(null, List.of(Word.PASS));

    public Move {
        parts = List.copyOf(parts);
        if (parts.isEmpty()) {
            throw new IllegalArgumentException("a move has at least one part");
        }
    }

    /** Returns the move that plays one point, by whoever is to move. */
    public static Move at(Point point) {
        return new Move(null, List.of(point));
    }

    /** Returns the move that has these parts, by whoever is to move. */
    public static Move of(List<? extends Part> parts) {
        return new Move(null, List.copyOf(parts));
    }

    /** Returns the last point among the parts, or null if there is none, as in a pass. */
    public @Nullable Point point() {
        for (int i = parts.size() - 1; i >= 0; i--) {
            if (parts.get(i) instanceof Point point) {
                return point;
            }
        }
        return null;
    }

    /** Returns a move with the same parts, played by the given side. */
    public Move by(Colour side) {
        return new Move(side, parts);
    }

    /**
     * Tells whether this move matches a played move. The parts must be equal, and so must the colours unless this move
     * has no colour.
     */
    @Internal
    public boolean names(Move played) {
        return parts.equals(played.parts) && (colour == null || colour == played.colour);
    }

    public boolean isPass() {
        return parts.size() == 1 && parts.get(0) instanceof Word word && word.isPass();
    }

    /** Tells whether the move is one point or a pass, which is all that SGF's Go and GTP can express. */
    @Internal
    public boolean isPlain() {
        return isPass() || (parts.size() == 1 && parts.get(0) instanceof Point);
    }

    /** Returns the parts that are points, in order. */
    @Internal
    public List<Point> points() {
        List<Point> points = new ArrayList<>();
        for (Part part : parts) {
            if (part instanceof Point each) {
                points.add(each);
            }
        }
        return points;
    }

    @Override
    public String toString() {
        return "Move[colour=" + colour + (isPlain() ? ", point=" + point() : ", parts=" + parts) + "]";
    }
}
