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

    /** Prepares for a run that starts from this stop. */
    void prime(StopPoint stop);

    /** Returns why the run should pause at this stop, or null if it should not. The hit carries {@code number}. */
    @Nullable
    Hit test(int number, StopPoint stop, BooleanSupplier interrupted);
}
