package dolduk.lang.ir;

/** A sort is a group of types that an operation allows for an operand, or for its result. */
enum Sort {
    NUMBER,
    TRUTH,
    SET,
    COLOUR,
    POSITION,
    /** The value refers to the list that one colour has in a {@link Register}, such as {@code R(p)}. */
    STORE,
    /** The value is a family (a numbered list) of sets. */
    SETS,
    /** The value is a family of sets or of positions. */
    FAMILY,
    NUMBERS,
    /**
     * The value is something that a condition's loop variable, such as i in {@code ALL(p)i}, can run through: a family,
     * or a range of numbers.
     */
    DOMAIN,
    ANY;

    /**
     * Whether the type belongs to this sort. A type that is unknown, or that marks an earlier error, fits every sort,
     * so that it causes no further error.
     */
    boolean admits(Type type) {
        boolean fits = switch (this) {
            case NUMBER -> type == Type.NUMBER;
            case TRUTH -> type == Type.TRUTH;
            case SET -> type == Type.SET;
            case COLOUR -> type == Type.COLOUR;
            case POSITION -> type == Type.POSITION;
            case STORE -> type == Type.REGISTER;
            case SETS -> type == Type.SETS;
            case FAMILY -> type.isFamily();
            case NUMBERS -> type == Type.NUMBERS;
            case DOMAIN -> type.isFamily() || type == Type.NUMBERS;
            case ANY -> true;
        };
        return fits || type == Type.BROKEN || type == Type.UNKNOWN;
    }
}
