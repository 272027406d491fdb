package dolduk.lang.ir;

import dolduk.diagnostic.Span;

/** A label, spelled as declared. One inside a {@code (p/q)} statement is a separate symbol in each pass. */
public final class Label extends Symbol {
    public Label(String name, Span span) {
        super(name, span, Type.NOTHING);
    }
}
