package dolduk.eval;

import static dolduk.board.Geometry.NOWHERE;

import dolduk.board.Bits;
import dolduk.board.Position;

/** The nodes that only the optimised plan has. Each does the work of several, and builds no set on the way. */
final class Fused {
    private Fused() {}

    static final class Choose extends NumberNode {
        private final TruthNode condition;
        private final NumberNode then;
        private final NumberNode otherwise;

        Choose(TruthNode condition, NumberNode then, NumberNode otherwise) {
            this.condition = condition;
            this.then = then;
            this.otherwise = otherwise;
        }

        @Override
        long compute(State state) {
            return condition.test(state) ? then.get(state) : otherwise.get(state);
        }
    }

    /** The parameter of an inlined procedure, and its body. */
    static final class Let extends NumberNode {
        private final int slot;
        private final Node value;
        private final NumberNode body;

        Let(int slot, Node value, NumberNode body) {
            this.slot = slot;
            this.value = value;
            this.body = body;
        }

        @Override
        long compute(State state) {
            value.storeAt(state, state.frame + slot);
            return body.get(state);
        }
    }

    /** A set that is empty where it would be absent. */
    static final class Solid extends SetNode {
        private final SetNode operand;

        Solid(SetNode operand) {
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

    private static int holding(State state, NumberNode row, NumberNode column, NumberNode content) {
        int index = state.geometry.index(row.get(state), column.get(state));
        return index != NOWHERE && Bits.has(state.position.holding((int) content.get(state)), index) ? index : NOWHERE;
    }

    /** {@code p(i, j)} */
    static final class PointHolding extends PointNode {
        private final NumberNode row;
        private final NumberNode column;
        private final NumberNode content;

        PointHolding(NumberNode row, NumberNode column, NumberNode content) {
            super(true);
            this.row = row;
            this.column = column;
            this.content = content;
        }

        @Override
        int index(State state) {
            return holding(state, row, column, content);
        }
    }

    /** {@code p(i, j)} as a condition. */
    static final class Holds extends TruthNode {
        private final NumberNode row;
        private final NumberNode column;
        private final NumberNode content;

        Holds(NumberNode row, NumberNode column, NumberNode content) {
            this.row = row;
            this.column = column;
            this.content = content;
        }

        @Override
        boolean test(State state) {
            return holding(state, row, column, content) != NOWHERE;
        }
    }

    static final class PointIn extends TruthNode {
        private final PointNode point;
        private final SetNode set;
        private final boolean wanted;

        PointIn(PointNode point, SetNode set, boolean wanted) {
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

    /** {@code c-X ⊆ Y} or {@code z-X ⊆ Y} */
    static final class AroundWithin extends TruthNode {
        private final SetNode set;
        private final boolean emptyOnly;
        private final SetNode allowed;

        AroundWithin(SetNode set, boolean emptyOnly, SetNode allowed) {
            this.set = set;
            this.emptyOnly = emptyOnly;
            this.allowed = allowed;
        }

        @Override
        boolean test(State state) {
            long[] inner = set.get(state);
            long[] outer = allowed.get(state);
            long[] among = emptyOnly ? state.position.holding(Position.EMPTY) : state.geometry.all();
            return inner != state.absent && outer != state.absent && state.geometry.aroundWithin(inner, among, outer);
        }
    }

    private static boolean reaches(State state, int seed, NumberNode colour, long[] target) {
        long[] stones = state.position.holding((int) colour.get(state));
        return seed != NOWHERE && Bits.has(stones, seed) && state.flood.reaches(seed, stones, target);
    }

    /** {@code z-ACT(…)} as a condition: it stops at the first liberty. */
    static final class Breathes extends TruthNode {
        private final PointNode seed;
        private final NumberNode colour;

        Breathes(PointNode seed, NumberNode colour) {
            this.seed = seed;
            this.colour = colour;
        }

        @Override
        boolean test(State state) {
            int index = seed.index(state);
            return reaches(state, index, colour, state.position.holding(Position.EMPTY));
        }
    }

    /** {@code z-ACT(…) ⊆ X}: it stops at the first liberty outside X. */
    static final class LibertiesWithin extends TruthNode {
        private final PointNode seed;
        private final NumberNode colour;
        private final SetNode allowed;

        LibertiesWithin(PointNode seed, NumberNode colour, SetNode allowed) {
            this.seed = seed;
            this.colour = colour;
            this.allowed = allowed;
        }

        @Override
        boolean test(State state) {
            long[] within = allowed.get(state);
            long[] others = Bits.difference(state.position.holding(Position.EMPTY), within);
            return within != state.absent && !reaches(state, seed.index(state), colour, others);
        }
    }
}
