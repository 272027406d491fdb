package dolduk.debug.step;

/** How far to run forwards. Breakpoints, watches, refusals and errors may end any run sooner. */
public enum StepMode {
    /** Runs to the next stop, entering calls. */
    STEP,
    /** Runs to the next stop that is not in a deeper call. It stops at the condition of a {@code rif} only for the first value. */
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
