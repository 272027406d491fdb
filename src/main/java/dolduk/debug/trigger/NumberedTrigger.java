package dolduk.debug.trigger;

import dolduk.diagnostic.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A breakpoint or a watch that has been set.
 *
 * @param spec the trigger after adjustment to the program, so its line is the one on which it really pauses
 * @param problem why the trigger does nothing under the current program, or null if it works
 */
public record NumberedTrigger(
        int number, TriggerSpec spec, @Nullable Problem problem) {}
