package dolduk.debug.trigger;

import dolduk.debug.value.Change;
import dolduk.diagnostic.Span;
import dolduk.runtime.engine.RunError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reports that a breakpoint or a watch has paused a run.
 *
 * @param changes the changes that a watch saw
 * @param changedBy the statement that made those changes, or null if it is not known
 * @param failure the error in evaluating a breakpoint's condition, or null; such an error also pauses the run
 */
public record Hit(
        int number,
        TriggerSpec spec,
        List<Change> changes,
        @Nullable Span changedBy,
        @Nullable RunError failure) {}
