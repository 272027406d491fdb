package dolduk.lang.ir;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.trMarked;

/** The type of an expression's value. */
public enum Type {
    NUMBER(marktr("a number")),
    TRUTH(marktr("a truth")),
    SET(marktr("a set")),
    TEXT(marktr("text")),
    POSITION(marktr("a position")),
    COLOUR(marktr("a colour")),
    /** The value is a family, which is a numbered list of sets. */
    SETS(marktr("a family of sets")),
    POSITIONS(marktr("a register of positions")),
    /** The value is a reference to the list that one colour has in a {@link Register}, such as {@code R(p)}. */
    REGISTER(marktr("a register")),
    /** The value is a sequence of numbers, such as {@code 1..4}, for a condition's loop variable to run through. */
    NUMBERS(marktr("a range")),
    NOTHING(marktr("no value")),
    /**
     * The type is not inferred yet, or belongs to a variable that is never set. It fits wherever any type is needed.
     */
    UNKNOWN(marktr("unknown")),
    /** The term has an error that was already reported, so it causes no further error. */
    BROKEN(marktr("broken"));

    private final String phrase;

    Type(String phrase) {
        this.phrase = phrase;
    }

    /** Whether a variable can hold a value of this type. */
    public boolean isStorable() {
        return switch (this) {
            case NUMBER, TRUTH, SET, TEXT, POSITION -> true;
            case COLOUR, SETS, POSITIONS, REGISTER, NUMBERS, NOTHING, UNKNOWN, BROKEN -> false;
        };
    }

    /** Whether a variable stores this type as a primitive number rather than as an object. */
    public boolean isUnboxed() {
        return this == NUMBER || this == TRUTH;
    }

    public boolean isFamily() {
        return this == SETS || this == POSITIONS;
    }

    /** Returns the type of a family whose members have this type, which must be a set or a position. */
    public Type family() {
        return this == POSITION ? POSITIONS : SETS;
    }

    /**
     * Returns the type of the members of a family of this type. This type must be {@link #SETS} or {@link #POSITIONS}.
     */
    public Type member() {
        return this == POSITIONS ? POSITION : SET;
    }

    /** Returns the phrase that messages use for this type, in the current language. */
    @Override
    public String toString() {
        return trMarked(phrase);
    }
}
