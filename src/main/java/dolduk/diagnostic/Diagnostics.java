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

/**
 * Collects the errors, warnings and notes about a program. Only the first message of each severity at a place is kept,
 * since later ones usually follow from it.
 */
public final class Diagnostics {
    /**
     * The limit on the errors that are kept, and separately on the other messages. Without it, a file that is not a
     * program could give a message for every word.
     */
    public static final int MOST = 500;

    private final List<Diagnostic> found = new ArrayList<>();
    private final Map<Source, Set<String>> places = new HashMap<>();
    private final IdentityHashMap<Diagnostic, Edit> fixes = new IdentityHashMap<>();
    private final Set<Source> abandoned = new HashSet<>();
    private int errors;
    private int others;

    public void error(Span span, String message, String hint) {
        add(Diagnostic.error(span, message, hint));
    }

    public void warning(Span span, String message, String hint) {
        add(new Diagnostic(Severity.WARNING, span, message, hint));
    }

    /** Adds an error together with the edit that carries out its hint. The edit is null if there is none. */
    public void error(Span span, String message, String hint, @Nullable Edit fix) {
        add(Diagnostic.error(span, message, hint), fix);
    }

    public void warning(Span span, String message, String hint, @Nullable Edit fix) {
        add(new Diagnostic(Severity.WARNING, span, message, hint), fix);
    }

    public void error(Span span, String message, Advice advice) {
        error(span, message, advice.hint(), advice.fix());
    }

    /**
     * Adds an error that makes the rest of its source meaningless, such as a block that is never closed. Existing
     * messages about later places in that source are dropped, and any further message about it is ignored.
     */
    public void lastError(Span span, String message, String hint) {
        found.removeIf(each ->
                each.span().source().equals(span.source()) && each.span().start() > span.start());
        error(span, message, hint);
        abandoned.add(span.source());
    }

    public void note(Span span, String message) {
        add(new Diagnostic(Severity.NOTE, span, message, ""));
    }

    public void add(Diagnostic diagnostic) {
        add(diagnostic, null);
    }

    public void add(Diagnostic diagnostic, @Nullable Edit fix) {
        Span span = diagnostic.span();
        Set<String> taken = places.computeIfAbsent(span.source(), source -> new HashSet<>());
        if (abandoned.contains(span.source())
                || !taken.add(diagnostic.severity().name() + span.start() + "-" + span.end())) {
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

    /** Whether there are so many messages that callers should skip costly hints, such as spelling suggestions. */
    public boolean isFlooded() {
        return errors + others > MOST / 10;
    }

    /** Returns the quick fix of each message that has one. */
    public Map<Diagnostic, Edit> fixes() {
        return Collections.unmodifiableMap(fixes);
    }

    public boolean hasErrors() {
        return errors > 0;
    }

    public List<Diagnostic> inSourceOrder() {
        return inOrderOf(List.of());
    }

    /** Returns the messages sorted by their source's place in the list, and then by their position in that source. */
    public List<Diagnostic> inOrderOf(List<Source> sources) {
        return found.stream()
                .sorted(Comparator.<Diagnostic>comparingInt(
                                each -> sources.indexOf(each.span().source()))
                        .thenComparingInt(each -> each.span().start()))
                .toList();
    }
}
