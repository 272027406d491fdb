package dolduk.runtime.interpreter.state;

import dolduk.board.Bits;
import dolduk.board.Position;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.optimise.Liveness;
import dolduk.lang.optimise.Liveness.AtGet;
import dolduk.lang.optimise.Liveness.Detail;
import dolduk.lang.optimise.Liveness.Kept;
import dolduk.runtime.engine.Family;
import dolduk.runtime.engine.StateKey;
import java.util.Arrays;

/**
 * Writes the <em>live</em> part of the state, which is all that the rest of the game can depend on. Two states get the
 * same key exactly when they agree on everything that {@link Liveness} lists. All finished games get the same key here,
 * so only their boards tell them apart.
 */
public final class StateEncoder {
    private final State state;
    private final Liveness liveness;
    /**
     * These are the numbers of the rows that are in use in any live table, in ascending order. A register is a list
     * that the program fills for each colour, and a table is a register that groups its members into rows, each
     * numbered by the turn that added it.
     */
    private int[] rows = new int[16];

    private int rowCount;

    public StateEncoder(State state, Liveness liveness) {
        this.state = state;
        this.liveness = liveness;
    }

    /** Adds the live state, apart from the board, to the key. */
    public void write(StateKey key) {
        key.natural(state.waiting - State.RUNNING);
        if (state.waiting == State.RUNNING) {
            return;
        }
        AtGet live = liveness.gets().get(state.waiting);
        key.flag(state.side == Position.WHITE);
        key.counters(state.position);
        if (live.otherLatest()) {
            key.integer(state.side == Position.BLACK ? state.latestWhite : state.latestBlack);
        }
        if (live.ownLatest()) {
            key.integer(state.side == Position.BLACK ? state.latestBlack : state.latestWhite);
        }
        if (live.current()) {
            key.integer(state.current);
        }
        if (live.turn()) {
            key.natural(state.turn);
        }
        for (Variable global : live.globals()) {
            global(global, key);
        }
        findRows(live);
        for (Kept kept : live.registers()) {
            register(kept, key);
        }
    }

    private void global(Variable global, StateKey key) {
        Type type = global.type();
        Object object = state.globalObjects[global.slot()];
        if (type.isUnboxed()) {
            key.integer(state.globalNumbers[global.slot()]);
        } else {
            value(object == null ? state.initial(type) : object, key);
        }
    }

    private void value(Object value, StateKey key) {
        if (value instanceof long[] set) {
            boolean empty = Bits.isEmpty(set);
            key.flag(empty);
            if (!empty) {
                key.set(set, state.geometry.indexLimit());
            }
        } else if (value instanceof Position position) {
            key.board(position);
        } else {
            key.text((String) value);
        }
    }

    private Store store(Kept kept) {
        return state.stores[Store.indexOf(kept.register().slot(), kept.own() ? state.side : state.side ^ 1)];
    }

    private Family members(Kept kept) {
        return store(kept).members.family();
    }

    private void findRows(AtGet live) {
        rowCount = 0;
        for (Kept kept : live.registers()) {
            Family members = kept.register().isTable() ? members(kept) : Family.EMPTY;
            for (int place = 0; place < members.size(); place++) {
                int found = Arrays.binarySearch(rows, 0, rowCount, members.row(place));
                if (found < 0) {
                    int gap = -found - 1;
                    rows = rowCount < rows.length ? rows : Arrays.copyOf(rows, rowCount * 2);
                    System.arraycopy(rows, gap, rows, gap + 1, rowCount++ - gap);
                    rows[gap] = members.row(place);
                }
            }
        }
    }

    /**
     * Writes each row of a register as its size, its row number and its members, and then writes a zero. A register
     * that is not a table is one row with no number.
     */
    private void register(Kept kept, StateKey key) {
        Family members = members(kept);
        for (int from = 0, to = 0; from < members.size(); from = to) {
            int row = members.row(from);
            while (to < members.size() && members.row(to) == row) {
                to++;
            }
            key.natural(to - from);
            if (kept.register().isTable()) {
                key.natural(liveness.rowsAreTurns() ? row : Arrays.binarySearch(rows, 0, rowCount, row));
            }
            row(members, from, to, kept, key);
        }
        key.natural(0);
    }

    private void row(Family members, int from, int to, Kept kept, StateKey key) {
        Detail detail = kept.detail();
        Object[] values = new Object[to - from];
        for (int place = from; place < to; place++) {
            values[place - from] = members.member(place);
            if (detail == Detail.NUMBERS) {
                key.natural(members.number(place));
            }
        }
        if (detail == Detail.MEMBERSHIP) {
            Arrays.sort(values, StateEncoder::compare);
        }
        for (Object value : values) {
            value(value, key);
            if (kept.counted()) {
                key.natural(store(kept).times(value));
            }
        }
    }

    private static int compare(Object a, Object b) {
        if (a instanceof Position first && b instanceof Position second) {
            int order = Arrays.compare(first.holding(Position.BLACK), second.holding(Position.BLACK));
            order = order != 0 ? order : Arrays.compare(first.holding(Position.WHITE), second.holding(Position.WHITE));
            return order != 0 ? order : first.layers().order(second.layers());
        }
        return Arrays.compare((long[]) a, (long[]) b);
    }
}
