package dolduk.debug.trace;

import dolduk.lang.ir.Step;
import java.util.List;

/**
 * The outcome of an {@code if}, or of one iteration of a {@code rif} (a repeating {@code if}), with the values that
 * determined it.
 */
public record Decision(Step step, boolean holds, Evidence evidence) {
    /**
     * Returns the values of the search letters (the condition's loop variables), followed by the values of its
     * subexpressions.
     */
    public List<Value> values() {
        return evidence.values();
    }
}
