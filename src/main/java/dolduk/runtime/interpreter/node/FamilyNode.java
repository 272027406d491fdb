package dolduk.runtime.interpreter.node;

import dolduk.board.Bits;
import dolduk.runtime.engine.Family;
import dolduk.runtime.interpreter.state.State;
import org.jspecify.annotations.Nullable;

/** Computes a family, which is a numbered list of sets or positions. */
public abstract class FamilyNode extends Node {
    abstract Family get(State state);

    long[] union(State state) {
        return get(state).union(state.none);
    }

    boolean contains(State state, @Nullable Object position) {
        Family family = get(state);
        for (int place = 0; place < family.size(); place++) {
            if (family.member(place).equals(position)) {
                return true;
            }
        }
        return false;
    }

    @Override
    final Object boxed(State state) {
        return get(state);
    }

    @Override
    final void storeAt(State state, int slot) {
        Family family = get(state);
        state.objects[slot] = family;
    }

    public static final class Stored extends FamilyNode {
        private final StoreNode register;

        public Stored(StoreNode register) {
            this.register = register;
        }

        @Override
        Family get(State state) {
            return register.get(state).members.family();
        }

        @Override
        long[] union(State state) {
            return register.get(state).members.union(state.none);
        }

        @Override
        boolean contains(State state, @Nullable Object position) {
            return position != null && register.get(state).members.holds(position, position.hashCode(), 0);
        }
    }

    /**
     * Gives a slice of a table, which is a stored list whose members are grouped into one row for each turn and
     * numbered within each row. The slice is either one whole row, or the member with a given number from every row.
     */
    public static final class Slice extends FamilyNode {
        private final StoreNode table;
        private final NumberNode number;
        private final boolean row;

        public Slice(StoreNode table, NumberNode number, boolean row) {
            this.table = table;
            this.number = number;
            this.row = row;
        }

        @Override
        Family get(State state) {
            Family all = table.get(state).members.family();
            return row ? all.inRow(number.get(state)) : all.inColumn(number.get(state));
        }
    }

    /**
     * Gives the member with the given subscript, as a family of one in which the member keeps that subscript. The
     * family is empty if there is no such member.
     */
    public static final class Only extends FamilyNode {
        private final FamilyNode family;
        private final NumberNode number;

        public Only(FamilyNode family, NumberNode number) {
            this.family = family;
            this.number = number;
        }

        @Override
        Family get(State state) {
            Family all = family.get(state);
            int place = all.placeOf(number.get(state));
            return place < 0 ? Family.EMPTY : all.only(place);
        }
    }

    public static final class Components extends FamilyNode {
        private final SetNode seeds;
        private final SetNode region;

        public Components(SetNode seeds, SetNode region) {
            this.seeds = seeds;
            this.region = region;
        }

        @Override
        Family get(State state) {
            return state.memo.components(seeds.get(state), region.get(state));
        }
    }

    public static final class Points extends FamilyNode {
        private final SetNode set;

        public Points(SetNode set) {
            this.set = set;
        }

        @Override
        Family get(State state) {
            int[] points = Bits.indexes(set.get(state));
            Object[] members = new Object[points.length];
            for (int i = 0; i < points.length; i++) {
                members[i] = state.geometry.surroundings(points[i]).single();
            }
            return new Family(members);
        }
    }
}
