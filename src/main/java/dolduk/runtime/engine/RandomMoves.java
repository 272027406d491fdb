package dolduk.runtime.engine;

/**
 * Plays random legal moves. Unlike {@link Engine#play}, it does not look ahead after a move to see whether the next side is
 * stuck, since the next draw shows that at no cost. So the caller must call {@link #settle} when a draw fails, and before it
 * judges a game that it cuts short.
 */
public interface RandomMoves {
    /** The two draws differ only where a move has several parts. */
    enum Draw {
        /** Every legal move has the same chance. */
        EVEN,
        /** At each get, every part that leads to a legal move has the same chance. This is many times faster. */
        BY_PARTS
    }

    /**
     * Call this at the start of each random game, so that its moves depend only on the state and the random numbers.
     */
    void restart();

    /** Plays one move for the side to move, which leaves a checkpoint. Returns false if no move is legal. */
    boolean play(SplitMix random);

    /**
     * Follows the waiting get's {@code stuck} label if no move is legal, and tells whether it did. The changes join the latest
     * checkpoint. An error that it throws belongs to the move that was played last.
     */
    boolean settle();

    /** Returns the {@link Engine#code code} of the move that was played last, or that has just thrown an error. */
    int code();
}
