package dolduk.lang.ir;

import dolduk.diagnostic.Span;

/** A place for one value: a slot among the globals, or in the frame of a call. */
public final class Variable extends Symbol {
    public enum Kind {
        GLOBAL,
        PARAMETER,
        /** A parameter such as {@code Q(p)m}; its name is {@code Q(p)}, and its type that of the members. */
        LIST_PARAMETER,
        /** A parameter such as {@code T(p)mn}. */
        TABLE_PARAMETER,
        LOCAL,
        /** Holds a number and, when it runs through a family, the member too; its type is then the member's. */
        LETTER,
        /** Made by the checker or the planner. It alone can hold an absent value. */
        TEMPORARY
    }

    private final Kind kind;
    private final int slot;

    public Variable(String name, Span span, Type type, Kind kind, int slot) {
        super(name, span, type);
        this.kind = kind;
        this.slot = slot;
    }

    /** The name of a parameter that is one colour of a register. */
    public static String nameOfRegister(String register, String colour) {
        return register + "(" + colour + ")";
    }

    public Kind kind() {
        return kind;
    }

    public int slot() {
        return slot;
    }

    public boolean isGlobal() {
        return kind == Kind.GLOBAL;
    }

    public boolean isRegister() {
        return kind == Kind.LIST_PARAMETER || kind == Kind.TABLE_PARAMETER;
    }
}
