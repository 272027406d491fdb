package dolduk.lang.editor;

/** What a name stands for. */
public enum Role {
    LABEL,
    PROCEDURE,
    REGISTER,
    OPTION,
    /** The name is one of the words that an option can take. */
    CHOICE,
    /** The name is a global variable, or a piece, number, counter or region. */
    GLOBAL,
    PARAMETER,
    LOCAL,
    LETTER,
    BUILT_IN,
    /** The name is a colour, {@code r} (an empty point), or a pair such as {@code p/q}. */
    COLOUR;

    /** Whether a name in this role means the same in every file of a program. */
    public boolean isShared() {
        return takesBrackets() || this == OPTION || this == GLOBAL || this == CHOICE;
    }

    /**
     * Whether equal names in these two roles are the same thing. The roles may differ, because a library can mention a
     * name that is declared only by the program that uses it, so that its role is a guess in the library.
     */
    boolean sharesNamesWith(Role other) {
        return isShared()
                && other.isShared()
                && takesBrackets() == other.takesBrackets()
                && (this == CHOICE) == (other == CHOICE);
    }

    private boolean takesBrackets() {
        return this == PROCEDURE || this == REGISTER;
    }
}
