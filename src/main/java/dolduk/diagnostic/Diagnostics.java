package dolduk.diagnostic;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostic.Severity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the messages of one pass. A place gets each severity once: the first message names the cause. */
public final class Diagnostics {
    /** Errors, and other messages, that are kept. A file that is no program at all could give one for every word. */
    private static final int MOST = 500;

    private final List<Diagnostic> found = new ArrayList<>();
    private final Map<Source, Set<String>> places = new HashMap<>();
    private final IdentityHashMap<Diagnostic, Edit> fixes = new IdentityHashMap<>();
    private int errors;
    private int others;

    public void error(Span span, String message, String hint) {
        add(Diagnostic.error(span, message, hint));
    }

    public void warning(Span span, String message, String hint) {
        add(new Diagnostic(Severity.WARNING, span, message, hint));
    }

    /** The same, with the edit that carries out the hint; null if there is none. */
    public void error(Span span, String message, String hint, @Nullable Edit fix) {
        add(Diagnostic.error(span, message, hint), fix);
    }

    public void warning(Span span, String message, String hint, @Nullable Edit fix) {
        add(new Diagnostic(Severity.WARNING, span, message, hint), fix);
    }

    public void error(Span span, String message, Advice advice) {
        error(span, message, advice.hint(), advice.fix());
    }

    public void note(Span span, String message) {
        add(new Diagnostic(Severity.NOTE, span, message, ""));
    }

    public void add(Diagnostic diagnostic) {
        add(diagnostic, null);
    }

    public void add(Diagnostic diagnostic, @Nullable Edit fix) {
        Span span = diagnostic.span();
        Set<String> taken = places.get(span.source());
        if (taken == null) {
            taken = new HashSet<>();
            places.put(span.source(), taken);
        }
        if (!taken.add(diagnostic.severity().name() + span.start() + "-" + span.end())) {
            return;
        }
        int count = diagnostic.severity() == Severity.ERROR ? ++errors : ++others;
        if (count <= MOST) {
            found.add(diagnostic);
            if (fix != null) {
                fixes.put(diagnostic, fix);
            }
        } else if (count == MOST + 1) {
            String message = switch (diagnostic.severity()) {
                case ERROR -> tr("more than {0} errors: the rest are not shown", MOST);
                case WARNING -> tr("more than {0} warnings: the rest are not shown", MOST);
                case NOTE -> tr("more than {0} notes: the rest are not shown", MOST);
            };
            found.add(new Diagnostic(Severity.NOTE, span, message, ""));
        }
    }

    /** Whether so many messages have come that looking for a way to mend the next is not worth its time. */
    public boolean isFlooded() {
        return errors + others > MOST / 10;
    }

    /** For each message whose mend is one definite edit: that edit. */
    public Map<Diagnostic, Edit> fixes() {
        return Collections.unmodifiableMap(fixes);
    }

    public boolean hasErrors() {
        return errors > 0;
    }

    public List<Diagnostic> inSourceOrder() {
        return inOrderOf(List.of());
    }

    /** Source by source, and from top to bottom in each. */
    public List<Diagnostic> inOrderOf(List<Source> sources) {
        List<Diagnostic> sorted = new ArrayList<>(found);
        if (sorted.size() > 1) {
            sorted.sort(Comparator.<Diagnostic>comparingInt(
                            each -> sources.indexOf(each.span().source()))
                    .thenComparingInt(each -> each.span().start()));
        }
        return List.copyOf(sorted);
    }
}
