package dolduk.search.solve;

import dolduk.runtime.engine.StateKey;
import dolduk.search.PagedLongs;
import dolduk.search.SearchControl;
import dolduk.search.StateTable;

/** A transposition table of the bounds proved for each state. The bounds hold however the state is reached. */
final class BoundTable {
    static final int NO_MOVE = -1;

    // These masks select fields in the low 32 bits of a state's second long. The high 32 bits hold the state's best
    // move.
    private static final long HEIGHT = 0xFFF;
    private static final long LOWER_NEEDS_NO_RESULT = 1 << 12;
    private static final long UPPER_NEEDS_NO_RESULT = 1 << 13;
    private static final long ON_PATH = 1 << 14;
    private static final int MEMO_SHIFT = 16;
    private static final long MEMO = 0xFFFFL << MEMO_SHIFT;

    private final SearchControl control;
    private final StateTable states;

    /**
     * Each state has two longs. The first has Black's lower bound in its high 32 bits, and the upper bound in its low
     * 32 bits.
     */
    private final PagedLongs words;

    BoundTable(SearchControl control) {
        this.control = control;
        this.states = new StateTable(control);
        this.words = new PagedLongs(control);
    }

    int size() {
        return states.size();
    }

    /** Returns the state's number, or {@link StateTable#ABSENT} if it is not in the table. */
    int find(StateKey key) {
        return states.find(key);
    }

    int findOrAdd(StateKey key) {
        int state = states.find(key);
        if (state != StateTable.ABSENT) {
            return state;
        }
        control.countState();
        words.add((long) -GameValue.WIN << 32 | GameValue.WIN);
        words.add((long) NO_MOVE << 32);
        return states.add(key);
    }

    /** Returns the proved lower bound for the side with this {@link GameValue#sign}, from that side's point of view. */
    int assured(int state, int sign) {
        long bounds = words.get(2L * state);
        return sign > 0 ? (int) (bounds >> 32) : -(int) bounds;
    }

    boolean isExact(int state) {
        return assured(state, 1) == -assured(state, -1);
    }

    /**
     * Raises the side's proved lower bound in this state to {@code worth}.
     *
     * @param height the number of moves in the proof's longest line of play
     * @param needsNoResult whether the proof counts a game with no result as a draw
     */
    void assure(int state, int sign, int worth, int height, boolean needsNoResult) {
        long bounds = words.get(2L * state);
        words.set(
                2L * state,
                sign > 0
                        ? (long) worth << 32 | (bounds & 0xFFFFFFFFL)
                        : (bounds & -1L << 32) | Integer.toUnsignedLong(-worth));
        long flag = sign > 0 ? LOWER_NEEDS_NO_RESULT : UPPER_NEEDS_NO_RESULT;
        put(state, flag | HEIGHT, (needsNoResult ? flag : 0) | Math.min(height, HEIGHT));
    }

    boolean needsNoResult(int state, int sign) {
        return get(state, sign > 0 ? LOWER_NEEDS_NO_RESULT : UPPER_NEEDS_NO_RESULT) != 0;
    }

    int height(int state) {
        return (int) get(state, HEIGHT);
    }

    /** Returns the move by which the side to move gets its {@link #assured} value, or {@link #NO_MOVE}. */
    int move(int state) {
        return (int) (get(state, -1) >> 32);
    }

    void setMove(int state, int code) {
        put(state, -1L << 32, (long) code << 32);
    }

    boolean isOnPath(int state) {
        return get(state, ON_PATH) != 0;
    }

    void setOnPath(int state, boolean onPath) {
        put(state, ON_PATH, onPath ? ON_PATH : 0);
    }

    /**
     * Stores the low 16 bits of {@code memo} with the state, and returns whether they differ from those stored before.
     */
    boolean note(int state, int memo) {
        long bits = (long) memo << MEMO_SHIFT & MEMO;
        boolean fresh = get(state, MEMO) != bits;
        put(state, MEMO, bits);
        return fresh;
    }

    private long get(int state, long mask) {
        return words.get(2L * state + 1) & mask;
    }

    private void put(int state, long mask, long bits) {
        words.set(2L * state + 1, get(state, ~mask) | bits);
    }
}
