package dolduk.search.cases;

import dolduk.board.Move;
import dolduk.debug.explain.Explanation;
import dolduk.game.Game;
import org.jspecify.annotations.Nullable;

/**
 * Says why a line of a rule program's test case failed.
 *
 * @param input for a {@code records} line, which replays game records, the name of the record that failed; otherwise
 *     empty
 * @param game the game at the failure; null if the program failed before the game started
 * @param marked the move to point out on the board
 * @param why the explanation of the turn that caused the failure
 */
public record CaseFailure(
        String input,
        Finding finding,
        @Nullable Game game,
        @Nullable Move marked,
        @Nullable Explanation why) {}
