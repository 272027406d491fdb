package dolduk.runtime.interpreter.state;

/** Leaves a turn from inside an expression, where there is no flow signal to return. */
public final class Unwind extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Reason {
        /** A procedure has ended the turn. */
        TURN_OVER,
        /** The turn must be run again on a {@link DeepThread}. */
        NEEDS_DEEP_STACK,
        /** It is so near the limit on calls that only the literal plan, which inlines none, can say whether it passes. */
        NEEDS_LITERAL_PLAN
    }

    public final Reason reason;

    public Unwind(Reason reason) {
        super(null, null, false, false);
        this.reason = reason;
    }
}
