package dolduk.runtime.engine;

/** A verdict says whether a move was accepted, and if not, why. */
public enum Verdict {
    ACCEPTED,
    /** The program reached {@code refuse}. */
    REFUSED,
    /** The move had a point, but the program ended with no result and left the board as it was. */
    UNCHANGED,
    /** A part is not one that the waiting {@code get} takes. */
    NOT_OFFERED,
    /** The move had no more parts, but the program was waiting for one at a {@code then get}. */
    INCOMPLETE,
    /** The move was complete before its last part. */
    TOO_LONG,
    // The remaining verdicts are given before any of the program runs.
    OFF_BOARD,
    OCCUPIED,
    NO_PASSING,
    GAME_OVER
}
