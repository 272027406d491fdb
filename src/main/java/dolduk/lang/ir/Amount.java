package dolduk.lang.ir;

import dolduk.board.Equipment;
import dolduk.diagnostic.Span;

/**
 * An amount is a count that a program declares with {@code number}, such as the seeds in each pit. It is part of the
 * position, and has a value for each point, each side or each kind of piece in hand. A program reads it with brackets,
 * as in {@code SEEDS(X)}.
 */
public final class Amount extends Symbol {
    private final Equipment.Form form;
    private final int index;

    public Amount(String name, Span span, Equipment.Form form, int index) {
        super(name, span, Type.NUMBER);
        this.form = form;
        this.index = index;
    }

    public Equipment.Form form() {
        return form;
    }

    /** Returns this amount's index in {@link Equipment#numbers}. */
    public int index() {
        return index;
    }
}
