package dolduk.diagnostic;

import static dolduk.diagnostic.text.Messages.tr;

/** Quotes a piece of a program inside a message. */
public final class Quotation {
    private static final int LONGEST = 40;

    private Quotation() {}

    /** Returns the span's text on one line, or the word "this" if the text is long. */
    public static String of(Span span) {
        return of(span, tr("this"));
    }

    /** Returns the span's text on one line, or {@code ifLong} if the text is long. */
    public static String of(Span span, String ifLong) {
        String text = span.oneLine();
        return text.length() > LONGEST ? ifLong : text;
    }
}
