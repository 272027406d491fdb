package dolduk.debug;

import dolduk.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one frame stands.
 *
 * @param span the statement; null before the start and after the end
 * @param pass 1 or 2 in a {@code (p/q)} statement, else 0
 * @param within the call with its arguments; in the main statements the latest label above, or empty
 * @param letters the letters that have a value, as in {@code i = 2 {E5}}
 * @param locals the parameters and locals, with their values
 * @param detail the value being returned, or the reason for a refusal
 */
public record Place(
        Kind kind,
        int depth,
        @Nullable Span span,
        int pass,
        String within,
        List<String> letters,
        List<String> locals,
        String detail) {

    public enum Kind {
        /** A statement or a label is next; for a {@code rif}, its test of one value. */
        STATEMENT,
        /** A {@code rif} has no value to try. */
        NO_VALUE,
        /** The statement is under way, and has called a procedure. */
        CALLING,
        RETURNING,
        /** The turn has been refused, and is not yet rolled back. */
        REFUSED,
        /** The turn has met a run-time error, and is not yet rolled back. */
        FAILED,
        /** Between turns, at a {@code get}. */
        WAITING,
        OVER,
        /** The program has not got through turn 0. */
        UNSTARTED
    }
}
