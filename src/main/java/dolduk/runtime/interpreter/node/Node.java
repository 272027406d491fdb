package dolduk.runtime.interpreter.node;

import dolduk.runtime.interpreter.state.State;
import org.jspecify.annotations.Nullable;

/**
 * A node is an executable expression. Each subclass adds a way to compute its own type unboxed; the two methods here
 * serve any type.
 */
public abstract class Node {
    /** Computes the value as one of the types that {@link Observer} lists. */
    abstract @Nullable Object boxed(State state);

    /**
     * Computes the value and stores it in a slot of the stack. The slot is counted from the bottom of the stack, not
     * from the frame.
     */
    abstract void storeAt(State state, int slot);

    /** Computes the value and stores it in a slot of the current frame. */
    final void storeInFrame(State state, int slot) {
        if (this instanceof SetNode set) {
            long[] points = state.present(set.get(state));
            state.objects[state.frame + slot] = points;
        } else {
            storeAt(state, state.frame + slot);
        }
    }
}
