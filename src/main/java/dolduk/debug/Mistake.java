package dolduk.debug;

import dolduk.diagnostic.Diagnostic;
import java.util.List;

/** Something asked of the debugger cannot be done. Nothing has changed. */
public final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String mend;
    private final transient List<Diagnostic> diagnostics;

    /** @param mend how to put it right; empty when there is nothing to suggest */
    public Mistake(String message, String mend) {
        super(message, null, false, false);
        this.mend = mend;
        this.diagnostics = List.of();
    }

    public Mistake(List<Diagnostic> diagnostics) {
        super(diagnostics.get(0).message(), null, false, false);
        this.mend = diagnostics.get(0).mend();
        this.diagnostics = diagnostics;
    }

    public String mend() {
        return mend;
    }

    /** Empty unless the mistake has a place in some text. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }
}
