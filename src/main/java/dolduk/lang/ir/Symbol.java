package dolduk.lang.ir;

import dolduk.diagnostic.Span;

/** Something that a program names. Symbols are equal only to themselves, and do not change once checking is done. */
public abstract sealed class Symbol permits Variable, Register, Procedure, Option, Label, Amount, Region {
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

    /** Returns where the symbol is declared or, if it has no declaration, where it is first set or mentioned. */
    public Span span() {
        return span;
    }

    /**
     * Returns the type of a variable or option, of the members of a register (a stored list), or of a procedure's
     * result.
     */
    public Type type() {
        return type;
    }

    /** Sets the type. Only the checker may call this. */
    public void settle(Type inferred, boolean isGuess) {
        type = inferred;
        guessed = isGuess;
    }

    /**
     * Whether the type is a guess, because nothing assigns the symbol. A line typed later at the shell's prompt may
     * then change the type.
     */
    public boolean isGuessed() {
        return guessed;
    }

    @Override
    public String toString() {
        return name;
    }
}
