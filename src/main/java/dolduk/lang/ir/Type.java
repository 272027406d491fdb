package dolduk.lang.ir;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.trMarked;

/** What a term gives. */
public enum Type {
    NUMBER(marktr("a number")),
    TRUTH(marktr("a truth")),
    SET(marktr("a set")),
    TEXT(marktr("text")),
    POSITION(marktr("a position")),
    COLOUR(marktr("a colour")),
    /** A family: a numbered list of sets. */
    SETS(marktr("a family of sets")),
    POSITIONS(marktr("a register of positions")),
    /** One colour of a register, by reference. */
    REGISTER(marktr("a register")),
    /** The numbers that a letter runs through. */
    NUMBERS(marktr("a range")),
    NOTHING(marktr("no value")),
    /** Not inferred yet, or a variable that is never set: it fits wherever it stands. */
    UNKNOWN(marktr("unknown")),
    /** Already reported; it draws no further error. */
    BROKEN(marktr("broken"));

    private final String phrase;

    Type(String phrase) {
        this.phrase = phrase;
    }

    /** Whether a variable can hold it. */
    public boolean isStorable() {
        return switch (this) {
            case NUMBER, TRUTH, SET, TEXT, POSITION -> true;
            case COLOUR, SETS, POSITIONS, REGISTER, NUMBERS, NOTHING, UNKNOWN, BROKEN -> false;
        };
    }

    /** Whether a variable keeps it as a number, where it keeps any other value as an object. */
    public boolean isUnboxed() {
        return this == NUMBER || this == TRUTH;
    }

    public boolean isFamily() {
        return this == SETS || this == POSITIONS;
    }

    /** For a set or a position: the type of a family of them. */
    public Type family() {
        return this == POSITION ? POSITIONS : SETS;
    }

    /** For a family: the type of its members. */
    public Type member() {
        return this == POSITIONS ? POSITION : SET;
    }

    /** As a message names it, in the current language. */
    @Override
    public String toString() {
        return trMarked(phrase);
    }
}
