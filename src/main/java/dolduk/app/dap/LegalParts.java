package dolduk.app.dap;

import dolduk.app.web.page.BoardShape;
import dolduk.board.Size;
import dolduk.debug.step.Debugger;
import dolduk.debug.step.MoveFailed;
import java.util.List;

/** The legal moves, each as the parts by which it is picked on a drawn board. */
public record LegalParts(List<List<Object>> moves) {
    static final String METHOD = "dolduk/legal";

    /** If trying a move fails there are none, and playing it shows why. */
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
