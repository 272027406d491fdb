package dolduk.search.mcts;

import dolduk.board.Move;

/**
 * A tree search's statistics for one move, from the point of view of the side that plays it.
 *
 * @param visits the number of iterations that began with the move, including those kept from earlier searches
 * @param mean the side's share of the points in those iterations, where a draw is half a win. If the search uses the
 *     program's evaluation function instead of playouts, the share is estimated from the evaluation after the move.
 */
public record MoveStats(Move move, int visits, double mean, Outlook outlook) {
    /** An outlook is the proved result of the move with best play, or {@code OPEN} if nothing is proved. */
    public enum Outlook {
        WIN,
        DRAW,
        LOSS,
        OPEN
    }
}
