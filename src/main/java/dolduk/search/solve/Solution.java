package dolduk.search.solve;

import dolduk.board.Move;
import dolduk.game.Result;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A solution is the result of best play, as far as it has been proved.
 *
 * @param line best play by both sides, or empty if the result is not known; an endless line stops where it first
 *     repeats a state
 * @param moves the bounds after each legal move, in move order, or empty if they were not asked for
 * @param conventions the conventions on which the proof depends
 */
public record Solution(
        Bounds bounds, List<Move> line, boolean lineIsEndless, Map<Move, Bounds> moves, Set<Convention> conventions) {
    /** Returns the result of best play, or empty if it has not been proved. */
    public Optional<Result> result() {
        return bounds.exact();
    }

    /** A convention is a kind of game without a result that the solver counts as a draw. */
    public enum Convention {
        /**
         * The game stops because no move is legal, or because the program reaches {@code void} or an {@code end}
         * statement that gives no result.
         */
        NO_RESULT,
        /** The game goes on for ever. */
        ENDLESS_PLAY
    }
}
