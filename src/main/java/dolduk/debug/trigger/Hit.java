package dolduk.debug.trigger;

import dolduk.debug.value.Change;
import dolduk.diagnostic.Span;
import dolduk.runtime.engine.RunError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A breakpoint or a watch has paused a run.
 *
 * @param changes what a watch saw
 * @param changedBy the statement that made those changes, if it is known
 * @param failure the error of a breakpoint's condition, which pauses the run as a true condition does
 */
public record Hit(
        int number,
        TriggerSpec spec,
        List<Change> changes,
        @Nullable Span changedBy,
        @Nullable RunError failure) {}
