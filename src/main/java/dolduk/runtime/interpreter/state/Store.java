package dolduk.runtime.interpreter.state;

import dolduk.board.Bits;
import dolduk.runtime.engine.Family;

/** A store holds one colour of a register. A register parameter refers to a store. */
public final class Store {
    /** This is the store's index in {@link State#stores}. */
    final int index;

    /** This is the slot of the register that the store belongs to. */
    public final int register;

    public final int colour;
    final boolean table;
    public Members members = new Members();
    /**
     * The state's epoch changes with each checkpoint and rollback. This is the epoch in which the store was last saved.
     */
    long savedIn;

    Store(int register, int colour, boolean table) {
        this.index = indexOf(register, colour);
        this.register = register;
        this.colour = colour;
        this.table = table;
    }

    /** Returns the index in {@link State#stores} of one colour of the register that has the given slot. */
    public static int indexOf(int register, int colour) {
        return register * 2 + colour;
    }

    public void add(State state, Object member) {
        long row = table ? state.turn : 0;
        if (members.endsWith(member, row)) {
            return;
        }
        int hash = Members.hash(member);
        if (!(member instanceof long[] set && Bits.isEmpty(set)) && !members.holds(member, hash, Family.key(row, 0))) {
            state.save(this);
            members.append(member, hash, members.nextKey(row));
        }
    }

    /** Removes the given members, which must all come from this store. */
    public void remove(State state, Family gone) {
        if (gone.size() == members.size()) {
            clear(state);
        } else if (gone.size() > 0) {
            state.save(this);
            members = members.without(gone);
        }
    }

    void clear(State state) {
        if (members.size() > 0) {
            state.save(this);
            members = new Members();
        }
    }
}
