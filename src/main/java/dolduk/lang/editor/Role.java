package dolduk.lang.editor;

/** What a name stands for. */
public enum Role {
    LABEL,
    PROCEDURE,
    REGISTER,
    OPTION,
    /** The name is one of an option's choices, such as {@code simple} in {@code option KO = simple | positional}. */
    CHOICE,
    /**
     * The name is a global variable, or is declared with {@code piece}, {@code number}, {@code counter} or
     * {@code region}.
     */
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
     * Whether equal names in these two roles are the same thing. The roles need not be equal: a library can mention a
     * name that only the importing program declares, and the name's role in the library is then a guess.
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
