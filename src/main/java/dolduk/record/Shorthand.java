package dolduk.record;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.diagnostic.Span;
import java.util.List;
import java.util.Map;

/**
 * A written move that leaves something out, as {@code Nf3} leaves out the square that the knight comes from. It knows
 * no rules: it only says which moves it could mean, and the program's legal moves decide among them.
 *
 * <p>The maps {@code before} and {@code after} give, for each piece's letter or mark's character, the points that have
 * it before and after the move.
 *
 * <p>A <em>mark</em> is a set of points, such as the ko point, that a rule program shows on the board with a character.
 */
public interface Shorthand {
    Span text();

    /**
     * Returns a move made of just the points and named choices (such as {@code queen}) that are written, with nothing
     * filled in.
     */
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
