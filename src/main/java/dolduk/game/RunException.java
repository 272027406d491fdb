package dolduk.game;

import dolduk.Internal;
import dolduk.diagnostic.Diagnostic;

/**
 * This exception is thrown when a program has a run-time error, or exceeds a limit, during a turn. The turn has been
 * rolled back, and the game can go on.
 */
public final class RunException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    @Internal
    public RunException(Diagnostic diagnostic) {
        super(diagnostic.toString());
        this.diagnostic = diagnostic;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
