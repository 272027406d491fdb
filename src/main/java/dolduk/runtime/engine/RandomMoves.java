package dolduk.runtime.engine;

/** Plays moves that are uniform among the legal ones. */
public interface RandomMoves {
    /** Call wherever a random game begins. Its moves then depend only on the state and on the random numbers. */
    void restart();

    /** Plays one move for the side to move, which leaves a checkpoint. False if none is legal. */
    boolean play(SplitMix random);

    /** The {@link Engine#code code} of the move that was played last, or whose try has just failed. */
    int code();
}
