package dolduk.lang.ir;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.trMarked;
import static dolduk.lang.ir.Type.COLOUR;
import static dolduk.lang.ir.Type.NUMBER;
import static dolduk.lang.ir.Type.POSITION;
import static dolduk.lang.ir.Type.SET;
import static dolduk.lang.ir.Type.SETS;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lists the language's built-in functions and values. The checker, its spelling suggestions, and the shell's help and
 * completion all read this list. A program may hide any built-in except {@code at} by declaring the same name, and then
 * gets a warning.
 *
 * <p>A <em>plain</em> built-in, such as {@link #SHIFT}, takes sets and numbers, and gives a set, a number, a truth, a
 * text or (if it has brackets) a family, which is a numbered list of sets. Its enum constant states what it
 * {@link Reads} and its {@link Effect}, and {@code BuiltInNodes} evaluates it. The checker translates every other
 * built-in into {@link Op}s, which state their own reads and effects.
 */
public enum BuiltIn {
    ACT(marktr("ACT(p), ACT(p(i, j)) or ACT(r(i, j))"), List.of(SET), SET, marktr("""
            ACT(p(i, j))    The chain (돌둑) at that stone; ACT(r(i, j)) is the empty area there.
            ACT(p)          The chain at p's latest move.""")),
    PRE_ACT(marktr("preACT(p), preACT(p:X) or preACT(p(i, j))"), List.of(SET), SET, marktr("""
            preACT(p)    p's region (가능돌둑) at the move: all that is connected to it through p's
            stones and empty points. preACT(p:X) starts from X, preACT(p(i, j)) from that stone.""")),
    RE_ACT(marktr("reACT(p) or reACT(p:X)"), List.of(SET), SETS, marktr("""
            reACT(p)    The family of p's chains (돌둑) next to the move; reACT(p:X), next to X.
            reACT(q)i is one of them, and reACT(q) alone is their union.""")),
    RE("RE(X)", List.of(SET), SETS, marktr("""
            RE(X)    The family of the other colour's chains next to X (이음관계인 돌둑).
            X's colour is the one it is written with: RE(ANT(q)i) are p's.""")),
    PRE("PRE(X)", List.of(SET), SETS, marktr("""
            PRE(X)    The family of the other colour's regions next to X (이음관계인 가능돌둑).""")),
    ALL("ALL(p)", List.of(COLOUR), SETS, marktr("ALL(p)      All of p's chains; ALL(r), all empty areas.")),
    PARTS("PARTS(X)", List.of(SET), SETS, marktr("PARTS(X)    The connected pieces of X.")),
    SHIFT(
            marktr("SHIFT(X, rows, columns)"),
            List.of(SET, NUMBER, NUMBER),
            SET,
            Reads.NOTHING,
            Effect.NONE,
            marktr("""
            SHIFT(X, dr, dc)    X moved down and right by that much; what leaves the board is lost.""")),
    RAY(
            marktr("RAY(X, OPEN, rows, columns)"),
            List.of(SET, SET, NUMBER, NUMBER),
            SET,
            Reads.NOTHING,
            Effect.NONE,
            marktr("""
            RAY(X, OPEN, dr, dc)    What X sees in that direction: the points of OPEN, and the one that ends them.""")),
    KIND("KIND(X)", List.of(SET), Type.TEXT, Reads.POSITION, Effect.NONE, marktr("""
            KIND(X)    The letter of the piece on X, or "" if there is none.""")),
    TIMES("TIMES(BOARD, R(p))", List.of(POSITION, Type.POSITIONS), NUMBER, marktr("""
            TIMES(BOARD, R(p))    How often that position was added to the register.""")),
    LINES("LINES(X)", List.of(SET), SETS, Reads.NOTHING, Effect.NONE, marktr("""
            LINES(X)    The family of the board's declared lines that share a point with X.""")),
    COUNT("COUNT(R(p))", List.of(SETS), NUMBER, marktr("COUNT(F)    The number of members.")),
    AT(marktr("at(row, column)"), List.of(NUMBER, NUMBER), SET, marktr("at(i, j)    That point, whatever it holds.")),
    BOARD("BOARD", List.of(), POSITION, marktr("""
            BOARD is the whole position; a register can keep it, and BOARD in R(p) finds it.""")),
    ROWS("ROWS", List.of(), NUMBER, marktr("ROWS is the number of the board's rows.")),
    COLS("COLS", List.of(), NUMBER, marktr("COLS is the number of its columns.")),
    HANDICAP(
            "HANDICAP",
            List.of(),
            NUMBER,
            Reads.NOTHING,
            Effect.NONE,
            marktr("HANDICAP is the record's handicap, or that of --handicap, or else 0.")),
    TURN("TURN", List.of(), NUMBER, marktr("TURN is 0 before the first get, and 1 for the first move."));

    private static final List<BuiltIn> TABLE = List.of(values());

    private final String word;
    private final String usage;

    @SuppressWarnings("ImmutableEnumChecker") // Every constant passes an immutable List.of.
    private final List<Type> parameters;

    private final Type result;
    private final @Nullable Reads reads;
    private final @Nullable Effect effect;
    private final String help;

    /** Declares a built-in that the checker translates into {@link Op}s. */
    BuiltIn(String usage, List<Type> parameters, Type result, String help) {
        this(usage, parameters, result, null, null, help);
    }

    /** Declares a plain built-in. */
    BuiltIn(
            String usage,
            List<Type> parameters,
            Type result,
            @Nullable Reads reads,
            @Nullable Effect effect,
            String help) {
        int bracket = usage.indexOf('(');
        this.word = bracket < 0 ? usage : usage.substring(0, bracket);
        this.usage = usage;
        this.parameters = parameters;
        this.result = result;
        this.reads = reads;
        this.effect = effect;
        this.help = help;
    }

    /** Returns the built-in with this name, or null. Ask {@link Symbols} instead if a program may have hidden it. */
    public static @Nullable BuiltIn named(String word, boolean withBrackets) {
        for (BuiltIn builtIn : TABLE) {
            if (builtIn.word.equals(word) && builtIn.takesBrackets() == withBrackets) {
                return builtIn;
            }
        }
        return null;
    }

    /** Returns the name by which programs refer to this built-in. */
    public String word() {
        return word;
    }

    /** Returns how a use is written, such as {@code PARTS(X)}, in the current language. */
    public String usage() {
        return trMarked(usage);
    }

    public boolean takesBrackets() {
        return !usage.equals(word);
    }

    /**
     * Returns the types of the arguments. A built-in that is not plain may also accept other arguments, which
     * {@link #usage} shows.
     */
    public List<Type> parameters() {
        return parameters;
    }

    public Type result() {
        return result;
    }

    public boolean isPlain() {
        return reads != null;
    }

    Reads reads() {
        return Objects.requireNonNull(reads);
    }

    Effect effect() {
        return Objects.requireNonNull(effect);
    }

    /** Returns the help text in the current language. */
    public String help() {
        return trMarked(help);
    }
}
