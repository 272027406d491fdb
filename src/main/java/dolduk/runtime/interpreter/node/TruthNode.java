package dolduk.runtime.interpreter.node;

import dolduk.board.Bits;
import dolduk.lang.ir.Op;
import dolduk.runtime.interpreter.state.State;

/**
 * Computes a condition. A value is <em>absent</em> if it names something that is not there, such as a point off the
 * board.
 */
public abstract class TruthNode extends Node {
    abstract boolean test(State state);

    /**
     * Returns the operand if this node is a negation ({@code Non}), and otherwise this node. A parent that also checks
     * {@link #isNegated} can then negate the result itself, and save a call.
     */
    public TruthNode withoutNot() {
        return this;
    }

    public final boolean isNegated() {
        return this instanceof Not;
    }

    @Override
    final Object boxed(State state) {
        return test(state);
    }

    @Override
    final void storeAt(State state, int slot) {
        long value = test(state) ? 1 : 0;
        state.numbers[slot] = value;
    }

    /** Reads a truth that is stored as 0 or 1. */
    public static final class OfNumber extends TruthNode {
        private final NumberNode number;

        public OfNumber(NumberNode number) {
            this.number = number;
        }

        @Override
        boolean test(State state) {
            return number.get(state) != 0;
        }
    }

    public static final class Not extends TruthNode {
        private final TruthNode operand;

        public Not(TruthNode operand) {
            this.operand = operand;
        }

        @Override
        boolean test(State state) {
            return !operand.test(state);
        }

        @Override
        public TruthNode withoutNot() {
            return operand;
        }
    }

    public static final class And extends TruthNode {
        private final TruthNode left;
        private final TruthNode right;

        public And(TruthNode left, TruthNode right) {
            this.left = left;
            this.right = right;
        }

        @Override
        boolean test(State state) {
            return left.test(state) && right.test(state);
        }
    }

    public static final class Or extends TruthNode {
        private final TruthNode left;
        private final TruthNode right;

        public Or(TruthNode left, TruthNode right) {
            this.left = left;
            this.right = right;
        }

        @Override
        boolean test(State state) {
            return left.test(state) || right.test(state);
        }
    }

    /** Stores a value, which may be absent, in a slot of the frame, and then tests the body. */
    public static final class Let extends TruthNode {
        private final int slot;
        private final Node value;
        private final TruthNode body;

        public Let(int slot, Node value, TruthNode body) {
            this.slot = slot;
            this.value = value;
            this.body = body;
        }

        @Override
        boolean test(State state) {
            Object held = value instanceof SetNode set ? set.get(state) : value.boxed(state);
            state.objects[state.frame + slot] = held;
            return body.test(state);
        }
    }

    public static final class NonEmpty extends TruthNode {
        private final SetNode set;

        public NonEmpty(SetNode set) {
            this.set = set;
        }

        @Override
        boolean test(State state) {
            return !set.isEmpty(state);
        }
    }

    public static final class Present extends TruthNode {
        private final Node value;

        public Present(Node value) {
            this.value = value;
        }

        @Override
        boolean test(State state) {
            return value.boxed(state) != null;
        }
    }

    /** Holds a comparison's result for each case: the left side is less than the right, equal to it, or greater. */
    public record Ordering(boolean less, boolean equal, boolean greater) {
        public static Ordering of(Op comparison) {
            return new Ordering(comparison.apply(0, 1) != 0, comparison.apply(0, 0) != 0, comparison.apply(1, 0) != 0);
        }
    }

    /**
     * Compares two numbers. An operand whose "optional" flag is set is the size of a set ({@code n-X}). That operand
     * gives -1 if the set is absent, and the comparison is then false.
     */
    public static final class CompareNumbers extends TruthNode {
        private final Ordering wanted;
        private final NumberNode left;
        private final boolean leftOptional;
        private final NumberNode right;
        private final boolean rightOptional;

        public CompareNumbers(
                Ordering wanted, NumberNode left, boolean leftOptional, NumberNode right, boolean rightOptional) {
            this.wanted = wanted;
            this.left = left;
            this.leftOptional = leftOptional;
            this.right = right;
            this.rightOptional = rightOptional;
        }

        @Override
        boolean test(State state) {
            long a = left.get(state);
            long b = right.get(state);
            return (a == b ? wanted.equal : a < b ? wanted.less : wanted.greater)
                    && !(leftOptional && a < 0)
                    && !(rightOptional && b < 0);
        }
    }

    public static final class InRange extends TruthNode {
        private final NumberNode number;
        private final boolean optional;
        private final NumberNode low;
        private final NumberNode high;
        private final boolean inside;

        public InRange(NumberNode number, boolean optional, NumberNode low, NumberNode high, boolean inside) {
            this.number = number;
            this.optional = optional;
            this.low = low;
            this.high = high;
            this.inside = inside;
        }

        @Override
        boolean test(State state) {
            long value = number.get(state);
            long from = low.get(state);
            long to = high.get(state);
            return (from <= value && value <= to) == inside && !(optional && value < 0);
        }
    }

    /**
     * Compares two sets by {@code EQUAL}, {@code NOT_EQUAL}, {@code SUBSET} or {@code OUTSIDE}. The result is false if
     * either is absent.
     */
    public static final class CompareSets extends TruthNode {
        private final Op op;
        private final SetNode left;
        private final SetNode right;

        public CompareSets(Op op, SetNode left, SetNode right) {
            this.op = op;
            this.left = left;
            this.right = right;
        }

        @Override
        boolean test(State state) {
            long[] a = left.get(state);
            long[] b = right.get(state);
            boolean equality = op == Op.EQUAL || op == Op.NOT_EQUAL;
            boolean wanted = op == Op.EQUAL || op == Op.SUBSET;
            return a != state.absent
                    && b != state.absent
                    && (equality ? Bits.equal(a, b) : Bits.within(a, b)) == wanted;
        }
    }

    public static final class CompareObjects extends TruthNode {
        private final ObjectNode left;
        private final ObjectNode right;
        private final boolean wanted;

        public CompareObjects(ObjectNode left, ObjectNode right, boolean wanted) {
            this.left = left;
            this.right = right;
            this.wanted = wanted;
        }

        @Override
        boolean test(State state) {
            Object a = left.boxed(state);
            Object b = right.boxed(state);
            return a != null && b != null && a.equals(b) == wanted;
        }
    }

    public static final class Among extends TruthNode {
        private final ObjectNode position;
        private final FamilyNode family;

        public Among(ObjectNode position, FamilyNode family) {
            this.position = position;
            this.family = family;
        }

        @Override
        boolean test(State state) {
            Object wanted = position.boxed(state);
            return family.contains(state, wanted);
        }
    }
}
