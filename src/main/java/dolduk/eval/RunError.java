package dolduk.eval;

import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Span;

/** A program failed, or met a limit, while it ran. The turn has been rolled back by the time this leaves the machine. */
public final class RunError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    RunError(Span span, String message, String mend) {
        super(message, null, false, false);
        this.diagnostic = Diagnostic.error(span, message, mend);
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
