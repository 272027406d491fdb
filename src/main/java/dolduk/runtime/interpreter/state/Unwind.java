package dolduk.runtime.interpreter.state;

/**
 * This exception abandons a turn from inside an expression. A statement would return a signal instead, but an
 * expression can return only its value.
 */
public final class Unwind extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Reason {
        /** A procedure has ended the turn. */
        TURN_OVER,
        /** The turn must be run again on a {@link DeepThread}. */
        NEEDS_DEEP_STACK,
        /**
         * The calls are nested almost to the limit. Only the unoptimised code, which inlines no call, can tell whether
         * they exceed that limit, so the turn must be run again on that code.
         */
        NEEDS_LITERAL_PLAN
    }

    public final Reason reason;

    public Unwind(Reason reason) {
        super(null, null, false, false);
        this.reason = reason;
    }
}
