package dolduk.runtime.engine;

/** Plays random moves, giving every legal move the same chance. */
public interface RandomMoves {
    /**
     * Call this at the start of each random game, so that its moves depend only on the state and the random numbers.
     */
    void restart();

    /** Plays one move for the side to move, which leaves a checkpoint. Returns false if no move is legal. */
    boolean play(SplitMix random);

    /** Returns the {@link Engine#code code} of the move that was played last, or that has just thrown an error. */
    int code();
}
