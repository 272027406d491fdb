package dolduk.runtime.interpreter.node;

import dolduk.runtime.interpreter.state.State;
import dolduk.runtime.interpreter.state.Store;
import java.util.Objects;

/**
 * Finds the store that holds one colour's list of a register. A register is a pair of lists, one for each colour, that
 * a program fills.
 */
public abstract class StoreNode extends Node {
    abstract Store get(State state);

    @Override
    final Object boxed(State state) {
        return get(state).members.family();
    }

    @Override
    final void storeAt(State state, int target) {
        state.objects[target] = get(state);
    }

    public static final class Declared extends StoreNode {
        private final int slot;
        private final NumberNode colour;

        public Declared(int slot, NumberNode colour) {
            this.slot = slot;
            this.colour = colour;
        }

        @Override
        Store get(State state) {
            return state.stores[Store.indexOf(slot, (int) colour.get(state))];
        }
    }

    public static final class Parameter extends StoreNode {
        private final int slot;

        public Parameter(int slot) {
            this.slot = slot;
        }

        @Override
        Store get(State state) {
            return (Store) Objects.requireNonNull(state.objects[state.frame + slot]);
        }
    }
}
