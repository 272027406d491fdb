package dolduk.syntax;

/** The operators that stand between two expressions. */
public enum Operator {
    OR("Or"),
    AND("And"),
    EQUAL("="),
    NOT_EQUAL("≠"),
    LESS("<"),
    GREATER(">"),
    AT_MOST("<="),
    AT_LEAST(">="),
    WITHIN("⊆"),
    NOT_WITHIN("⊄"),
    RANGE(".."),
    UNION("&"),
    INTERSECTION("∩"),
    DIFFERENCE("∖"),
    PLUS("+"),
    MINUS("-"),
    TIMES("*"),
    DIVIDE("/"),
    REMAINDER("%");

    private final String symbol;

    Operator(String symbol) {
        this.symbol = symbol;
    }

    public boolean compares() {
        return compareTo(EQUAL) >= 0 && compareTo(NOT_WITHIN) <= 0;
    }

    public boolean joinsSets() {
        return this == UNION || this == INTERSECTION || this == DIFFERENCE;
    }

    public boolean isArithmetic() {
        return compareTo(PLUS) >= 0;
    }

    @Override
    public String toString() {
        return symbol;
    }
}
