package dolduk.runtime.interpreter.state;

import dolduk.board.Bits;
import dolduk.runtime.engine.Family;

/** One colour of a register: what a register parameter refers to. */
public final class Store {
    /** Its place in {@link State#stores}. */
    final int index;

    /** The slot of its register. */
    public final int register;

    public final int colour;
    final boolean table;
    public Members members = new Members();
    /** The checkpoint that last saved it. */
    long savedIn;

    Store(int register, int colour, boolean table) {
        this.index = indexOf(register, colour);
        this.register = register;
        this.colour = colour;
        this.table = table;
    }

    /** The place in {@link State#stores} of that colour of the register in that slot. */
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

    /** Removes some of its own members. */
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
