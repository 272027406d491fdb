package dolduk.debug.step;

/** How far to run forwards. Breakpoints, watches, refusals and errors may end any run sooner. */
public enum StepMode {
    /** To the next stop, into calls too. */
    STEP,
    /** To the next stop that is not in a deeper call. */
    NEXT,
    /** Until the call returns; in the main statements, to the end of the turn. */
    FINISH,
    /** The same, and then one step more, into the caller. */
    OUT,
    /** To the next {@code goto} that is taken, a word's and {@code stuck}'s included. */
    JUMP,
    /** To the wait for the next move. */
    TURN,
    /** Through all the queued moves. */
    CONTINUE
}
