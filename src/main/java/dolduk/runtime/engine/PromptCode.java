package dolduk.runtime.engine;

import dolduk.lang.ir.PromptEntry;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A prompt entry, ready to run in a frame of an engine that is between turns or held by an observer. The turn then goes on as
 * if nothing had happened but what the entry changes. An entry that fails changes nothing.
 */
public interface PromptCode {
    /** Told each value of a query while its letters, in frame 0, still have theirs. */
    interface Answers {
        void take(PromptEntry.Query query, @Nullable Object value);
    }

    /**
     * Runs it, on a {@link DeepThread}, and leaves a checkpoint for {@link Engine#undo} or {@link Engine#merge}.
     *
     * @param keepLocals whether the frame takes the changes to its parameters and locals, which no checkpoint undoes
     * @throws RunError if it fails, or would end the turn
     */
    void run(int frame, boolean keepLocals, BooleanSupplier interrupted, Answers answers);
}
