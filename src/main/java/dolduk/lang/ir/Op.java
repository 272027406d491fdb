package dolduk.lang.ir;

import static dolduk.lang.ir.Operands.takes;
import static dolduk.lang.ir.Operands.takesAnyNumber;
import static dolduk.lang.ir.Operands.takesUpTo;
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
 * The operations that terms (checked expressions) are made of. Each declares the {@link Sort}s of its operands and
 * result, which {@link Term} checks. Each also declares what it {@link Reads}, its {@link Effect} and whether its value
 * can be absent; the optimiser and the game-tree searches are correct only if those declarations are.
 *
 * <p>A value is <em>absent</em> when it names something that is not there, such as {@code p(i, j)} on an empty point.
 * An operation treats an absent operand as the empty set, unless its comment says otherwise. The comments list the
 * operands in brackets. "The symbol" is {@link Term#symbol}. A <em>family</em> is a numbered list of sets or positions.
 * A <em>register</em> is a pair of families, one for each colour, that the program fills, and a <em>table</em> is a
 * register that keeps a separate list, called a row, for each turn. A <em>search letter</em> is a loop variable of a
 * condition, such as i in {@code ALL(p)i}, and a <em>search</em> is the loop over its values.
 */
public enum Op {
    /**
     * Gives the number, truth (0 or 1), colour code or text that the term holds. A constant set or position is empty.
     */
    CONSTANT(takes(), ANY, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Reads the {@link Option} that is the symbol. */
    OPTION(takes(), ANY, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /**
     * Reads the {@link Variable} that is the symbol. For a search letter, such as i in {@code ALL(p)i}, it gives the
     * number i and not the member.
     */
    VARIABLE(takes(), ANY, Reads.VARIABLE, Effect.NONE, Absent.IF_TEMPORARY),
    /**
     * Gives the member of a family, or the point, that a search is currently trying. The symbol is that search's
     * letter.
     */
    FOUND(takes(), ANY, Reads.VARIABLE, Effect.NONE, Absent.NEVER),
    /**
     * Stores (value) in the symbol, and then evaluates (body). If the symbol is a {@link Variable.Kind#TEMPORARY}, the
     * stored value may be absent.
     */
    LET(takes(ANY, ANY), ANY, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Takes (condition, then, otherwise), and gives one of the two branches, which are numbers, truths or sets. */
    CHOOSE(takes(TRUTH, ANY, ANY), ANY, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /**
     * Calls the symbol, a {@link Procedure}. {@link Term#value} says how many inlined calls enclose this call, so that
     * they still count towards the limit on call depth.
     */
    CALL(takesAnyNumber(), ANY, Reads.CALLEE, Effect.CALL, Absent.NEVER),
    /**
     * Applies a {@link BuiltIn} that the checker does not expand into other operations. The operands, result, reads and
     * effect that the built-in declares override those given here.
     */
    BUILT_IN(takesAnyNumber(), ANY, Reads.NOTHING, Effect.FAILURE, Absent.NEVER),

    /** Gives the colour for which p currently stands. */
    SIDE(takes(), COLOUR, Reads.SIDE, Effect.NONE, Absent.NEVER),
    OPPOSITE(takes(COLOUR), COLOUR, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Takes (register), one colour's list such as {@code R(p)}, and gives that colour. */
    OWNER(takes(STORE), COLOUR, Reads.NOTHING, Effect.NONE, Absent.NEVER),

    ROWS(takes(), NUMBER, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    COLUMNS(takes(), NUMBER, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    TURN(takes(), NUMBER, Reads.TURN, Effect.NONE, Absent.NEVER),
    PLUS(takes(NUMBER, NUMBER), NUMBER, Reads.NOTHING, Effect.SUM, Absent.NEVER),
    MINUS(takes(NUMBER, NUMBER), NUMBER, Reads.NOTHING, Effect.SUM, Absent.NEVER),
    TIMES(takes(NUMBER, NUMBER), NUMBER, Reads.NOTHING, Effect.OVERFLOW, Absent.NEVER),
    DIVIDE(takes(NUMBER, NUMBER), NUMBER, Reads.NOTHING, Effect.DIVISION, Absent.NEVER),
    REMAINDER(takes(NUMBER, NUMBER), NUMBER, Reads.NOTHING, Effect.DIVISION, Absent.NEVER),
    /** Counts the points of (set), as {@code n-X} does. In a comparison, the count is absent if the set is. */
    SIZE(takes(SET), NUMBER, Reads.NOTHING, Effect.NONE, Absent.WITH_OPERAND),
    COUNT(takes(FAMILY), NUMBER, Reads.NOTHING, Effect.NONE, Absent.NEVER),

    BOARD(takes(), POSITION, Reads.POSITION, Effect.NONE, Absent.NEVER),
    /** Gives the points that the term's text lists by name, in the style of {@link Term#coords}. */
    NAMED_POINTS(takes(), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /**
     * Reads the symbol, an {@link Amount}, as in {@code SEEDS(X)}, {@code STORE(p)} or {@code HAND(p, "P")}. It takes
     * (set), (colour) or (colour, piece's letter), and gives the sum of the values that those operands select.
     */
    AMOUNT(takesUpTo(ANY, ANY), NUMBER, Reads.POSITION, Effect.NONE, Absent.NEVER),
    /** Gives the points at which the symbol, an {@link Amount}, is not 0. */
    NON_ZERO(takes(), SET, Reads.POSITION, Effect.NONE, Absent.NEVER),
    /**
     * Takes (position, register), and counts how often the position has been added to the register since it was last
     * deleted from it.
     */
    OCCURRENCES(takes(POSITION, STORE), NUMBER, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Gives all the points of the board. */
    EVERYWHERE(takes(), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Gives the points that hold (colour), or the empty points if the colour is {@code r}. */
    HOLDING(takes(COLOUR), SET, Reads.POSITION, Effect.NONE, Absent.NEVER),
    /** Gives the points that hold (colour) or are empty. */
    ROOM(takes(COLOUR), SET, Reads.POSITION, Effect.NONE, Absent.NEVER),
    /** Takes (row, column, set), and gives that point. The value is absent if the point is not in the set. */
    POINT(takes(NUMBER, NUMBER, SET), SET, Reads.NOTHING, Effect.NONE, Absent.SOMETIMES),
    /** Takes (point, set), and gives the point. The value is absent if the point is not in the set. */
    POINT_OF(takes(SET, SET), SET, Reads.NOTHING, Effect.NONE, Absent.SOMETIMES),
    /** Gives the point of the move that is being judged, or the empty set if there is none. */
    CURRENT(takes(), SET, Reads.CURRENT_POINT, Effect.NONE, Absent.NEVER),
    /** Gives the point of the latest move of (colour), or the empty set if there is none. */
    LATEST(takes(COLOUR), SET, Reads.LATEST_MOVE, Effect.NONE, Absent.NEVER),
    /** Computes {@code s-X}, the empty points of X. The value is absent if X is. */
    EMPTIES(takes(SET), SET, Reads.POSITION, Effect.NONE, Absent.WITH_OPERAND),
    /** Computes {@code c-X}, the points outside X that are next to it. The value is absent if X is. */
    AROUND(takes(SET), SET, Reads.NOTHING, Effect.NONE, Absent.WITH_OPERAND),
    /**
     * Computes {@code z-X}, the liberties of X: the empty points outside X that are next to it. The value is absent if
     * X is.
     */
    LIBERTIES(takes(SET), SET, Reads.POSITION, Effect.NONE, Absent.WITH_OPERAND),
    /** Gives every point that has a neighbour in (set), whether or not the point is in the set itself. */
    TOUCHING(takes(SET), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    UNION(takes(SET, SET), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    INTERSECTION(takes(SET, SET), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    DIFFERENCE(takes(SET, SET), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Takes (seeds, area), and gives the points of the area that are connected to a seed within the area. */
    FLOOD(takes(SET, SET), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Takes (family, number), and gives the member with that number. The value is absent if there is none. */
    MEMBER(takes(FAMILY, NUMBER), ANY, Reads.NOTHING, Effect.NONE, Absent.SOMETIMES),
    UNION_OF(takes(SETS), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /**
     * Takes (family, set), evaluates the set with the symbol bound to each member, and intersects the results. An empty
     * family gives the empty set.
     */
    COMMON(takes(SETS, SET), SET, Reads.NOTHING, Effect.NONE, Absent.NEVER),

    /** Refers to the list that (colour) has in the symbol, a {@link Register}. */
    REGISTER(takes(COLOUR), STORE, Reads.REGISTER, Effect.NONE, Absent.NEVER),
    /** Gives all the members of (register). For a table, it gives the members of every row. */
    MEMBERS(takes(STORE), FAMILY, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Takes (table, number), and gives the members of that row. */
    ROW(takes(STORE, NUMBER), FAMILY, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Takes (table, number), and gives the member with that number from each row. */
    COLUMN(takes(STORE, NUMBER), FAMILY, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Takes (seeds, area), and gives the connected components of the area that contain a seed. */
    COMPONENTS(takes(SET, SET), SETS, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /**
     * Gives a family with one member for each point of (set). Any search over an absent set is false, even
     * {@link #FOR_ALL}.
     */
    POINTS(takes(SET), SETS, Reads.NOTHING, Effect.NONE, Absent.NEVER),

    /** Takes (low, high), and gives the numbers from one to the other inclusive. */
    RANGE(takes(NUMBER, NUMBER), NUMBERS, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Gives the row numbers of (table). */
    ROW_NUMBERS(takes(STORE), NUMBERS, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /**
     * Takes (set, column letter), and lets one search run two letters through the points of the set. For each point,
     * the search's own letter gets the row, and the column letter gets the column.
     */
    COORDINATES(takes(SET, NUMBER), NUMBERS, Reads.NOTHING, Effect.NONE, Absent.NEVER),

    NOT(takes(TRUTH), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    AND(takes(TRUTH, TRUTH), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    OR(takes(TRUTH, TRUTH), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /**
     * Takes (domain, body), and tests the body with the symbol, a search letter, bound to each element of the domain.
     */
    EXISTS(takes(DOMAIN, TRUTH), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    FOR_ALL(takes(DOMAIN, TRUTH), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Tests that the position is entirely empty, as it is when the input gives no starting position. */
    BLANK(takes(), TRUTH, Reads.POSITION, Effect.NONE, Absent.NEVER),
    NON_EMPTY(takes(SET), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Tests that (set or position) is not absent. */
    PRESENT(takes(ANY), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Compares two values of one type. Like every comparison, it is false when either value is absent. */
    EQUAL(takes(ANY, ANY), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    NOT_EQUAL(takes(ANY, ANY), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    LESS(takes(NUMBER, NUMBER), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    GREATER(takes(NUMBER, NUMBER), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    AT_MOST(takes(NUMBER, NUMBER), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    AT_LEAST(takes(NUMBER, NUMBER), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    IN_RANGE(takes(NUMBER, NUMBERS), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    OUT_OF_RANGE(takes(NUMBER, NUMBERS), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    SUBSET(takes(SET, SET), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Tests that neither of two sets is absent, and that the first is not a subset of the second. */
    OUTSIDE(takes(SET, SET), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER),
    /** Takes (position, family), and tests that the position equals some member. */
    AMONG(takes(POSITION, FAMILY), TRUTH, Reads.NOTHING, Effect.NONE, Absent.NEVER);

    /** Whether an operation's value can be absent, as {@code p(i, j)} is when that point holds no stone of p's. */
    enum Absent {
        NEVER,
        SOMETIMES,
        /** The value is absent exactly when the first operand is. */
        WITH_OPERAND,
        /** The value can be absent only if it is read from a {@link Variable.Kind#TEMPORARY}. */
        IF_TEMPORARY
    }

    @SuppressWarnings("ImmutableEnumChecker") // An Operands object is immutable.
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

    /** Whether this operation's value is absent exactly when its first operand is. */
    public boolean isAbsentWithOperand() {
        return absent == Absent.WITH_OPERAND;
    }

    Absent absent() {
        return absent;
    }

    /**
     * Applies this arithmetic operation or comparison to two numbers. A comparison gives 0 or 1.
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

    /** Checks for zero explicitly, because in WebAssembly a division by zero is a trap that cannot be caught. */
    private static long divisor(long value) {
        if (value == 0) {
            throw new ArithmeticException();
        }
        return value;
    }

    /** Whether {@link #apply} supports this operation. */
    public boolean takesTwoNumbers() {
        return switch (this) {
            case PLUS, MINUS, TIMES, DIVIDE, REMAINDER -> true;
            default -> comparesValues();
        };
    }

    /** Whether this is one of {@code = ≠ < > ≤ ≥}. */
    public boolean comparesValues() {
        return switch (this) {
            case EQUAL, NOT_EQUAL, LESS, GREATER, AT_MOST, AT_LEAST -> true;
            default -> false;
        };
    }
}
