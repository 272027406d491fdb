package dolduk.debug.trigger;

import dolduk.debug.trace.StopPoint;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A breakpoint or a watch, bound to one program. */
interface Trigger {
    TriggerSpec spec();

    default NumberedTrigger.Reach reach() {
        return NumberedTrigger.Reach.HIT;
    }

    /** Prepares for the debugger to resume from the given place. A watch uses this to note its current value. */
    void prime(StopPoint stop);

    /**
     * Returns why the debugger should pause at this place, or null if it should not. {@code number} is the number by
     * which the user knows this trigger, and is copied into the result.
     */
    @Nullable
    Hit test(int number, StopPoint stop, BooleanSupplier interrupted);
}
