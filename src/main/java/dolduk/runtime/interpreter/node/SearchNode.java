package dolduk.runtime.interpreter.node;

import dolduk.board.Bits;
import dolduk.board.Geometry;
import dolduk.diagnostic.Span;
import dolduk.runtime.engine.Family;
import dolduk.runtime.interpreter.state.State;
import java.util.List;

/**
 * Runs a search letter, a variable such as i in {@code ALL(p)i}, through its values until the body gives the
 * <em>decisive</em> answer: true for "exists", false for "for all". The letter keeps that value. An {@code if} with
 * letters is an "exists" search. A {@code rif} ("repeat if") is one too: its body gives true only when its block jumps
 * out, so otherwise every value is tried.
 */
public abstract class SearchNode extends TruthNode {
    /**
     * Holds the settings that every kind of search needs.
     *
     * @param slot where the letter keeps its value
     * @param decisive the answer of the body that ends the search, and is then the answer of the search
     */
    public record Parts(int slot, TruthNode body, boolean decisive, Span span) {}

    final int slot;
    final boolean decisive;
    private final Span span;

    /**
     * If the body was negated with {@code Non}, this is the body without the negation, and {@link #stopsAt} is inverted
     * instead. That saves a call for each value.
     */
    private final TruthNode body;

    private final boolean stopsAt;

    private SearchNode(Parts parts) {
        this.slot = parts.slot;
        this.decisive = parts.decisive;
        this.span = parts.span;
        this.body = parts.body.withoutNot();
        this.stopsAt = parts.decisive != parts.body.isNegated();
    }

    /**
     * Gives the letter a value, which counts towards the turn's step limit, and tells whether the body then ends the
     * search.
     */
    final boolean decides(State state, long value) {
        if (--state.fuel < 0) {
            state.fuel = state.budget.refill(span, List.of());
        }
        state.numbers[state.frame + slot] = value;
        return body.test(state) == stopsAt;
    }

    public static final class OverRange extends SearchNode {
        private final NumberNode low;
        private final NumberNode high;

        public OverRange(Parts parts, NumberNode low, NumberNode high) {
            super(parts);
            this.low = low;
            this.high = high;
        }

        @Override
        boolean test(State state) {
            long first = low.get(state);
            long last = high.get(state);
            for (long value = first; value <= last && value >= first; value++) {
                if (decides(state, value)) {
                    return decisive;
                }
            }
            return !decisive;
        }
    }

    public static final class OverMembers extends SearchNode {
        private final FamilyNode family;

        public OverMembers(Parts parts, FamilyNode family) {
            super(parts);
            this.family = family;
        }

        @Override
        boolean test(State state) {
            Family members = family.get(state);
            for (int place = 0; place < members.size(); place++) {
                state.objects[state.frame + slot] = members.member(place);
                if (decides(state, members.number(place))) {
                    return decisive;
                }
            }
            return !decisive;
        }
    }

    public static final class OverRows extends SearchNode {
        private final StoreNode table;

        public OverRows(Parts parts, StoreNode table) {
            super(parts);
            this.table = table;
        }

        @Override
        boolean test(State state) {
            Family members = table.get(state).members.family();
            for (int place = 0; place < members.size(); place++) {
                boolean newRow = place == 0 || members.row(place) != members.row(place - 1);
                if (newRow && decides(state, members.row(place))) {
                    return decisive;
                }
            }
            return !decisive;
        }
    }

    public static final class OverPoints extends SearchNode {
        private final SetNode set;

        public OverPoints(Parts parts, SetNode set) {
            super(parts);
            this.set = set;
        }

        @Override
        boolean test(State state) {
            long[] points = set.get(state);
            for (int index = Bits.next(points, 0); index >= 0; index = Bits.next(points, index + 1)) {
                if (decides(state, index)) {
                    return decisive;
                }
            }
            return !decisive && points != state.absent;
        }
    }

    /** Runs the letter through those neighbours of one point that lie in a set. */
    public static final class OverNeighbours extends SearchNode {
        private final PointNode centre;
        private final SetNode among;

        public OverNeighbours(Parts parts, PointNode centre, SetNode among) {
            super(parts);
            this.centre = centre;
            this.among = among;
        }

        @Override
        boolean test(State state) {
            int index = centre.index(state);
            long[] points = among.get(state);
            if (index == Geometry.NOWHERE) {
                return !decisive;
            }
            int[] neighbours = state.geometry.surroundings(index).neighbours();
            // The matching neighbours are gathered as bits first, because a branch on each would be mispredicted half
            // the time.
            long found = 0;
            for (int i = 0; i < neighbours.length; i++) {
                found |= (points[neighbours[i] >> 6] >>> neighbours[i] & 1) << i;
            }
            for (; found != 0; found &= found - 1) {
                if (decides(state, neighbours[Long.numberOfTrailingZeros(found)])) {
                    return decisive;
                }
            }
            return !decisive;
        }
    }

    /**
     * Gives two letters the row and the column of each point in a set. The set is computed again for each point, since
     * a {@code rif} block may have changed it.
     */
    public static final class OverCoordinates extends SearchNode {
        private final SetNode set;
        private final int columnSlot;

        public OverCoordinates(Parts parts, SetNode set, int columnSlot) {
            super(parts);
            this.set = set;
            this.columnSlot = columnSlot;
        }

        @Override
        boolean test(State state) {
            for (int index = Bits.next(set.get(state), 0); index >= 0; index = Bits.next(set.get(state), index + 1)) {
                state.numbers[state.frame + columnSlot] = state.geometry.column(index);
                if (decides(state, state.geometry.row(index))) {
                    return decisive;
                }
            }
            return !decisive;
        }
    }
}
