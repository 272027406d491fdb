package dolduk.record;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.diagnostic.Span;
import java.util.List;
import java.util.Map;

/**
 * A written move that leaves something out, as {@code Nf3} leaves out the square that the knight comes from. It knows no
 * rules: it only says which moves it could mean, and the program's legal moves decide among them.
 *
 * <p>The maps give the points that carry each piece's letter or mark.
 */
public interface Shorthand {
    Span text();

    /** Returns the parts that are written, as a move. */
    Move literal();

    /** Tells whether the text could mean this move. */
    boolean fits(Move move, Map<String, List<Point>> before);

    /** Tells whether a move that {@link #fits} has the effect that the text states, such as a promotion. */
    default boolean fitsOutcome(Move move, Map<String, List<Point>> before, Map<String, List<Point>> after) {
        return true;
    }

    /** Tells whether the {@link #literal} lacks the point that the piece comes from. */
    default boolean omitsOrigin() {
        return false;
    }
}
