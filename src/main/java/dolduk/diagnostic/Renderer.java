package dolduk.diagnostic;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.TerminalText.width;

/** Lays a diagnostic out as a compiler does. The result has no final newline. */
public final class Renderer {
    /** Characters shown before and from the start of the span; the rest of a long line is cut. */
    private static final int BEFORE = 80;

    private static final int AFTER = 100;

    private Renderer() {}

    public static String render(Diagnostic diagnostic, Ink ink) {
        String label = diagnostic.severity() + ":";
        String painted = switch (diagnostic.severity()) {
            case ERROR -> ink.red(label);
            case WARNING -> ink.yellow(label);
            case NOTE -> ink.cyan(label);
        };
        String text = ink.bold(printable(diagnostic.span() + ":")) + " " + painted + " "
                + printable(diagnostic.message()) + "\n" + underline(diagnostic.span(), ink);
        return diagnostic.mend().isEmpty()
                ? text
                : text + "\n" + gutter(diagnostic.span()) + " = " + printable(diagnostic.mend());
    }

    /** The span's first line with its number, and a line of carets under the span. */
    public static String underline(Span span, Ink ink) {
        String line = span.source().line(span.line());
        int start = span.start() - span.source().lineStart(span.line());
        int from = Math.max(0, start - BEFORE);
        int to = Math.min(line.length(), start + AFTER);
        int end = Math.min(to, start + span.end() - span.start());
        String before = printable((from > 0 ? "…" : "") + line.substring(from, start));
        String rest = printable(line.substring(start, to) + (to < line.length() ? "…" : ""));
        String carets = "^".repeat(Math.max(1, width(printable(line.substring(start, end)))));
        String gutter = gutter(span);
        String number = String.valueOf(span.line());
        return ink.faint(gutter.substring(number.length()) + number + " | ") + before + rest + "\n"
                + ink.faint(gutter + " | ") + " ".repeat(width(before)) + ink.green(carets);
    }

    private static String gutter(Span span) {
        return " ".repeat(Math.max(4, String.valueOf(span.line()).length()));
    }
}
