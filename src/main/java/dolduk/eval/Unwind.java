package dolduk.eval;

/** Leaves a turn from inside an expression, where there is no flow signal to return. */
final class Unwind extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Whether the turn must be run again on a {@link DeepThread}; otherwise a procedure has ended it. */
    final boolean needsDeepStack;

    Unwind(boolean needsDeepStack) {
        super(null, null, false, false);
        this.needsDeepStack = needsDeepStack;
    }
}
