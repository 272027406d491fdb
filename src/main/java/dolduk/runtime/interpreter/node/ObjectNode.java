package dolduk.runtime.interpreter.node;

import dolduk.lang.ir.Type;
import dolduk.runtime.engine.Family;
import dolduk.runtime.interpreter.state.State;
import org.jspecify.annotations.Nullable;

/**
 * Computes a string or a position. It also computes a set, if the set is a member of a list or the result of a call.
 * {@link #boxed} returns null for an absent value, such as a member that does not exist.
 */
public abstract class ObjectNode extends Node {
    /** Computes the value as a variable stores it: an absent position becomes the empty board. */
    final Object present(State state) {
        Object value = boxed(state);
        return value == null ? state.emptyBoard : value;
    }

    @Override
    final void storeAt(State state, int slot) {
        Object value = present(state);
        state.objects[slot] = value;
    }

    public static final class Text extends ObjectNode {
        private final String text;

        public Text(String text) {
            this.text = text;
        }

        @Override
        Object boxed(State state) {
            return text;
        }
    }

    /** Gives the current position, or the empty board. */
    public static final class Board extends ObjectNode {
        private final boolean empty;

        public Board(boolean empty) {
            this.empty = empty;
        }

        @Override
        Object boxed(State state) {
            return empty ? state.emptyBoard : state.position;
        }
    }

    public static final class Global extends ObjectNode {
        private final int slot;
        private final Type type;

        public Global(int slot, Type type) {
            this.slot = slot;
            this.type = type;
        }

        @Override
        Object boxed(State state) {
            Object value = state.globalObjects[slot];
            return value == null ? state.initial(type) : value;
        }
    }

    public static final class Local extends ObjectNode {
        private final int slot;

        public Local(int slot) {
            this.slot = slot;
        }

        @Override
        @Nullable
        Object boxed(State state) {
            return state.objects[state.frame + slot];
        }
    }

    public static final class Member extends ObjectNode {
        private final FamilyNode family;
        private final NumberNode number;

        public Member(FamilyNode family, NumberNode number) {
            this.family = family;
            this.number = number;
        }

        @Override
        @Nullable
        Object boxed(State state) {
            Family members = family.get(state);
            int place = members.placeOf(number.get(state));
            return place < 0 ? null : members.member(place);
        }
    }

    public static final class Returned extends ObjectNode {
        private final CallNode call;

        public Returned(CallNode call) {
            this.call = call;
        }

        @Override
        @Nullable
        Object boxed(State state) {
            CallNode.requireReturn(call.run(state));
            return state.returnedObject;
        }
    }
}
