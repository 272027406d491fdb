package dolduk.diagnostic;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostic.Severity;
import org.jspecify.annotations.Nullable;

/**
 * An error or a warning about a user's request or file.
 *
 * @param file the file's name, or empty if the problem concerns no file
 * @param hint how to correct the problem, or empty if there is nothing to suggest
 */
public record Problem(
        Severity severity, String file, @Nullable Excerpt excerpt, String message, String hint) {
    /**
     * An excerpt of a game record shows this many characters on each side of a fault, since a whole game may be on one
     * line.
     */
    public static final int CONTEXT = 40;

    public static Problem of(Diagnostic diagnostic) {
        Span span = diagnostic.span();
        return at(diagnostic.severity(), span, Excerpt.of(span), diagnostic.message(), diagnostic.mend());
    }

    public static Problem error(Span span, String message, String hint) {
        return at(Severity.ERROR, span, message, hint);
    }

    public static Problem warning(Span span, String message, String hint) {
        return at(Severity.WARNING, span, message, hint);
    }

    private static Problem at(Severity severity, Span span, String message, String hint) {
        int fault = Math.min(CONTEXT, span.end() - span.start());
        return at(severity, span, Excerpt.of(span, CONTEXT, fault + CONTEXT), message, hint);
    }

    /**
     * Makes a problem at a place in a file. If the excerpt suggests that the file's encoding was wrongly detected, the
     * hint names that encoding.
     */
    private static Problem at(Severity severity, Span span, Excerpt excerpt, String message, String hint) {
        String encoding = span.source().detectedEncoding();
        boolean mayBeGarbled = severity == Severity.ERROR
                && !encoding.isEmpty()
                && (excerpt.before() + excerpt.fault() + excerpt.after())
                        .chars()
                        .anyMatch(c -> c == 0 || c == '\uFFFD' || (c > 0x7F && !encoding.startsWith("UTF")));
        String advice = mayBeGarbled
                ? (hint.isEmpty() ? "" : hint + "; ")
                        + tr("the file was read as {0}: if that is wrong, name its encoding with --encoding", encoding)
                : hint;
        return new Problem(severity, span.source().name(), excerpt, message, advice);
    }

    /** Makes an error about a file as a whole. */
    public static Problem error(String file, String message, String hint) {
        return new Problem(Severity.ERROR, file, null, message, hint);
    }

    /** Makes a warning about a file as a whole. */
    public static Problem warning(String file, String message, String hint) {
        return new Problem(Severity.WARNING, file, null, message, hint);
    }

    /** Quotes a user's text for use in a message, and shortens it if it is long. */
    public static String quote(String text) {
        return "'" + TerminalText.cut(text, 24) + "'";
    }

    /** Returns this problem with {@code name} as its file, unless it already has a file. */
    public Problem orIn(String name) {
        return file.isEmpty() ? new Problem(severity, name, excerpt, message, hint) : this;
    }

    /** Returns {@code file:line:column}, or only the file if the problem has no position. */
    public String place() {
        return excerpt == null ? file : file + ":" + excerpt.line() + ":" + excerpt.column();
    }

    /** Returns the place and the message on one line, with no control characters. */
    public String summary() {
        return printable(place().isEmpty() ? message : place() + ": " + message);
    }

    @Override
    public String toString() {
        return Renderer.render(this, TextStyle.PLAIN);
    }
}
