package dolduk.runtime.engine;

/**
 * Plays random legal moves. Unlike {@link Engine#play}, it does not look ahead after a move to see whether the next
 * side has a legal move, since the next call of {@link #play} finds that out anyway. So the caller must call
 * {@link #settle} when {@link #play} returns false, and before it evaluates a game that it has stopped early.
 *
 * <p>A {@code get} is the statement with which a rule program waits for a move, or for one part of it.
 */
public interface RandomMoves {
    /**
     * These ways of drawing a move differ only where a move has several parts, such as a piece and then its
     * destination.
     */
    enum Draw {
        /** Every legal move has the same chance. */
        EVEN,
        /**
         * Each part of the move is drawn in turn, with the same chance for every choice that leads to a legal move.
         * This is many times faster than {@link #EVEN}.
         */
        BY_PARTS
    }

    /**
     * Call this at the start of each random game, so that its moves depend only on the state and the random numbers.
     */
    void restart();

    /**
     * Plays one move for the side to move, which {@link Engine#undo} can take back. Returns false if no move is legal.
     */
    boolean play(SplitMix random);

    /**
     * If no move is legal, runs the program on from the label that the waiting {@code get} names after {@code stuck},
     * if it names one. Returns whether it did so. Any changes, and any error thrown here, belong to the move that was
     * played last, so one {@link Engine#undo} takes back both the move and the changes.
     */
    boolean settle();

    /** Returns the {@link Engine#code code} of the move that was played last, or that has just thrown an error. */
    int code();
}
