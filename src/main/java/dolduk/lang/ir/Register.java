package dolduk.lang.ir;

import dolduk.diagnostic.Span;

/**
 * A declared register. For each colour it holds a list of sets or positions that the program fills. A register that is
 * a <em>table</em> holds a separate list, called a row, for each turn.
 */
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
