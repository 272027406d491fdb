package dolduk.app.dap;

import dolduk.app.web.page.BoardShape;
import dolduk.board.Size;
import dolduk.debug.step.Debugger;
import dolduk.debug.step.MoveFailed;
import java.util.List;

/**
 * Lists the legal moves. Each is the sequence of points and words (such as "queen") that a user picks on a drawn board.
 */
public record LegalParts(List<List<Object>> moves) {
    static final String METHOD = "dolduk/legal";

    /** Returns the legal moves, or none if trying a move meets a run-time error. The user sees that error on playing the move. */
    static LegalParts of(Debugger debugger) {
        Size size = debugger.view().position().size();
        try {
            return new LegalParts(debugger.legal().stream()
                    .map(move -> BoardShape.parts(move, size))
                    .toList());
        } catch (MoveFailed failed) {
            return new LegalParts(List.of());
        }
    }
}
