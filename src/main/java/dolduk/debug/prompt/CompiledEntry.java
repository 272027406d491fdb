package dolduk.debug.prompt;

import dolduk.diagnostic.Diagnostic;
import dolduk.lang.ir.PromptEntry;
import dolduk.runtime.engine.PromptCode;
import java.util.List;

/**
 * An expression, statement or declaration that was typed at the debugger's prompt, and is ready to run.
 *
 * @param text the entry as the user typed it
 * @param inFull the entry as a program would have it, with each point's name, such as {@code D4}, replaced by an
 *     expression that gives its row and column
 */
public record CompiledEntry(String text, String inFull, PromptEntry entry, PromptCode code, List<Diagnostic> warnings) {
    CompiledEntry typedAs(String original) {
        return new CompiledEntry(original, inFull, entry, code, warnings);
    }
}
