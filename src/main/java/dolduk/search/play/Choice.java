package dolduk.search.play;

import dolduk.board.Move;
import dolduk.search.mcts.MoveStats;
import java.util.List;

/**
 * The move that a player chose.
 *
 * @param move the move, without its colour
 * @param iterations the iterations that a tree search ran, or 0 for any other player
 * @param stats a tree search's statistics for the moves that it tried, with the chosen move first
 */
public record Choice(Move move, long iterations, List<MoveStats> stats) {
    public static Choice of(Move move) {
        return new Choice(move, 0, List.of());
    }
}
