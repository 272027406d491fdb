package dolduk.game;

import dolduk.diagnostic.Diagnostic;
import java.util.List;
import java.util.stream.Collectors;

/** This exception is thrown when a program has errors and so cannot run. */
public final class ProgramException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Diagnostic> diagnostics;

    ProgramException(List<Diagnostic> diagnostics) {
        this.diagnostics = diagnostics;
    }

    /** Returns the errors, with any warnings and notes, in source order. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    @Override
    public String getMessage() {
        return diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n"));
    }
}
