package dolduk.runtime.interpreter.node;

import dolduk.board.Bits;
import dolduk.board.Position;
import dolduk.lang.ir.Op;
import dolduk.runtime.engine.Family;
import dolduk.runtime.interpreter.state.State;
import org.jspecify.annotations.Nullable;

/** Computes a set of points. An absent set, such as a point off the board, is the array {@link State#absent}. */
public abstract class SetNode extends Node {
    abstract long[] get(State state);

    /**
     * Tells whether the set is empty. A node overrides this, and {@link #contains}, if it can answer without building
     * the set.
     */
    boolean isEmpty(State state) {
        long[] set = get(state);
        return set == state.none || Bits.isEmpty(set);
    }

    /**
     * Tells whether the set contains the point at that index. It may skip some operands, so call it only on a node that
     * has no effects and cannot fail.
     */
    boolean contains(State state, int index) {
        return Bits.has(get(state), index);
    }

    @Override
    final @Nullable Object boxed(State state) {
        long[] set = get(state);
        return set == state.absent ? null : set;
    }

    @Override
    final void storeAt(State state, int slot) {
        long[] set = state.present(get(state));
        state.objects[slot] = set;
    }

    /** Gives the empty set, or the whole board. */
    public static final class Constant extends SetNode {
        private final boolean all;

        public Constant(boolean all) {
            this.all = all;
        }

        @Override
        long[] get(State state) {
            return all ? state.geometry.all() : state.none;
        }
    }

    public static final class Variable extends SetNode {
        private final boolean global;
        private final int slot;

        public Variable(boolean global, int slot) {
            this.global = global;
            this.slot = slot;
        }

        @Override
        long[] get(State state) {
            Object value = global ? state.globalObjects[slot] : state.objects[state.frame + slot];
            return value == null ? state.none : (long[]) value;
        }
    }

    /** Gives the set that is a member of a family (a numbered list), or that a call returns. */
    public static final class OfObject extends SetNode {
        private final ObjectNode object;

        public OfObject(ObjectNode object) {
            this.object = object;
        }

        @Override
        long[] get(State state) {
            Object value = object.boxed(state);
            return value == null ? state.absent : (long[]) value;
        }
    }

    public static final class Holding extends SetNode {
        private final NumberNode content;

        public Holding(NumberNode content) {
            this.content = content;
        }

        @Override
        long[] get(State state) {
            return state.position.holding((int) content.get(state));
        }
    }

    public static final class Room extends SetNode {
        private final NumberNode colour;

        public Room(NumberNode colour) {
            this.colour = colour;
        }

        @Override
        long[] get(State state) {
            return state.memo.room(state.position, (int) colour.get(state));
        }

        @Override
        boolean contains(State state, int index) {
            return !Bits.has(state.position.holding((int) colour.get(state) ^ 1), index);
        }
    }

    public static final class Empties extends SetNode {
        private final SetNode operand;

        public Empties(SetNode operand) {
            this.operand = operand;
        }

        @Override
        long[] get(State state) {
            long[] set = operand.get(state);
            return set == state.absent || set == state.none
                    ? set
                    : Bits.intersection(set, state.position.holding(Position.EMPTY));
        }

        @Override
        boolean isEmpty(State state) {
            long[] set = operand.get(state);
            return !Bits.meet(set, state.position.holding(Position.EMPTY));
        }

        @Override
        boolean contains(State state, int index) {
            return Bits.has(state.position.holding(Position.EMPTY), index) && operand.contains(state, index);
        }
    }

    /** Gives the neighbours of a set ({@code c-X}), or only the empty ones ({@code z-X}). */
    public static final class Around extends SetNode {
        private final SetNode operand;
        private final boolean emptyOnly;

        public Around(SetNode operand, boolean emptyOnly) {
            this.operand = operand;
            this.emptyOnly = emptyOnly;
        }

        @Override
        long[] get(State state) {
            long[] set = operand.get(state);
            return set == state.absent ? set : state.adjacency.around(set, among(state));
        }

        @Override
        boolean isEmpty(State state) {
            return state.adjacency.aroundWithin(operand.get(state), among(state), state.none);
        }

        private long[] among(State state) {
            return emptyOnly ? state.position.holding(Position.EMPTY) : state.geometry.all();
        }
    }

    public static final class Touching extends SetNode {
        private final SetNode operand;

        public Touching(SetNode operand) {
            this.operand = operand;
        }

        @Override
        long[] get(State state) {
            return state.adjacency.touching(operand.get(state), state.geometry.all());
        }
    }

    /** Gives the union, the intersection or the difference of two sets. */
    public static final class Algebra extends SetNode {
        private final Op op;
        private final SetNode left;
        private final SetNode right;

        public Algebra(Op op, SetNode left, SetNode right) {
            this.op = op;
            this.left = left;
            this.right = right;
        }

        @Override
        long[] get(State state) {
            long[] a = left.get(state);
            long[] b = right.get(state);
            if (op == Op.UNION) {
                return a == state.none ? state.present(b) : b == state.none ? state.present(a) : Bits.union(a, b);
            }
            return op == Op.DIFFERENCE ? Bits.difference(a, b) : Bits.intersection(a, b);
        }

        @Override
        boolean isEmpty(State state) {
            long[] a = left.get(state);
            long[] b = right.get(state);
            if (op == Op.UNION) {
                return Bits.isEmpty(a) && Bits.isEmpty(b);
            }
            return op == Op.DIFFERENCE ? Bits.within(a, b) : !Bits.meet(a, b);
        }

        @Override
        boolean contains(State state, int index) {
            if (op == Op.UNION) {
                return left.contains(state, index) || right.contains(state, index);
            }
            return left.contains(state, index) && right.contains(state, index) == (op == Op.INTERSECTION);
        }
    }

    public static final class Connected extends SetNode {
        private final SetNode seeds;
        private final SetNode region;

        public Connected(SetNode seeds, SetNode region) {
            this.seeds = seeds;
            this.region = region;
        }

        @Override
        long[] get(State state) {
            return state.flood.fill(seeds.get(state), region.get(state));
        }

        @Override
        boolean isEmpty(State state) {
            return !Bits.meet(seeds.get(state), region.get(state));
        }
    }

    public static final class UnionOf extends SetNode {
        private final FamilyNode family;

        public UnionOf(FamilyNode family) {
            this.family = family;
        }

        @Override
        long[] get(State state) {
            return family.union(state);
        }
    }

    public static final class Common extends SetNode {
        private final int slot;
        private final FamilyNode family;
        private final SetNode each;

        public Common(int slot, FamilyNode family, SetNode each) {
            this.slot = slot;
            this.family = family;
            this.each = each;
        }

        @Override
        long[] get(State state) {
            Family members = family.get(state);
            long[] common = members.size() == 0 ? state.none : state.geometry.all();
            for (int place = 0; place < members.size(); place++) {
                state.objects[state.frame + slot] = members.member(place);
                common = Bits.intersection(common, each.get(state));
            }
            return common;
        }
    }
}
