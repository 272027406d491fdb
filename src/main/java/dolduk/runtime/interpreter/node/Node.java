package dolduk.runtime.interpreter.node;

import dolduk.runtime.interpreter.state.State;
import org.jspecify.annotations.Nullable;

/** An executable expression. Each kind has its own unboxed way to be computed; these two serve any kind. */
public abstract class Node {
    /** The value in the form that {@link Observer} describes. */
    abstract @Nullable Object boxed(State state);

    /** Computes the value into a slot of the stack, counted from its bottom. */
    abstract void storeAt(State state, int slot);
}
