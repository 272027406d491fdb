package dolduk.runtime.interpreter.node;

import static dolduk.board.Geometry.NOWHERE;

import dolduk.board.Bits;
import dolduk.runtime.interpreter.state.State;

/**
 * These nodes compute inlined calls and test single points, and only optimised code uses them. Each does the work of
 * several nodes, without building sets in between.
 */
public final class Fused {
    private Fused() {}

    public static final class Choose extends NumberNode {
        private final TruthNode condition;
        private final NumberNode then;
        private final NumberNode otherwise;

        public Choose(TruthNode condition, NumberNode then, NumberNode otherwise) {
            this.condition = condition;
            this.then = then;
            this.otherwise = otherwise;
        }

        @Override
        long get(State state) {
            return condition.test(state) ? then.get(state) : otherwise.get(state);
        }
    }

    /** Stores an argument of an inlined procedure in its slot, and then computes the procedure's body. */
    public static final class Let extends NumberNode {
        private final int slot;
        private final Node value;
        private final NumberNode body;

        public Let(int slot, Node value, NumberNode body) {
            this.slot = slot;
            this.value = value;
            this.body = body;
        }

        @Override
        long get(State state) {
            value.storeInFrame(state, slot);
            return body.get(state);
        }
    }

    /** Gives its operand's set, or the empty set if the operand is absent, as a point off the board is. */
    public static final class NeverAbsent extends SetNode {
        private final SetNode operand;

        public NeverAbsent(SetNode operand) {
            this.operand = operand;
        }

        @Override
        long[] get(State state) {
            return state.present(operand.get(state));
        }

        @Override
        boolean contains(State state, int index) {
            return operand.contains(state, index);
        }
    }

    private static boolean holds(State state, int index, long content) {
        return Bits.has(state.position.holding((int) content), index);
    }

    /** Gives the point at a row and a column if it has the given content, as {@code p(i, j)} does. */
    public static final class PointHolding extends PointNode {
        private final NumberNode row;
        private final NumberNode column;
        private final NumberNode content;

        public PointHolding(NumberNode row, NumberNode column, NumberNode content) {
            this.row = row;
            this.column = column;
            this.content = content;
        }

        @Override
        int index(State state) {
            int index = state.geometry.locate(row.get(state), column.get(state));
            return index != NOWHERE && holds(state, index, content.get(state)) ? index : NOWHERE;
        }
    }

    /** Tests whether the point at a row and a column has the given content, as {@code p(i, j)} does in a condition. */
    public static final class Holds extends TruthNode {
        private final NumberNode row;
        private final NumberNode column;
        private final NumberNode content;

        public Holds(NumberNode row, NumberNode column, NumberNode content) {
            this.row = row;
            this.column = column;
            this.content = content;
        }

        @Override
        boolean test(State state) {
            int index = state.geometry.locate(row.get(state), column.get(state));
            return index != NOWHERE && holds(state, index, content.get(state));
        }
    }

    /** Tests {@code p(i, j)} where each coordinate is a local variable, perhaps plus a constant. */
    public static final class HoldsNear extends TruthNode {
        private final int rowSlot;
        private final long down;
        private final int columnSlot;
        private final long right;
        private final NumberNode content;
        private final TruthNode checked;

        public HoldsNear(int rowSlot, long down, int columnSlot, long right, NumberNode content, TruthNode checked) {
            this.rowSlot = rowSlot;
            this.down = down;
            this.columnSlot = columnSlot;
            this.right = right;
            this.content = content;
            this.checked = checked;
        }

        @Override
        boolean test(State state) {
            long row = state.numbers[state.frame + rowSlot] + down;
            int index = state.geometry.index(row, state.numbers[state.frame + columnSlot] + right);
            // The constants are small, so a sum that overflows is off the board. For any point off the board the
            // unoptimised node is asked, which reports an overflow or wraps the point around a torus.
            return index == NOWHERE ? checked.test(state) : holds(state, index, content.get(state));
        }
    }

    public static final class PointIn extends TruthNode {
        private final PointNode point;
        private final SetNode set;
        private final boolean wanted;

        public PointIn(PointNode point, SetNode set, boolean wanted) {
            this.point = point;
            this.set = set;
            this.wanted = wanted;
        }

        @Override
        boolean test(State state) {
            int index = point.index(state);
            return index != NOWHERE && set.contains(state, index) == wanted;
        }
    }
}
