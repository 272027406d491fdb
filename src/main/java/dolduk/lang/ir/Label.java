package dolduk.lang.ir;

import dolduk.diagnostic.Span;

/**
 * A target of {@code goto}. A statement that mentions {@code p/q} is checked once for each colour, so a label inside it
 * becomes two symbols.
 */
public final class Label extends Symbol {
    public Label(String name, Span span) {
        super(name, span, Type.NOTHING);
    }
}
