package dolduk.eval;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One colour of a register: a declared one if there is a colour to compute, and otherwise a parameter. */
final class StoreNode extends Node {
    private final int slot;
    private final @Nullable NumberNode colour;

    StoreNode(int slot, @Nullable NumberNode colour) {
        this.slot = slot;
        this.colour = colour;
    }

    Store get(State state) {
        return colour == null
                ? (Store) Objects.requireNonNull(state.objects[state.frame + slot])
                : state.stores[slot * 2 + (int) colour.get(state)];
    }

    @Override
    Object boxed(State state) {
        return get(state).members.family();
    }

    @Override
    void storeAt(State state, int target) {
        state.objects[target] = get(state);
    }
}
