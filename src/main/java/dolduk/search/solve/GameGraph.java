package dolduk.search.solve;

import dolduk.board.Colour;
import dolduk.runtime.engine.Ending;
import dolduk.search.BreadthFirst;
import dolduk.search.PagedLongs;
import dolduk.search.SearchControl;
import dolduk.search.Walker;
import java.util.function.Predicate;

/** A graph of the states and moves that a breadth-first search has found. State 0 is where the search began. */
final class GameGraph implements BreadthFirst.Listener {
    // A state's label has one of these kinds in its low 32 bits.
    private static final int BLACK_TO_MOVE = 0;
    private static final int WHITE_TO_MOVE = 1;
    private static final int RESULT = 2;
    private static final int NO_RESULT = 3;

    private final Predicate<GameGraph> isEnough;

    /** This list holds each state's {@link #label}. */
    private final PagedLongs labels;

    /**
     * Each move has its code in the high 32 bits, and the state that it leads to in the low 32 bits. Moves are sorted
     * by the state that they start from.
     */
    private final PagedLongs moves;

    /** This list holds, for each state, the index of its first move in {@code moves}. */
    private final PagedLongs starts;

    private boolean complete;
    private long nextLook = 1000;

    /**
     * Creates an empty graph. Each time that the number of its moves doubles, it asks {@code isEnough} whether the
     * search may end.
     */
    GameGraph(SearchControl control, Predicate<GameGraph> isEnough) {
        this.isEnough = isEnough;
        this.labels = new PagedLongs(control);
        this.moves = new PagedLongs(control);
        this.starts = new PagedLongs(control);
    }

    /**
     * Returns the long that must begin each state's key. It has the state's kind in the low 32 bits and, if the game is
     * over, its value in the high 32 bits.
     */
    static long label(Walker walker, GameValue values) {
        Ending ending = walker.ending();
        if (ending == null) {
            return walker.engine().side() == Colour.BLACK ? BLACK_TO_MOVE : WHITE_TO_MOVE;
        }
        return (long) values.of(ending) << 32 | (ending.isUndecided() ? NO_RESULT : RESULT);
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

    /** Records that the search has expanded every state. */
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

    /**
     * Returns whether the game goes on in that state but its moves may not all be known. Such a state is treated as
     * having no moves.
     */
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

    /** Returns whether the game is over in that state, or no move is legal. */
    boolean isLeaf(int state) {
        return !isFrontier(state) && firstMove(state) == endOfMoves(state);
    }

    boolean hasResult(int state) {
        return (int) labels.get(state) == RESULT;
    }

    /** Returns a leaf's {@link GameValue}. */
    int value(int state) {
        return (int) (labels.get(state) >> 32);
    }

    /** Returns the {@link GameValue#sign} of the side to move. */
    int sign(int state) {
        return (int) labels.get(state) == BLACK_TO_MOVE ? 1 : -1;
    }
}
