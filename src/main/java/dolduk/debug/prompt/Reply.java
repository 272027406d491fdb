package dolduk.debug.prompt;

import dolduk.board.Point;
import dolduk.debug.value.Change;
import dolduk.diagnostic.Diagnostic;
import dolduk.lang.ir.PromptEntry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of an expression, statement or declaration typed at the debugger's prompt.
 *
 * @param output the lines that the entry displayed
 * @param answer the value of an expression, or null for any other entry
 * @param changes what the entry's statements changed
 */
public record Reply(
        List<Diagnostic> warnings,
        List<String> output,
        @Nullable Answer answer,
        List<Change> changes,
        List<PromptEntry.Declaration> declared) {

    /** Returns the points to highlight on the board. */
    public List<Point> points() {
        return answer == null ? List.of() : answer.points();
    }
}
