package dolduk.runtime.engine;

import dolduk.lang.ir.PromptEntry;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * This is a line typed at the shell's prompt, compiled and ready to run in an engine that is between turns or paused by
 * an observer. A paused turn is unaffected except by what the line itself changes. A line that fails changes nothing.
 */
public interface PromptCode {
    /**
     * Receives each value of an expression that was typed at the prompt. During the call, the expression's loop
     * variables, such as i in {@code ALL(p)i}, can be read in frame 0.
     */
    interface Answers {
        void take(PromptEntry.Query query, @Nullable Object value);
    }

    /**
     * Runs the line with the local variables of the given call frame, and leaves a saved state for {@link Engine#undo}
     * or {@link Engine#merge}. Call it on a {@link DeepThread}.
     *
     * @param keepLocals whether the frame keeps the changes to its parameters and locals, which {@link Engine#undo}
     *     cannot take back
     * @throws RunError if the line fails, or would end the turn
     */
    void run(int frame, boolean keepLocals, BooleanSupplier interrupted, Answers answers);
}
