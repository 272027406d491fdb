package dolduk.search.mcts;

/** A proof encodes a move's proved result as an int, which is greater the better it is for the side that moves. */
final class Proof {
    static final int UNKNOWN = Short.MIN_VALUE;
    static final int DRAW = 0;

    /**
     * The proof of a move that wins at once. A slower win is one less for each further move that it takes. A loss is
     * the negation of the opponent's win.
     */
    static final int WIN = Short.MAX_VALUE;

    private Proof() {}

    static boolean isWin(int proof) {
        return proof > DRAW;
    }

    /** Returns the proof of the same result, reached one move later. */
    static int delayed(int proof) {
        return proof - Integer.signum(proof);
    }

    /** Returns Black's reward (2 for a win, 1 for a draw, 0 for a loss) for a proof that belongs to the given side. */
    static int reward(int proof, boolean black) {
        return 1 + Integer.signum(black ? proof : -proof);
    }
}
