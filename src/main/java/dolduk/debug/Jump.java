package dolduk.debug;

import org.jspecify.annotations.Nullable;

/**
 * One transfer of control.
 *
 * @param depth how many calls are under way round it
 * @param target the label, or the call with its arguments and, on its return, its value
 * @param cause the condition whose block it stands in; failing that, the last one that could have led elsewhere
 */
public record Jump(
        Kind kind,
        int turn,
        int line,
        int depth,
        String target,
        @Nullable Decision cause) {
    private static final int DEEPEST_INDENT = 12;

    public enum Kind {
        GOTO("goto"),
        /** The {@code else goto} of a {@code get}. */
        PASS("pass, so goto"),
        FALL("fall into"),
        CALL("call"),
        RETURN("return from");

        private final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    /** The line of a trace. */
    @Override
    public String toString() {
        return "turn " + turn + ", line " + line + ": " + "  ".repeat(Math.min(depth, DEEPEST_INDENT)) + kind.words
                + " " + target
                + (cause == null ? "" : ", as " + (cause.line() == line ? "" : "line " + cause.line() + " ") + cause);
    }
}
