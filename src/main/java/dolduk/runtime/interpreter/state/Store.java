package dolduk.runtime.interpreter.state;

import dolduk.board.Bits;
import dolduk.board.Position;
import dolduk.runtime.engine.Family;
import org.jspecify.annotations.Nullable;

/**
 * A store holds one colour's list of a register, which is a pair of lists that a program fills with sets or positions.
 * A register that is passed to a procedure is passed as a store.
 */
public final class Store {
    /**
     * A register has four stores. Each colour has one for its members, followed by one that logs its {@link #repeats}.
     */
    static final int PER_REGISTER = 4;

    /** This is the store's index in {@link State#stores}. */
    final int index;

    /** This is the slot of the register that the store belongs to. */
    public final int register;

    public final int colour;
    final boolean table;
    public Members members = new Members();

    /**
     * This second store logs each position that was added again while it was already a member. The field is null in a
     * store that is itself such a log.
     */
    private final @Nullable Store repeats;

    /**
     * The state's epoch changes with each checkpoint and rollback. This is the epoch in which the store was last put on
     * the undo log, so that it is logged only once in each.
     */
    long savedIn;

    Store(int register, int colour, boolean table, @Nullable Store repeats) {
        this.index = indexOf(register, colour) + (repeats == null ? 1 : 0);
        this.repeats = repeats;
        this.register = register;
        this.colour = colour;
        this.table = table;
    }

    /** Returns the index in {@link State#stores} of one colour's store in the register that has the given slot. */
    public static int indexOf(int register, int colour) {
        return register * PER_REGISTER + colour * 2;
    }

    public void add(State state, Object member) {
        long row = table ? state.turn : 0;
        if (members.endsWith(member, row)) {
            repeat(state, member);
            return;
        }
        int hash = Members.hash(member);
        if (members.holds(member, hash, Family.key(row, 0))) {
            repeat(state, member);
        } else if (!(member instanceof long[] set && Bits.isEmpty(set))) {
            append(state, member, hash, row);
        }
    }

    private void append(State state, Object member, int hash, long row) {
        state.save(this);
        members.append(member, hash, members.nextKey(row));
    }

    private void repeat(State state, Object member) {
        if (member instanceof Position && !table && repeats != null) {
            repeats.append(state, member, member.hashCode(), 0);
        }
    }

    /** Returns how often the position has been added to this store since it was last deleted from it. */
    public int times(Object position) {
        int hash = position.hashCode();
        return repeats != null && members.holds(position, hash, 0) ? 1 + repeats.members.count(position, hash) : 0;
    }

    /** Removes the given members, which must all come from this store. */
    public void remove(State state, Family gone) {
        if (gone.size() == members.size()) {
            clear(state);
        } else if (gone.size() > 0) {
            state.save(this);
            members = members.without(gone);
        }
        if (repeats != null && repeats.members.size() > 0) {
            Family logged = repeats.members.family();
            repeats.clear(state);
            for (int place = 0; place < logged.size(); place++) {
                Object position = logged.member(place);
                if (members.holds(position, position.hashCode(), 0)) {
                    repeat(state, position);
                }
            }
        }
    }

    void clear(State state) {
        if (members.size() > 0) {
            state.save(this);
            members = new Members();
        }
    }
}
