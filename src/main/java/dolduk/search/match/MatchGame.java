package dolduk.search.match;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.game.Result;
import dolduk.search.play.Forfeit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One game of a match.
 *
 * @param number from 1
 * @param colourOfA the side that player A had
 * @param moves those since the match's start, each with its colour
 * @param choices how many legal moves there were before each of those
 * @param result null if it has none
 * @param cutOff whether it reached the limit on moves
 * @param forfeit what the loser did, if it did not lose by the rules
 */
public record MatchGame(
        long number,
        Colour colourOfA,
        List<Move> moves,
        List<Long> choices,
        @Nullable Result result,
        boolean cutOff,
        Forfeit.@Nullable Cause forfeit) {
    public @Nullable Colour winner() {
        return result == null ? null : result.winner();
    }

    public boolean isWonByA() {
        return winner() == colourOfA;
    }
}
