package dolduk.runtime.engine;

/**
 * Gives the program's advice on an engine's game. Call it only while the engine waits for a move. Advice leaves the
 * state as it was, and throws {@link RunError} if the program fails in it.
 */
public interface Adviser {
    /** Says how soon a move deserves to be tried. */
    enum Priority {
        URGENT,
        ORDINARY,
        POINTLESS
    }

    /** Returns Black's {@code worth} less White's. */
    long blacksLead();

    /**
     * Returns the priority of each coded move for that side. A move is pointless or urgent if one of its points is. In a
     * program that names pointless points, the pass is pointless while there is any other move that is not.
     */
    Priority[] priorities(int[] codes, boolean black);

    /** Returns a new player of random moves, which tries urgent points first and pointless ones last. */
    RandomMoves randomMoves();
}
