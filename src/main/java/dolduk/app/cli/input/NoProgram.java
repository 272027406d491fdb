package dolduk.app.cli.input;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.lang.syntax.Parser;
import dolduk.runtime.engine.DeepThread;
import java.util.List;

/** Recognises a text that is no program at all, so that it gets one error and not one for each line. */
final class NoProgram {
    /** A text with fewer faulty lines than this is treated as a program, and each of its errors is reported. */
    private static final int FEWEST_WRONG_LINES = 10;

    private NoProgram() {}

    /** Throws a {@link UserError} if most lines of the text cannot be parsed. */
    static void refuse(Source source) {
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
        if (wrong >= FEWEST_WRONG_LINES && 2 * wrong > Math.min(written, Diagnostics.MOST)) {
            Diagnostic first = errors.get(0);
            throw UserError.of(List.of(Diagnostic.error(
                    first.span(),
                    tr("this does not look like a Dolduk program: most of its lines cannot be read"),
                    tr("the first error: {0}", first.message())
                            + (first.mend().isEmpty() ? "" : "; " + first.mend()))));
        }
    }
}
