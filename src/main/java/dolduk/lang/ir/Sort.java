package dolduk.lang.ir;

/** The types that an operation allows for an operand, or for its result. */
enum Sort {
    NUMBER,
    TRUTH,
    SET,
    COLOUR,
    POSITION,
    /** One colour of a register. */
    STORE,
    /** A family of sets. */
    SETS,
    /** A family of sets or of positions. */
    FAMILY,
    NUMBERS,
    /** What a letter runs through: a family, or numbers. */
    DOMAIN,
    ANY;

    /** A term that is in error, or has no type yet, stands anywhere. */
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
