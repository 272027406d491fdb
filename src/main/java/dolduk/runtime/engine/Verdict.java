package dolduk.runtime.engine;

/** A verdict says whether a move was accepted, and if not, why. */
public enum Verdict {
    ACCEPTED,
    /** The program reached {@code refuse}. */
    REFUSED,
    /**
     * The move named a point, but the program ended with no result and left the board as it was, which counts as a
     * refusal.
     */
    UNCHANGED,
    /**
     * A point or a word (such as "swap") in the move is not among those that the program's waiting {@code get}
     * statement accepts.
     */
    NOT_OFFERED,
    /**
     * The move stopped short: the program was waiting for more of it, such as a piece's destination, at a
     * {@code then get}.
     */
    INCOMPLETE,
    /** The move went on, with further points or words, after the program had taken a complete move. */
    TOO_LONG,
    // This verdict and the following ones are given before any of the program runs.
    OFF_BOARD,
    OCCUPIED,
    NO_PASSING,
    GAME_OVER
}
