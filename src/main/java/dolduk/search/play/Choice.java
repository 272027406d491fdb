package dolduk.search.play;

import dolduk.board.Move;
import dolduk.search.mcts.Mcts;
import dolduk.search.mcts.MoveStats;
import java.util.List;

/**
 * The move that a player chose.
 *
 * @param move the move, without its colour
 * @param iterations the iterations that a tree search ran, or 0 for any other player
 * @param stats a tree search's statistics for the moves that it tried, with the chosen move first
 * @param resigns whether the player would rather resign than play the move, because the game is clearly lost
 */
public record Choice(Move move, long iterations, List<MoveStats> stats, boolean resigns) {
    public static Choice of(Move move) {
        return new Choice(move, 0, List.of(), false);
    }

    static Choice of(Mcts.Findings found, boolean resigns) {
        return new Choice(found.moves().get(0).move(), found.iterations(), found.moves(), resigns);
    }

    /** Returns this choice, or throws a {@link Forfeit} if the player resigns. */
    public Choice unlessResigned() {
        if (resigns) {
            throw new Forfeit(new Forfeit.Resigned());
        }
        return this;
    }
}
