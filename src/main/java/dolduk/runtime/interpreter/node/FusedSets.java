package dolduk.runtime.interpreter.node;

import dolduk.board.Bits;
import dolduk.runtime.interpreter.state.State;

/**
 * These nodes compute the sets that inlined calls return, and the points to which pieces can move. Only optimised code
 * uses them.
 */
public final class FusedSets {
    private FusedSets() {}

    public static final class Choose extends SetNode {
        private final TruthNode condition;
        private final SetNode then;
        private final SetNode otherwise;

        public Choose(TruthNode condition, SetNode then, SetNode otherwise) {
            this.condition = condition;
            this.then = then;
            this.otherwise = otherwise;
        }

        @Override
        long[] get(State state) {
            return condition.test(state) ? then.get(state) : otherwise.get(state);
        }
    }

    /** Stores an argument or a local of an inlined procedure in its slot, and then computes the rest of the procedure. */
    public static final class Let extends SetNode {
        private final int slot;
        private final Node value;
        private final SetNode body;

        public Let(int slot, Node value, SetNode body) {
            this.slot = slot;
            this.value = value;
            this.body = body;
        }

        @Override
        long[] get(State state) {
            value.storeInFrame(state, slot);
            return body.get(state);
        }
    }

    /**
     * Does what {@link Let} does, but skips the body when the value is the empty set. It is used only where the body
     * would then be empty too.
     */
    public static final class LetUnlessEmpty extends SetNode {
        private final int slot;
        private final SetNode value;
        private final SetNode body;

        public LetUnlessEmpty(int slot, SetNode value, SetNode body) {
            this.slot = slot;
            this.value = value;
            this.body = body;
        }

        @Override
        long[] get(State state) {
            long[] points = value.get(state);
            if (Bits.isEmpty(points)) {
                return state.none;
            }
            state.objects[state.frame + slot] = points;
            return body.get(state);
        }
    }

    /**
     * Computes a set that depends on one other set, its source, and on nothing else that can change. A knight's moves are an
     * example. The result for a source of one point, or of none, is computed once and then looked up.
     */
    public static final class Tabulated extends SetNode {
        private final int table;
        private final SetNode source;
        private final SetNode body;

        /**
         * @param table the number of this node's table of results, which no other node of the program shares
         */
        public Tabulated(int table, SetNode source, SetNode body) {
            this.table = table;
            this.source = source;
            this.body = body;
        }

        @Override
        long[] get(State state) {
            long[] points = source.get(state);
            if (Bits.count(points) > 1) {
                return body.get(state);
            }
            int entry = Bits.next(points, 0) + 1;
            long[] known = state.memo.table(table)[entry];
            if (known == null) {
                known = body.get(state);
                known = known != state.absent && Bits.isEmpty(known) ? state.none : known;
                state.memo.table(table)[entry] = known;
            }
            return known;
        }
    }

    /**
     * Gives the union of rays in several directions. All the rays start from the same set, and may pass through the
     * same set of open points.
     */
    public static final class Star extends SetNode {
        private final SetNode set;
        private final SetNode open;
        private final long[] steps;

        /**
         * @param steps a pair of numbers for each direction: the rows down and the columns to the right
         */
        public Star(SetNode set, SetNode open, long[] steps) {
            this.set = set;
            this.open = open;
            this.steps = steps;
        }

        @Override
        long[] get(State state) {
            return state.geometry.rays().cast(set.get(state), open.get(state), steps);
        }
    }

    /**
     * Gives the intersection of two sets. The second is skipped if the first is empty, so it must change nothing and be
     * unable to fail.
     */
    public static final class Meet extends SetNode {
        private final SetNode left;
        private final SetNode right;

        public Meet(SetNode left, SetNode right) {
            this.left = left;
            this.right = right;
        }

        @Override
        long[] get(State state) {
            long[] a = left.get(state);
            if (a == state.none) {
                return a;
            }
            long[] b = right.get(state);
            return Bits.meet(a, b) ? Bits.intersection(a, b) : state.none;
        }

        @Override
        boolean isEmpty(State state) {
            long[] a = left.get(state);
            return a == state.none || !Bits.meet(a, right.get(state));
        }

        @Override
        boolean contains(State state, int index) {
            return left.contains(state, index) && right.contains(state, index);
        }
    }
}
