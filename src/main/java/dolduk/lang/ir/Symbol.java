package dolduk.lang.ir;

import dolduk.diagnostic.Span;

/** Something that a program names. Symbols are equal only to themselves, and do not change once checking is done. */
public abstract sealed class Symbol permits Variable, Register, Procedure, Option, Label {
    private final String name;
    private final Span span;
    private Type type;
    private boolean guessed;

    Symbol(String name, Span span, Type type) {
        this.name = name;
        this.span = span;
        this.type = type;
    }

    public String name() {
        return name;
    }

    /** Where it is declared, first set or first mentioned. */
    public Span span() {
        return span;
    }

    /** What a variable or option holds, what a register's members are, or what a procedure returns. */
    public Type type() {
        return type;
    }

    /** Only type inference calls this. */
    public void settle(Type inferred, boolean isGuess) {
        type = inferred;
        guessed = isGuess;
    }

    /** Whether nothing gave it a value to take its type from, so that a later entry at the prompt still may. */
    public boolean isGuessed() {
        return guessed;
    }

    @Override
    public String toString() {
        return name;
    }
}
