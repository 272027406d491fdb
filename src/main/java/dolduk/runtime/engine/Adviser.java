package dolduk.runtime.engine;

/**
 * Evaluates the program's {@code advise} declarations, which guide the computer player, in an engine's game. Call it
 * only while the engine waits for a move. Its methods leave the game as it was, and throw {@link Failed} if a
 * declaration has a run-time error.
 */
public interface Adviser {
    /** This carries a run-time error that occurred in an {@code advise} declaration, so no move is to blame for it. */
    final class Failed extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final RunError error;

        public Failed(RunError error) {
            super(error);
            this.error = error;
        }

        public RunError error() {
            return error;
        }
    }

    /** Says how soon a move deserves to be tried. */
    enum Priority {
        URGENT,
        ORDINARY,
        POINTLESS
    }

    /**
     * Returns how far Black is ahead: the sum of the {@code advise worth} declarations, which rate the position,
     * evaluated for Black, minus the same sum for White.
     */
    long blacksLead();

    /**
     * Returns the priority of each move, given by its {@link Engine#code code}, for that side. A move is pointless if
     * the advice calls any of its points pointless, and otherwise urgent if it calls any of them urgent. If the program
     * has an {@code advise pointless} declaration, the pass counts as pointless whenever some other move is not
     * pointless.
     */
    Priority[] priorities(int[] codes, boolean black);

    /** Returns a new player of random moves, which tries urgent points first and pointless ones last. */
    RandomMoves randomMoves();
}
