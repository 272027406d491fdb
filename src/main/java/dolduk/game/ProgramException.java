package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Source;
import dolduk.lang.syntax.Parser;
import dolduk.runtime.engine.DeepThread;
import java.util.List;
import java.util.stream.Collectors;

/** A program has errors, and cannot run. */
public final class ProgramException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A text with fewer wrong lines than this gets all its messages. */
    private static final int FEWEST_WRONG_LINES = 10;

    private final transient List<Diagnostic> diagnostics;

    ProgramException(List<Diagnostic> diagnostics) {
        this.diagnostics = diagnostics;
    }

    /**
     * Returns this exception, unless most lines of a long text cannot even be parsed. Then it returns one whose only error says
     * that the text is no program.
     */
    @Internal
    public ProgramException condensed(Source source) {
        Diagnostics syntax = new Diagnostics();
        DeepThread.call(() -> Parser.parse(source, syntax));
        List<Diagnostic> errors = syntax.inSourceOrder().stream()
                .filter(each -> each.severity() == Diagnostic.Severity.ERROR)
                .toList();
        long wrong = errors.stream().map(each -> each.span().line()).distinct().count();
        long written = source.text()
                .lines()
                .filter(line -> !line.matches("[\\s\\p{Z}\\u200B{}]*+(#.*)?"))
                .count();
        if (wrong < FEWEST_WRONG_LINES || 2 * wrong <= Math.min(written, Diagnostics.MOST)) {
            return this;
        }
        Diagnostic first = errors.get(0);
        return new ProgramException(List.of(Diagnostic.error(
                first.span(),
                tr("this does not look like a Dolduk program: most of its lines cannot be read"),
                tr("the first error: {0}", first.message()) + (first.mend().isEmpty() ? "" : "; " + first.mend()))));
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
