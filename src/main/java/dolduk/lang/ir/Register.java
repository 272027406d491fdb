package dolduk.lang.ir;

import dolduk.diagnostic.Span;

/** A declared register: for each colour a list of members or, for a table, rows of them. */
public final class Register extends Symbol {
    private final boolean table;
    private final int slot;

    public Register(String name, Span span, boolean table, int slot) {
        super(name, span, Type.UNKNOWN);
        this.table = table;
        this.slot = slot;
    }

    public boolean isTable() {
        return table;
    }

    public int slot() {
        return slot;
    }
}
