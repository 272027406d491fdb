package dolduk.runtime.interpreter.node;

import static dolduk.board.Geometry.NOWHERE;

import dolduk.board.Bits;
import dolduk.board.Position;
import dolduk.runtime.interpreter.state.State;

/**
 * These nodes work on neighbours and on connected components, and only optimised code uses them. A <em>region</em>
 * here is any set of points, such as one side's stones. Most of the
 * nodes stop as soon as they know the answer.
 */
public final class Connections {
    private Connections() {}

    /**
     * Tests whether the connected component of a region that contains one point lies within the
     * allowed set. With {@code emptyOnly}, only the component's empty points must do so. It stops
     * at the first point outside.
     */
    public static final class ComponentWithin extends TruthNode {
        private final PointNode seed;
        private final SetNode region;
        private final boolean emptyOnly;
        private final SetNode allowed;

        public ComponentWithin(PointNode seed, SetNode region, boolean emptyOnly, SetNode allowed) {
            this.seed = seed;
            this.region = region;
            this.emptyOnly = emptyOnly;
            this.allowed = allowed;
        }

        @Override
        boolean test(State state) {
            int index = seed.index(state);
            long[] within = region.get(state);
            long[] outer = allowed.get(state);
            if (outer == state.absent || index == NOWHERE || !Bits.has(within, index)) {
                return outer != state.absent;
            }
            long[] counted = emptyOnly ? state.position.holding(Position.EMPTY) : within;
            long[] strays = Bits.blank(within);
            for (int w = 0; w < strays.length; w++) {
                strays[w] = within[w] & counted[w] & ~outer[w];
            }
            return Bits.isEmpty(strays) || !(Bits.has(strays, index) || state.adjacency.reaches(index, within, strays));
        }
    }

    /** Gives the neighbours ({@code c-}) of one point, from a cache. */
    public static final class AroundPoint extends SetNode {
        private final PointNode centre;

        public AroundPoint(PointNode centre) {
            this.centre = centre;
        }

        @Override
        long[] get(State state) {
            int index = centre.index(state);
            return index == NOWHERE
                    ? centre.nowhere(state)
                    : state.geometry.surroundings(index).around();
        }
    }

    /** Gives the connected component of a region that contains the seed point. */
    public static final class ComponentAt extends SetNode {
        private final PointNode seed;
        private final SetNode region;

        public ComponentAt(PointNode seed, SetNode region) {
            this.seed = seed;
            this.region = region;
        }

        @Override
        long[] get(State state) {
            int index = seed.index(state);
            long[] within = region.get(state);
            return index != NOWHERE && Bits.has(within, index) ? state.memo.componentAt(index, within) : state.none;
        }
    }

    /**
     * Tests {@code c-X ⊆ Y} or {@code z-X ⊆ Y}, that is, whether all neighbours or all liberties of a set lie within
     * another.
     */
    public static final class AroundWithin extends TruthNode {
        private final SetNode set;
        private final boolean emptyOnly;
        private final SetNode allowed;

        public AroundWithin(SetNode set, boolean emptyOnly, SetNode allowed) {
            this.set = set;
            this.emptyOnly = emptyOnly;
            this.allowed = allowed;
        }

        @Override
        boolean test(State state) {
            long[] inner = set.get(state);
            long[] outer = allowed.get(state);
            long[] among = emptyOnly ? state.position.holding(Position.EMPTY) : state.geometry.all();
            return inner != state.absent && outer != state.absent && state.adjacency.aroundWithin(inner, among, outer);
        }
    }

    /** Tests whether a point is in a region and has no neighbour there. This computes {@code n-ACT(p) = 1}. */
    public static final class IsLone extends TruthNode {
        private final PointNode seed;
        private final SetNode region;

        public IsLone(PointNode seed, SetNode region) {
            this.seed = seed;
            this.region = region;
        }

        @Override
        boolean test(State state) {
            int index = seed.index(state);
            long[] within = region.get(state);
            return index != NOWHERE
                    && Bits.has(within, index)
                    && !Bits.meet(within, state.geometry.surroundings(index).around());
        }
    }

    private static boolean reaches(State state, int seed, NumberNode colour, long[] target) {
        long[] stones = state.position.holding((int) colour.get(state));
        return seed != NOWHERE && Bits.has(stones, seed) && state.adjacency.reaches(seed, stones, target);
    }

    /** Tests whether the chain of stones at one point has a liberty, and stops at the first. */
    public static final class HasLiberty extends TruthNode {
        private final PointNode seed;
        private final NumberNode colour;

        public HasLiberty(PointNode seed, NumberNode colour) {
            this.seed = seed;
            this.colour = colour;
        }

        @Override
        boolean test(State state) {
            int index = seed.index(state);
            return reaches(state, index, colour, state.position.holding(Position.EMPTY));
        }
    }

    /**
     * Tests whether all liberties of the chain at one point lie within the allowed set, and stops at the first outside
     * it.
     */
    public static final class LibertiesWithin extends TruthNode {
        private final PointNode seed;
        private final NumberNode colour;
        private final SetNode allowed;

        public LibertiesWithin(PointNode seed, NumberNode colour, SetNode allowed) {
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
