package dolduk.diagnostic;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.TerminalText.width;
import static dolduk.diagnostic.text.Messages.tr;

import org.jspecify.annotations.Nullable;

/** Lays a message out as a compiler does: the place, the cause, the underlined text and the hint. There is no final newline. */
public final class Renderer {
    private Renderer() {}

    public static String render(Diagnostic diagnostic, TextStyle style) {
        return render(Problem.of(diagnostic), style);
    }

    public static String render(Problem problem, TextStyle style) {
        String painted = switch (problem.severity()) {
            case ERROR -> style.red(tr("error") + ":");
            case WARNING -> style.yellow(tr("warning") + ":");
            case NOTE -> style.cyan(tr("note") + ":");
        };
        Excerpt excerpt = problem.excerpt();
        return (problem.place().isEmpty() ? "" : style.bold(printable(problem.place() + ":")) + " ")
                + painted + " " + printable(problem.message())
                + (excerpt == null ? "" : "\n" + underline(excerpt, style))
                + (problem.hint().isEmpty() ? "" : "\n" + gutter(excerpt) + " = " + printable(problem.hint()));
    }

    /** Renders the span's first line with its number, and a line of carets under the span. */
    public static String underline(Span span, TextStyle style) {
        return underline(Excerpt.of(span), style);
    }

    private static String underline(Excerpt excerpt, TextStyle style) {
        String before = printable(excerpt.before());
        String fault = printable(excerpt.fault());
        String gutter = gutter(excerpt);
        String number = String.valueOf(excerpt.line());
        return style.faint(gutter.substring(number.length()) + number + " | ") + before + fault
                + printable(excerpt.after()) + "\n" + style.faint(gutter + " | ") + " ".repeat(width(before))
                + style.green("^".repeat(Math.max(1, width(fault))));
    }

    private static String gutter(@Nullable Excerpt excerpt) {
        return " "
                .repeat(
                        excerpt == null
                                ? 4
                                : Math.max(4, String.valueOf(excerpt.line()).length()));
    }
}
