package dolduk.diagnostic;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostic.Severity;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong with what a user gave: a file, a place in one, or a request.
 *
 * @param file empty if it lies in no file
 * @param hint how to put it right; empty when there is nothing to suggest
 */
public record Problem(
        Severity severity, String file, @Nullable Excerpt excerpt, String message, String hint) {
    /** The characters of a record that are kept on either side of a fault. A whole game may stand on one line. */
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

    /** A wrongly detected encoding shows up as a fault among garbled characters, so the hint then names the encoding. */
    private static Problem at(Severity severity, Span span, Excerpt excerpt, String message, String hint) {
        String encoding = span.source().detectedEncoding();
        boolean mayBeGarbled = !encoding.isEmpty()
                && (excerpt.before() + excerpt.fault() + excerpt.after())
                        .chars()
                        .anyMatch(c -> c == 0 || c == '\uFFFD' || (c > 0x7F && !encoding.startsWith("UTF")));
        String advice = mayBeGarbled
                ? (hint.isEmpty() ? "" : hint + "; ")
                        + tr("the file was read as {0}: if that is wrong, name its encoding with --encoding", encoding)
                : hint;
        return new Problem(severity, span.source().name(), excerpt, message, advice);
    }

    /** An error about a file as a whole. */
    public static Problem error(String file, String message, String hint) {
        return new Problem(Severity.ERROR, file, null, message, hint);
    }

    /** A warning about a file as a whole. */
    public static Problem warning(String file, String message, String hint) {
        return new Problem(Severity.WARNING, file, null, message, hint);
    }

    /** A file's text in quotes, cut short, to stand in a message. */
    public static String quote(String text) {
        return "'" + TerminalText.cut(text, 24) + "'";
    }

    /** This problem, under that name if it lies in no file. */
    public Problem orIn(String name) {
        return file.isEmpty() ? new Problem(severity, name, excerpt, message, hint) : this;
    }

    /** {@code file:line:column}, as far as those are known. */
    public String place() {
        return excerpt == null ? file : file + ":" + excerpt.line() + ":" + excerpt.column();
    }

    /** The place and the cause on one line, safe to print. */
    public String summary() {
        return printable(place().isEmpty() ? message : place() + ": " + message);
    }

    @Override
    public String toString() {
        return Renderer.render(this, TextStyle.PLAIN);
    }
}
