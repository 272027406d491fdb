package dolduk.diagnostic;

import dolduk.diagnostic.Diagnostic.Severity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects the messages of one pass. A place gets each severity once: the first message names the cause. */
public final class Diagnostics {
    private final List<Diagnostic> found = new ArrayList<>();
    private final Set<String> places = new HashSet<>();
    private int errors;

    public void error(Span span, String message, String mend) {
        add(Diagnostic.error(span, message, mend));
    }

    public void warning(Span span, String message, String mend) {
        add(new Diagnostic(Severity.WARNING, span, message, mend));
    }

    public void note(Span span, String message) {
        add(new Diagnostic(Severity.NOTE, span, message, ""));
    }

    public void add(Diagnostic diagnostic) {
        Span span = diagnostic.span();
        if (places.add(diagnostic.severity().name() + span.start() + "-" + span.end())) {
            found.add(diagnostic);
            errors += diagnostic.severity() == Severity.ERROR ? 1 : 0;
        }
    }

    public boolean hasErrors() {
        return errors > 0;
    }

    public List<Diagnostic> inSourceOrder() {
        List<Diagnostic> sorted = new ArrayList<>(found);
        if (sorted.size() > 1) {
            sorted.sort((a, b) -> Integer.compare(a.span().start(), b.span().start()));
        }
        return List.copyOf(sorted);
    }
}
