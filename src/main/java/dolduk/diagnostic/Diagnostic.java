package dolduk.diagnostic;

import dolduk.Internal;
import java.util.Locale;

/**
 * A message about a place in a text.
 *
 * @param mend a hint on how to correct the mistake, or an empty text if there is nothing to suggest
 */
public record Diagnostic(Severity severity, Span span, String message, String mend) {
    /** An error stops a program from running; the others do not. */
    public enum Severity {
        ERROR,
        WARNING,
        NOTE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Internal
    public static Diagnostic error(Span span, String message, String mend) {
        return new Diagnostic(Severity.ERROR, span, message, mend);
    }

    /** Renders the place, the cause, the underlined source line and the hint, as the command line prints them. */
    @Override
    public String toString() {
        return Renderer.render(this, TextStyle.PLAIN);
    }
}
