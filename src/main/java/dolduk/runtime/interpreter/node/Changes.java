package dolduk.runtime.interpreter.node;

import dolduk.board.Bits;
import dolduk.board.Geometry;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.Variable;
import dolduk.runtime.engine.Agreement;
import dolduk.runtime.engine.Family;
import dolduk.runtime.interpreter.state.State;
import dolduk.runtime.interpreter.state.Store;
import org.jspecify.annotations.Nullable;

/**
 * These are the statements that change a variable, a register (a stored list), the board, the side to move or the
 * output.
 */
public final class Changes {
    private Changes() {}

    /**
     * Computes a set, a text or a position as a variable stores it: an absent value, such as a list member that does
     * not exist, becomes the empty set or the empty board.
     */
    static Object storable(Node value, State state) {
        return value instanceof SetNode set ? state.present(set.get(state)) : ((ObjectNode) value).present(state);
    }

    public static final class SetLocal extends StepNode {
        private final int slot;
        private final Node value;

        public SetLocal(int slot, Node value) {
            this.slot = slot;
            this.value = value;
        }

        @Override
        int run(State state) {
            value.storeInFrame(state, slot);
            return NEXT;
        }
    }

    public static final class SetGlobalNumber extends StepNode {
        private final int slot;
        private final NumberNode value;

        public SetGlobalNumber(int slot, NumberNode value) {
            this.slot = slot;
            this.value = value;
        }

        @Override
        int run(State state) {
            state.setGlobal(slot, value.get(state));
            return NEXT;
        }
    }

    public static final class SetGlobalObject extends StepNode {
        private final int slot;
        private final Node value;

        public SetGlobalObject(int slot, Node value) {
            this.slot = slot;
            this.value = value;
        }

        @Override
        int run(State state) {
            state.setGlobal(slot, storable(value, state));
            return NEXT;
        }
    }

    public static final class Put extends StepNode {
        private final NumberNode content;
        private final SetNode points;

        public Put(NumberNode content, SetNode points) {
            this.content = content;
            this.points = points;
        }

        @Override
        int run(State state) {
            int stone = (int) content.get(state);
            long[] set = points.get(state);
            if (set != state.none && !Bits.isEmpty(set)) {
                state.position = state.position.put(stone, set);
            }
            return NEXT;
        }
    }

    public static final class PutOne extends StepNode {
        private final NumberNode content;
        private final PointNode point;

        public PutOne(NumberNode content, PointNode point) {
            this.content = content;
            this.point = point;
        }

        @Override
        int run(State state) {
            int stone = (int) content.get(state);
            int index = point.index(state);
            if (index != Geometry.NOWHERE) {
                state.position = state.position.put(stone, index);
            }
            return NEXT;
        }
    }

    public static final class Append extends StepNode {
        private final Node value;
        private final StoreNode register;

        public Append(Node value, StoreNode register) {
            this.value = value;
            this.register = register;
        }

        @Override
        int run(State state) {
            @Nullable Object added = value.boxed(state);
            if (added instanceof Family family) {
                for (int place = 0; place < family.size(); place++) {
                    register.get(state).add(state, family.member(place));
                }
            } else if (added != null) {
                register.get(state).add(state, added);
            }
            return NEXT;
        }
    }

    public static final class Delete extends StepNode {
        private final StoreNode[] registers;
        private final FamilyNode[] members;

        public Delete(StoreNode[] registers, FamilyNode[] members) {
            this.registers = registers;
            this.members = members;
        }

        @Override
        int run(State state) {
            for (int i = 0; i < registers.length; i++) {
                Store store = registers[i].get(state);
                if (store.members.size() > 0) {
                    store.remove(state, members[i].get(state));
                }
            }
            return NEXT;
        }
    }

    public static final class ChangeSides extends StepNode {
        @Override
        int run(State state) {
            state.side ^= 1;
            return NEXT;
        }
    }

    public static final class Display extends StepNode {
        private final DisplayItems line;
        private final Span span;

        public Display(DisplayItems line, Span span) {
            this.line = line;
            this.span = span;
        }

        @Override
        int run(State state) {
            String text = line.text(state);
            state.budget.display(span, text);
            state.output.append(text).append('\n');
            return NEXT;
        }
    }

    public static final class Agree extends StepNode {
        private final Variable variable;

        public Agree(Variable variable) {
            this.variable = variable;
        }

        @Override
        int run(State state) {
            Agreement agreed = state.agreement;
            boolean applies = agreed != null && agreed.board().equals(state.position);
            state.agreedOn = state.position;
            state.agreedIn = variable;
            state.setPoints(variable, agreed != null && applies ? state.geometry.setOf(agreed.points()) : state.none);
            return NEXT;
        }
    }
}
