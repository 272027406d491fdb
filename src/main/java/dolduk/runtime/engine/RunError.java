package dolduk.runtime.engine;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Span;

/**
 * A program failed, or met a limit, while it ran. The turn has been rolled back by the time the engine's caller sees
 * the error.
 */
public final class RunError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        /**
         * The program did something invalid, such as a division by zero. Running the turn again would give the same
         * error.
         */
        FAULT,
        OUT_OF_STEPS,
        INTERRUPTED
    }

    private final Kind kind;
    private final transient Diagnostic diagnostic;

    public RunError(Span span, String message, String hint) {
        this(Kind.FAULT, span, message, hint);
    }

    public RunError(Kind kind, Span span, String message, String hint) {
        super(message, null, false, false);
        this.kind = kind;
        this.diagnostic = Diagnostic.error(span, message, hint);
    }

    public static RunError interrupted(Span span) {
        return new RunError(Kind.INTERRUPTED, span, tr("interrupted"), "");
    }

    public Kind kind() {
        return kind;
    }

    /** Tells whether the step limit or an interrupt stopped the turn, which might otherwise never have ended. */
    public boolean wasCutOff() {
        return kind != Kind.FAULT;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
