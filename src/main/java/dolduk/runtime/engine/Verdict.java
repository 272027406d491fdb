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
    /** A part of the move (a point or a word) is not among those that the waiting {@code get} accepts. */
    NOT_OFFERED,
    /** The move had no more parts, but the program was waiting for another part at a {@code then get}. */
    INCOMPLETE,
    /** The program had a complete move while some of the given parts were still left. */
    TOO_LONG,
    // This verdict and the following ones are given before any of the program runs.
    OFF_BOARD,
    OCCUPIED,
    NO_PASSING,
    GAME_OVER
}
