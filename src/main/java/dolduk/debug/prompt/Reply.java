package dolduk.debug.prompt;

import dolduk.board.Point;
import dolduk.debug.value.Change;
import dolduk.diagnostic.Diagnostic;
import dolduk.lang.ir.PromptEntry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an entry at the prompt came to.
 *
 * @param output the lines that it displayed
 * @param answer null unless it is an expression
 * @param changes what its statements changed
 */
public record Reply(
        List<Diagnostic> warnings,
        List<String> output,
        @Nullable Answer answer,
        List<Change> changes,
        List<PromptEntry.Declaration> declared) {

    /** The points to mark on the board. */
    public List<Point> points() {
        return answer == null ? List.of() : answer.points();
    }
}
