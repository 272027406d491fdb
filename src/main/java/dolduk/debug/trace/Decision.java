package dolduk.debug.trace;

import dolduk.lang.ir.Step;
import java.util.List;

/** The outcome of an {@code if}, or of one value of a {@code rif}, with the values that settled it. */
public record Decision(Step step, boolean holds, Evidence evidence) {
    /** The letters that it found, then the parts of the condition. */
    public List<Value> values() {
        return evidence.values();
    }
}
