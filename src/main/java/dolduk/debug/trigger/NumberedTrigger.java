package dolduk.debug.trigger;

import dolduk.diagnostic.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A breakpoint or a watch that has been set.
 *
 * @param spec the trigger after adjustment to the program, so its line is the one on which it really pauses
 * @param problem why the trigger does nothing under the current program, or null if it works
 * @param temporary whether the trigger is removed as soon as it has paused a run
 */
public record NumberedTrigger(
        int number, TriggerSpec spec, @Nullable Problem problem, boolean enabled, boolean temporary, Reach reach) {
    /**
     * Says how far execution has got towards hitting a breakpoint since it was set. A watch always counts as
     * {@link #HIT}.
     */
    public enum Reach {
        NEVER,
        /** A run has come to the location, but the condition has never held there. */
        LOCATION_ONLY,
        HIT
    }
}
