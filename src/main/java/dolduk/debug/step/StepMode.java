package dolduk.debug.step;

/**
 * How far to run forwards. Breakpoints, watches, refusals and errors may end any run sooner. A "stop" is a place where
 * the debugger can pause, such as a statement.
 */
public enum StepMode {
    /** Runs to the next stop, entering calls. */
    STEP,
    /**
     * Runs to the next stop that is not in a deeper call. At a {@code rif} (an {@code if} that loops over values) it
     * pauses before the first test of the condition, and not before the later tests.
     */
    NEXT,
    /** Runs to a later line of the current call, or until the call is about to return. At a loop's last line, it leaves the loop. */
    UNTIL,
    /** Runs until the current call is about to return. Outside any procedure, it runs until the turn ends. */
    FINISH,
    /** Runs until the call has returned to its caller. */
    OUT,
    /**
     * Runs to the next jump that is taken, whether by a {@code goto} or by a {@code get} (the statement that reads a
     * move).
     */
    JUMP,
    /** Runs until the program waits for the next move. */
    TURN,
    /** Runs through all the queued moves. */
    CONTINUE
}
