package dolduk.debug.trace;

/**
 * What a call frame is doing when the debugger stops. A {@code rif} is a repeating {@code if}, which tests each value
 * of its variables. A {@code get} reads one part of a move.
 */
public enum StopKind {
    /** A statement or a label is about to run, or a {@code rif} is about to test one value. */
    STATEMENT,
    /** A {@code rif} has no value to try. */
    NO_VALUE,
    /**
     * A {@code get} that continues a move, written {@code then get}, is about to read the move's next part, such as the
     * target of {@code B2-B3}.
     */
    RECEIVING,
    /**
     * The program has reached a {@code get} at which no move is legal, and is about to jump to the label for that case.
     */
    STUCK,
    /** The frame's statement has called a procedure, which has not yet returned. */
    CALLING,
    RETURNING,
    /** The turn has been refused, and is not yet rolled back. */
    REFUSED,
    /** The turn has met a run-time error, and is not yet rolled back. */
    FAILED,
    /** The program is between turns, waiting at a {@code get}. */
    WAITING,
    OVER,
    /** The program has not completed turn 0, which runs from its start to its first {@code get}. */
    UNSTARTED
}
