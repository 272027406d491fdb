package dolduk.search.solve;

import dolduk.board.Colour;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;
import dolduk.search.BreadthFirst;
import dolduk.search.Longs;
import dolduk.search.SearchControl;
import java.util.function.Predicate;

/** The states and moves that a breadth-first search has met. State 0 is where it began. */
final class GameGraph implements BreadthFirst.Listener {
    // The kinds of state.
    private static final int BLACK_TO_MOVE = 0;
    private static final int WHITE_TO_MOVE = 1;
    private static final int RESULT = 2;
    private static final int NO_RESULT = 3;

    private final Predicate<GameGraph> isEnough;

    /** Each state's {@link #label}. */
    private final Longs labels;

    /** Each move's code in the high half, and the state that it leads to in the low; in the order of the states that they leave. */
    private final Longs moves;

    /** Where the moves of each state begin. */
    private final Longs starts;

    private boolean complete;
    private long nextLook = 1000;

    /** @param isEnough asked each time that the graph has doubled */
    GameGraph(SearchControl control, Predicate<GameGraph> isEnough) {
        this.isEnough = isEnough;
        this.labels = new Longs(control);
        this.moves = new Longs(control);
        this.starts = new Longs(control);
    }

    /** What the graph needs to know of a state: its kind, and above that a finished game's value. It begins each key. */
    static long label(Engine engine, GameValue values) {
        Ending ending = engine.ending();
        if (ending == null) {
            return engine.side() == Colour.BLACK ? BLACK_TO_MOVE : WHITE_TO_MOVE;
        }
        return (long) values.of(ending) << 32 | (ending.kind() == Ending.Kind.NO_RESULT ? NO_RESULT : RESULT);
    }

    @Override
    public void state(long[] key) {
        labels.add(key[0]);
    }

    @Override
    public void move(int from, int move, int to) {
        while (starts.size() <= from) {
            starts.add(moves.size());
        }
        moves.add((long) move << 32 | to);
    }

    @Override
    public boolean hasEnough() {
        if (moves.size() < nextLook) {
            return false;
        }
        nextLook = 2 * moves.size();
        return isEnough.test(this);
    }

    /** Says that every state has had all its moves. */
    void complete() {
        while (starts.size() <= size()) {
            starts.add(moves.size());
        }
        complete = true;
    }

    boolean isComplete() {
        return complete;
    }

    int size() {
        return (int) labels.size();
    }

    /** Whether the game goes on there, and some of its moves may be missing. It then counts as having none. */
    boolean isFrontier(int state) {
        return state + 1 >= starts.size() && (int) labels.get(state) < RESULT;
    }

    long firstMove(int state) {
        return state + 1 < starts.size() ? starts.get(state) : 0;
    }

    long endOfMoves(int state) {
        return state + 1 < starts.size() ? starts.get(state + 1L) : 0;
    }

    int code(long move) {
        return (int) (moves.get(move) >> 32);
    }

    int destination(long move) {
        return (int) moves.get(move);
    }

    /** Whether the game is over there, or no move is legal. */
    boolean isLeaf(int state) {
        return !isFrontier(state) && firstMove(state) == endOfMoves(state);
    }

    boolean hasResult(int state) {
        return (int) labels.get(state) == RESULT;
    }

    /** A leaf's value. */
    int value(int state) {
        return (int) (labels.get(state) >> 32);
    }

    /** The {@link GameValue#sign} of the side to move. */
    int sign(int state) {
        return (int) labels.get(state) == BLACK_TO_MOVE ? 1 : -1;
    }
}
