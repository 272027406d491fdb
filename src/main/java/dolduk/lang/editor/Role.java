package dolduk.lang.editor;

/** What a name stands for. */
public enum Role {
    LABEL,
    PROCEDURE,
    REGISTER,
    OPTION,
    /** One of an option's words. */
    CHOICE,
    GLOBAL,
    PARAMETER,
    LOCAL,
    LETTER,
    BUILT_IN,
    /** Also {@code r}, and a pair such as {@code p/q}. */
    COLOUR;

    /** Whether the name means the same in every file of a program. */
    public boolean isShared() {
        return takesBrackets() || this == OPTION || this == GLOBAL || this == CHOICE;
    }

    /** Whether two shared names that are spelled alike are one. A library may mention what only its user declares. */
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
