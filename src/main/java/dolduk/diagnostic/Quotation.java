package dolduk.diagnostic;

import static dolduk.diagnostic.text.Messages.tr;

/** A piece of a program, as a message quotes it. */
public final class Quotation {
    private static final int LONGEST = 40;

    private Quotation() {}

    /** The span's text on one line; or "this", if that would be long. */
    public static String of(Span span) {
        return of(span, tr("this"));
    }

    /** For a quotation inside code, where a name such as X must stand in for a long one. */
    public static String of(Span span, String ifLong) {
        String text = span.oneLine();
        return text.length() > LONGEST ? ifLong : text;
    }
}
