package dolduk.runtime.interpreter.node;

import static dolduk.board.Geometry.NOWHERE;

import dolduk.board.Bits;
import dolduk.board.Position;
import dolduk.runtime.interpreter.state.State;

/** Computes a set of at most one point. A parent node can ask for that point's index, and so avoid building the set. */
public abstract class PointNode extends SetNode {
    /** Returns the point's index, or {@code NOWHERE} if there is no point. */
    abstract int index(State state);

    @Override
    final long[] get(State state) {
        int index = index(state);
        return index != NOWHERE ? state.geometry.surroundings(index).single() : nowhere(state);
    }

    /** Returns the set that the node gives when there is no point. */
    long[] nowhere(State state) {
        return state.absent;
    }

    @Override
    final boolean isEmpty(State state) {
        return index(state) == NOWHERE;
    }

    @Override
    final boolean contains(State state, int index) {
        return index(state) == index;
    }

    public static final class At extends PointNode {
        private final NumberNode row;
        private final NumberNode column;
        private final SetNode region;

        public At(NumberNode row, NumberNode column, SetNode region) {
            this.row = row;
            this.column = column;
            this.region = region;
        }

        @Override
        int index(State state) {
            int index = state.geometry.locate(row.get(state), column.get(state));
            return index != NOWHERE && Bits.has(region.get(state), index) ? index : NOWHERE;
        }
    }

    public static final class Within extends PointNode {
        private final SetNode point;
        private final SetNode set;

        public Within(SetNode point, SetNode set) {
            this.point = point;
            this.set = set;
        }

        @Override
        int index(State state) {
            int index = Bits.next(point.get(state), 0);
            long[] points = set.get(state);
            return index != NOWHERE && Bits.has(points, index) ? index : NOWHERE;
        }
    }

    public static final class Current extends PointNode {
        @Override
        int index(State state) {
            return state.current;
        }

        @Override
        long[] nowhere(State state) {
            return state.none;
        }
    }

    public static final class Latest extends PointNode {
        private final NumberNode colour;

        public Latest(NumberNode colour) {
            this.colour = colour;
        }

        @Override
        int index(State state) {
            return colour.get(state) == Position.BLACK ? state.latestBlack : state.latestWhite;
        }

        @Override
        long[] nowhere(State state) {
            return state.none;
        }
    }

    /**
     * Gives the point that a loop through a set's points has reached. The slot of the loop variable holds the point's
     * index.
     */
    public static final class Picked extends PointNode {
        private final int slot;

        public Picked(int slot) {
            this.slot = slot;
        }

        @Override
        int index(State state) {
            return (int) state.numbers[state.frame + slot];
        }
    }
}
