package dolduk.diagnostic;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.TerminalText.width;
import static dolduk.diagnostic.text.Messages.tr;

import org.jspecify.annotations.Nullable;

/** Lays a message out as a compiler does: the place, the cause, the underlined text and the mend. There is no final newline. */
public final class Renderer {
    private Renderer() {}

    public static String render(Diagnostic diagnostic, Ink ink) {
        return render(Problem.of(diagnostic), ink);
    }

    public static String render(Problem problem, Ink ink) {
        String painted = switch (problem.severity()) {
            case ERROR -> ink.red(tr("error") + ":");
            case WARNING -> ink.yellow(tr("warning") + ":");
            case NOTE -> ink.cyan(tr("note") + ":");
        };
        Excerpt excerpt = problem.excerpt();
        return (problem.place().isEmpty() ? "" : ink.bold(printable(problem.place() + ":")) + " ")
                + painted + " " + printable(problem.message())
                + (excerpt == null ? "" : "\n" + underline(excerpt, ink))
                + (problem.mend().isEmpty() ? "" : "\n" + gutter(excerpt) + " = " + printable(problem.mend()));
    }

    /** The span's first line with its number, and a line of carets under the span. */
    public static String underline(Span span, Ink ink) {
        return underline(Excerpt.of(span), ink);
    }

    private static String underline(Excerpt excerpt, Ink ink) {
        String before = printable(excerpt.before());
        String fault = printable(excerpt.fault());
        String gutter = gutter(excerpt);
        String number = String.valueOf(excerpt.line());
        return ink.faint(gutter.substring(number.length()) + number + " | ") + before + fault
                + printable(excerpt.after()) + "\n" + ink.faint(gutter + " | ") + " ".repeat(width(before))
                + ink.green("^".repeat(Math.max(1, width(fault))));
    }

    private static String gutter(@Nullable Excerpt excerpt) {
        return " "
                .repeat(
                        excerpt == null
                                ? 4
                                : Math.max(4, String.valueOf(excerpt.line()).length()));
    }
}
