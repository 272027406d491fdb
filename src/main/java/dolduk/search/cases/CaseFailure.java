package dolduk.search.cases;

import dolduk.board.Move;
import dolduk.debug.explain.Explanation;
import dolduk.game.Game;
import org.jspecify.annotations.Nullable;

/**
 * Says why a line of a case does not hold.
 *
 * @param input the name of the record at fault, if the line names several; else empty
 * @param game the game as it then stood; null if the program failed before it had one
 * @param marked the move to point out on the board
 * @param why the explanation of the turn that decided it
 */
public record CaseFailure(
        String input,
        Finding finding,
        @Nullable Game game,
        @Nullable Move marked,
        @Nullable Explanation why) {}
