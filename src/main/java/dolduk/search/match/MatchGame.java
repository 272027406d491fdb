package dolduk.search.match;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.game.Result;
import dolduk.search.play.Forfeit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One game of a match.
 *
 * @param number the game's number, counted from 1
 * @param colourOfA the side that player A had
 * @param moves the moves since the match's starting point, each with its colour
 * @param choices the number of legal moves that there were before each of those moves
 * @param result the result, or null if the game has none
 * @param cutOff whether the game reached the match's limit on moves
 * @param forfeit why the loser forfeited, or null if nobody did
 * @param agreed the stones that outside engines reported dead, or null if none gave an opinion
 * @param disputed whether the game has no result because two engines reported different stones
 */
public record MatchGame(
        long number,
        Colour colourOfA,
        List<Move> moves,
        List<Long> choices,
        @Nullable Result result,
        boolean cutOff,
        Forfeit.@Nullable Cause forfeit,
        @Nullable List<Point> agreed,
        boolean disputed) {
    public @Nullable Colour winner() {
        return result == null ? null : result.winner();
    }

    public boolean isWonByA() {
        return winner() == colourOfA;
    }
}
