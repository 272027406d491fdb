package dolduk.lang.ir;

import dolduk.board.Equipment;
import dolduk.diagnostic.Span;

/** A declared {@code number}, which belongs to the position and is read with brackets, as in {@code SEEDS(X)}. */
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

    /** Returns this number's index among the equipment's numbers. */
    public int index() {
        return index;
    }
}
