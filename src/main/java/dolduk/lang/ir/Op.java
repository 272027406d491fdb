package dolduk.lang.ir;

import static dolduk.lang.ir.Operands.takes;
import static dolduk.lang.ir.Operands.takesAnyNumber;
import static dolduk.lang.ir.Sort.ANY;
import static dolduk.lang.ir.Sort.COLOUR;
import static dolduk.lang.ir.Sort.DOMAIN;
import static dolduk.lang.ir.Sort.FAMILY;
import static dolduk.lang.ir.Sort.NUMBER;
import static dolduk.lang.ir.Sort.NUMBERS;
import static dolduk.lang.ir.Sort.POSITION;
import static dolduk.lang.ir.Sort.SET;
import static dolduk.lang.ir.Sort.SETS;
import static dolduk.lang.ir.Sort.STORE;
import static dolduk.lang.ir.Sort.TRUTH;

import java.util.List;

/**
 * The operations that terms are made of. Each states its operands and result, which {@link Term} checks. It also states
 * what it {@link Reads}, its {@link Effect} and whether it can be absent, on which the optimiser and the searches' proofs
 * rest. A comment names the operands, then gives the meaning. An operation reads an absent operand as empty, unless it
 * says otherwise.
 */
public enum Op {
    /** The term's value: a number, a truth (0 or 1) or a colour code; or its text. A set or position is empty. */
    CONSTANT(takes(), ANY, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** The symbol is the {@link Option}. */
    OPTION(takes(), ANY, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** The symbol is the {@link Variable}; a letter gives its number. */
    VARIABLE(takes(), ANY, Reads.VARIABLE, Effect.NONE, Absent.IF_TEMPORARY),
    /** The symbol is a letter: the member, or the point, that it found. */
    FOUND(takes(), ANY, Reads.VARIABLE, Effect.NONE, Absent.NEVER),
    /** value, body: the body, with the symbol holding the value; a temporary holds an absent one too. */
    LET(takes(ANY, ANY), ANY, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** condition, then, otherwise: a number or a truth. */
    CHOOSE(takes(TRUTH, ANY, ANY), ANY, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** arguments: the symbol is the {@link Procedure}, and the term's value counts the inlined calls it stands in. */
    CALL(takesAnyNumber(), ANY, Reads.CALLEE, Effect.CALL, Absent.NEVER),
    /** arguments: a plain {@link BuiltIn}, whose row replaces this one's operands, result, reads and effect. */
    BUILT_IN(takesAnyNumber(), ANY, Reads.NOTHING, Effect.FAILURE, Absent.NEVER),

    /** The colour that p is. */
    SIDE(takes(), COLOUR, Reads.SIDE, Effect.NONE, Absent.NEVER),
    OPPOSITE(takes(COLOUR), COLOUR, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** register: the colour it belongs to. */
    OWNER(takes(STORE), COLOUR, Reads.NOTHING, Effect.NONE, Absent.NEVER),

    ROWS(takes(), NUMBER, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    COLUMNS(takes(), NUMBER, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    TURN(takes(), NUMBER, Reads.TURN, Effect.NONE, Absent.NEVER),
    PLUS(takes(NUMBER, NUMBER), NUMBER, Reads.NOTHING, Effect.SUM, Absent.NEVER),
    MINUS(takes(NUMBER, NUMBER), NUMBER, Reads.NOTHING, Effect.SUM, Absent.NEVER),
    TIMES(takes(NUMBER, NUMBER), NUMBER, Reads.NOTHING, Effect.OVERFLOW, Absent.NEVER),
    DIVIDE(takes(NUMBER, NUMBER), NUMBER, Reads.NOTHING, Effect.DIVISION, Absent.NEVER),
    REMAINDER(takes(NUMBER, NUMBER), NUMBER, Reads.NOTHING, Effect.DIVISION, Absent.NEVER),
    /** set: {@code n-X}. In a comparison it is absent when X is. */
    SIZE(takes(SET), NUMBER, Reads.NOTHING, Effect.NONE, Absent.WITH_OPERAND),
    COUNT(takes(FAMILY), NUMBER, Reads.NOTHING, Effect.NONE, Absent.NEVER),

    BOARD(takes(), POSITION, Reads.POSITION, Effect.NONE, Absent.NEVER),
    /** The set of all points. */
    EVERYWHERE(takes(), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** colour: the points that hold it, where the colour may be "empty". */
    HOLDING(takes(COLOUR), SET, Reads.POSITION, Effect.NONE, Absent.NEVER),
    /** colour: the points that hold it or are empty. */
    ROOM(takes(COLOUR), SET, Reads.POSITION, Effect.NONE, Absent.NEVER),
    /** row, column, set: that point if it lies in the set, else absent. */
    POINT(takes(NUMBER, NUMBER, SET), SET, Reads.NOTHING, Effect.NONE, Absent.SOMETIMES),
    /** point, set: the point if it lies in the set, else absent. */
    POINT_OF(takes(SET, SET), SET, Reads.NOTHING, Effect.NONE, Absent.SOMETIMES),
    /** The current point, or the empty set. */
    CURRENT(takes(), SET, Reads.CURRENT_POINT, Effect.NONE, Absent.NEVER),
    /** colour: the point of its latest move, or the empty set. */
    LATEST(takes(COLOUR), SET, Reads.LATEST_MOVE, Effect.NONE, Absent.NEVER),
    /** set: {@code s-X}; absent if X is. */
    EMPTIES(takes(SET), SET, Reads.POSITION, Effect.NONE, Absent.WITH_OPERAND),
    /** set: {@code c-X}; absent if X is. */
    AROUND(takes(SET), SET, Reads.NOTHING, Effect.NONE, Absent.WITH_OPERAND),
    /** set: {@code z-X}; absent if X is. */
    LIBERTIES(takes(SET), SET, Reads.POSITION, Effect.NONE, Absent.WITH_OPERAND),
    /** set: the points with a neighbour in it, its own among them. */
    TOUCHING(takes(SET), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    UNION(takes(SET, SET), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    INTERSECTION(takes(SET, SET), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    DIFFERENCE(takes(SET, SET), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** seeds, ground: all of the ground that is connected to a seed in it. */
    FLOOD(takes(SET, SET), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** family, number: that member, or absent. */
    MEMBER(takes(FAMILY, NUMBER), ANY, Reads.NOTHING, Effect.NONE, Absent.SOMETIMES),
    UNION_OF(takes(SETS), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** family, set: the points in that set for every member, which the symbol stands for; none if there is none. */
    COMMON(takes(SETS, SET), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),

    /** colour: the symbol is the {@link Register}. */
    REGISTER(takes(COLOUR), STORE, Reads.REGISTER, Effect.NONE, Absent.NEVER),
    /** register: all its members; for a table, those of every row. */
    MEMBERS(takes(STORE), FAMILY, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** table, row */
    ROW(takes(STORE, NUMBER), FAMILY, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** table, number: the member of that number in each row. */
    COLUMN(takes(STORE, NUMBER), FAMILY, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** seeds, ground: the connected pieces of the ground that hold a seed. */
    PIECES(takes(SET, SET), SETS, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** set: each point as a member. A search over an absent set is false, {@link #FOR_ALL} too. */
    POINTS(takes(SET), SETS, Reads.NOTHING, Effect.NONE, Absent.NEVER),

    /** low, high */
    RANGE(takes(NUMBER, NUMBER), NUMBERS, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** table: the numbers of its rows. */
    ROW_NUMBERS(takes(STORE), NUMBERS, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** set, column: the rows and columns of its points; the second operand is the letter that takes the column. */
    COORDINATES(takes(SET, NUMBER), NUMBERS, Reads.NOTHING, Effect.NONE, Absent.NEVER),

    NOT(takes(TRUTH), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    AND(takes(TRUTH, TRUTH), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    OR(takes(TRUTH, TRUTH), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** domain, body: the symbol is the letter, and the domain a family or {@link Type#NUMBERS}. */
    EXISTS(takes(DOMAIN, TRUTH), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    FOR_ALL(takes(DOMAIN, TRUTH), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    NON_EMPTY(takes(SET), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** set or position: not absent. */
    PRESENT(takes(ANY), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Two values of one type. Like every comparison, false when either is absent. */
    EQUAL(takes(ANY, ANY), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    NOT_EQUAL(takes(ANY, ANY), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    LESS(takes(NUMBER, NUMBER), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    GREATER(takes(NUMBER, NUMBER), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    AT_MOST(takes(NUMBER, NUMBER), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    AT_LEAST(takes(NUMBER, NUMBER), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    IN_RANGE(takes(NUMBER, NUMBERS), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    OUT_OF_RANGE(takes(NUMBER, NUMBERS), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    SUBSET(takes(SET, SET), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** set, set: neither is absent, and the first is no subset of the second. */
    OUTSIDE(takes(SET, SET), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** position, family: it equals a member. */
    AMONG(takes(POSITION, FAMILY), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER);

    /** Whether the value can be absent, as a point that holds the wrong colour is. */
    enum Absent {
        NEVER,
        SOMETIMES,
        /** Just when its first operand is. */
        WITH_OPERAND,
        /** Only a {@link Variable.Kind#TEMPORARY} can hold an absent value. */
        IF_TEMPORARY
    }

    @SuppressWarnings("ImmutableEnumChecker") // Operands never change.
    private final Operands operands;

    private final Sort result;
    private final Reads reads;
    private final Effect effect;
    private final Absent absent;

    Op(Operands operands, Sort result, Reads reads, Effect effect, Absent absent) {
        this.operands = operands;
        this.result = result;
        this.reads = reads;
        this.effect = effect;
        this.absent = absent;
    }

    boolean admits(List<Term> terms, Type type) {
        return operands.admit(terms) && result.admits(type);
    }

    Reads reads() {
        return reads;
    }

    Effect effect() {
        return effect;
    }

    /** Whether its value is absent just when its first operand is. */
    public boolean isAbsentWithOperand() {
        return absent == Absent.WITH_OPERAND;
    }

    Absent absent() {
        return absent;
    }

    /**
     * Arithmetic, or a comparison as 0 or 1.
     *
     * @throws ArithmeticException on overflow or division by zero
     */
    public long apply(long a, long b) {
        return switch (this) {
            case PLUS -> Math.addExact(a, b);
            case MINUS -> Math.subtractExact(a, b);
            case TIMES -> Math.multiplyExact(a, b);
            case DIVIDE -> b == -1 ? Math.negateExact(a) : Math.floorDiv(a, divisor(b));
            case REMAINDER -> Math.floorMod(a, divisor(b));
            case EQUAL -> a == b ? 1 : 0;
            case NOT_EQUAL -> a != b ? 1 : 0;
            case LESS -> a < b ? 1 : 0;
            case GREATER -> a > b ? 1 : 0;
            case AT_MOST -> a <= b ? 1 : 0;
            case AT_LEAST -> a >= b ? 1 : 0;
            default -> throw new IllegalStateException(this + " does not take two numbers");
        };
    }

    /** In WebAssembly a division by zero is a trap, which no catch sees. */
    private static long divisor(long value) {
        if (value == 0) {
            throw new ArithmeticException();
        }
        return value;
    }

    /** Whether {@link #apply} serves it. */
    public boolean takesTwoNumbers() {
        return switch (this) {
            case PLUS, MINUS, TIMES, DIVIDE, REMAINDER -> true;
            default -> comparesValues();
        };
    }

    /** Whether it is one of {@code = ≠ < > ≤ ≥}. */
    public boolean comparesValues() {
        return switch (this) {
            case EQUAL, NOT_EQUAL, LESS, GREATER, AT_MOST, AT_LEAST -> true;
            default -> false;
        };
    }
}
