package dolduk.lang.syntax;

import org.jspecify.annotations.Nullable;

/** The operators that stand between two expressions. */
public enum Operator {
    OR("Or", Group.LOGIC),
    AND("And", Group.LOGIC),
    EQUAL("=", Group.COMPARISON),
    NOT_EQUAL("≠", Group.COMPARISON),
    LESS("<", Group.COMPARISON),
    GREATER(">", Group.COMPARISON),
    AT_MOST("<=", Group.COMPARISON),
    AT_LEAST(">=", Group.COMPARISON),
    WITHIN("⊆", Group.COMPARISON),
    NOT_WITHIN("⊄", Group.COMPARISON),
    RANGE("..", Group.RANGE),
    UNION("&", Group.SET),
    INTERSECTION("∩", Group.SET),
    DIFFERENCE("∖", Group.SET),
    PLUS("+", Group.ARITHMETIC),
    MINUS("-", Group.ARITHMETIC),
    TIMES("*", Group.ARITHMETIC),
    DIVIDE("/", Group.ARITHMETIC),
    REMAINDER("%", Group.ARITHMETIC);

    private enum Group {
        LOGIC,
        COMPARISON,
        RANGE,
        SET,
        ARITHMETIC
    }

    private final String symbol;
    private final Group group;

    Operator(String symbol, Group group) {
        this.group = group;
        this.symbol = symbol;
    }

    static @Nullable Operator withSymbol(String symbol) {
        for (Operator operator : values()) {
            if (operator.symbol.equals(symbol)) {
                return operator;
            }
        }
        return null;
    }

    public boolean compares() {
        return group == Group.COMPARISON;
    }

    public boolean joinsSets() {
        return group == Group.SET;
    }

    public boolean isArithmetic() {
        return group == Group.ARITHMETIC;
    }

    @Override
    public String toString() {
        return symbol;
    }
}
