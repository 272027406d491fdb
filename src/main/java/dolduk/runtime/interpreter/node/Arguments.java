package dolduk.runtime.interpreter.node;

import dolduk.runtime.interpreter.state.State;

/** The arguments of a call, as a chain. */
public abstract class Arguments {
    /** Computes them in order into the slots of the stack from that one on. */
    abstract void storeFrom(State state, int slot);

    public static Arguments of(Node[] values) {
        Arguments rest = new None();
        for (int i = values.length - 1; i >= 0; i--) {
            rest = values[i] instanceof NumberNode number ? new Numeric(number, rest) : new Other(values[i], rest);
        }
        return rest;
    }

    static final class None extends Arguments {
        @Override
        void storeFrom(State state, int slot) {}
    }

    static final class Numeric extends Arguments {
        private final NumberNode first;
        private final Arguments rest;

        Numeric(NumberNode first, Arguments rest) {
            this.first = first;
            this.rest = rest;
        }

        @Override
        void storeFrom(State state, int slot) {
            long value = first.get(state);
            state.numbers[slot] = value;
            rest.storeFrom(state, slot + 1);
        }
    }

    static final class Other extends Arguments {
        private final Node first;
        private final Arguments rest;

        Other(Node first, Arguments rest) {
            this.first = first;
            this.rest = rest;
        }

        @Override
        void storeFrom(State state, int slot) {
            first.storeAt(state, slot);
            rest.storeFrom(state, slot + 1);
        }
    }
}
