package dolduk.search.play;

import dolduk.board.Move;
import dolduk.search.mcts.Appraisal;
import java.util.List;

/**
 * The move that a player chose.
 *
 * @param move the move, without its colour
 * @param iterations the iterations that a tree search ran, or 0 for any other player
 * @param appraisals a tree search's statistics for the moves that it tried, with the chosen move first
 */
public record Choice(Move move, long iterations, List<Appraisal> appraisals) {
    public static Choice of(Move move) {
        return new Choice(move, 0, List.of());
    }
}
