package dolduk.runtime.engine;

/** What came of offering a move. */
public enum Verdict {
    ACCEPTED,
    /** The program reached {@code refuse}. */
    REFUSED,
    /** A point was played, and the program stopped with the board just as it was. */
    UNCHANGED,
    /** A part is not one that the waiting {@code get} takes. */
    NOT_OFFERED,
    /** The parts ran out at a {@code then get}. */
    INCOMPLETE,
    /** The move was complete before its last part. */
    TOO_LONG,
    // The rest are refused before the turn starts.
    OFF_BOARD,
    OCCUPIED,
    NO_PASSING,
    GAME_OVER
}
