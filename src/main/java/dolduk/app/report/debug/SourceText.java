package dolduk.app.report.debug;

import dolduk.diagnostic.Span;
import dolduk.diagnostic.TerminalText;
import dolduk.lang.ir.Step;

/** Quotes pieces of a program on one line, in a form that is safe to print on a terminal. */
public final class SourceText {
    private SourceText() {}

    /** Returns the span's text, without the comments between its lines. */
    public static String of(Span span) {
        String text = TerminalText.printable(span.oneLine());
        return balanced(balanced(text, '{', '}'), '(', ')');
    }

    /**
     * Returns a branch's condition without its brackets, a {@code refuse} without its message, or any other statement
     * as written.
     */
    public static String of(Step step) {
        if (step.action() == Step.Action.REFUSE) {
            return "refuse";
        } else if (step.action() == Step.Action.GOTO) {
            return "goto " + step.label().name();
        }
        String text = of(step.span());
        return step.action().branches()
                ? text.substring(text.indexOf('<') + 1, text.length() - 1).strip()
                : text;
    }

    /** Puts back the grouping brackets that an expression's span leaves out at its two ends. */
    private static String balanced(String text, char open, char close) {
        int depth = 0;
        int lowest = 0;
        boolean quoted = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            quoted ^= c == '"';
            depth += quoted ? 0 : c == open ? 1 : c == close ? -1 : 0;
            lowest = Math.min(lowest, depth);
        }
        return String.valueOf(open).repeat(-lowest)
                + text
                + String.valueOf(close).repeat(depth - lowest);
    }

    /** Returns the first line of a text that the user typed, with an ellipsis if there are more lines. */
    static String firstLine(String entry) {
        int end = entry.strip().indexOf('\n');
        return end < 0 ? entry.strip() : entry.strip().substring(0, end) + " …";
    }
}
