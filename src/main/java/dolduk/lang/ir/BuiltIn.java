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
 * The table of built-ins. The checker, its spelling suggestions, and the shell's help and completion all read it.
 *
 * <p>A <em>plain</em> built-in, such as {@link #SHIFT}, takes sets and numbers, and gives a set, a number, a truth or
 * (if it has brackets) a family. Its row states what it reads and its effect, and all else that it needs is a node in
 * {@code BuiltInNodes}. The checker spells each of the others out in {@link Op}s, which state those for themselves.
 */
public enum BuiltIn {
    ACT(marktr("ACT(p), ACT(p(i, j)) or ACT(r(i, j))"), List.of(SET), SET, Hiding.WARNS, marktr("""
            ACT(p(i, j))    The chain (돌둑) at that stone; ACT(r(i, j)) is the empty area there.
            ACT(p)          The chain at p's latest move.""")),
    PRE_ACT(marktr("preACT(p), preACT(p:X) or preACT(p(i, j))"), List.of(SET), SET, Hiding.WARNS, marktr("""
            preACT(p)    p's region (가능돌둑) at the move: all that is connected to it through p's
            stones and empty points. preACT(p:X) starts from X, preACT(p(i, j)) from that stone.""")),
    RE_ACT(marktr("reACT(p) or reACT(p:X)"), List.of(SET), SETS, Hiding.WARNS, marktr("""
            reACT(p)    The family of p's chains (돌둑) next to the move; reACT(p:X), next to X.
            reACT(q)i is one of them, and reACT(q) alone is their union.""")),
    RE("RE(X)", List.of(SET), SETS, Hiding.WARNS, marktr("""
            RE(X)    The family of the other colour's chains next to X (이음관계인 돌둑).
            X's colour is the one it is written with: RE(ANT(q)i) are p's.""")),
    PRE("PRE(X)", List.of(SET), SETS, Hiding.WARNS, marktr("""
            PRE(X)    The family of the other colour's regions next to X (이음관계인 가능돌둑).""")),
    ALL(
            "ALL(p)",
            List.of(COLOUR),
            SETS,
            Hiding.WARNS,
            marktr("ALL(p)      All of p's chains; ALL(r), all empty areas.")),
    PARTS("PARTS(X)", List.of(SET), SETS, Hiding.WARNS, marktr("PARTS(X)    The connected pieces of X.")),
    SHIFT(
            marktr("SHIFT(X, rows, columns)"),
            List.of(SET, NUMBER, NUMBER),
            SET,
            Reads.NOTHING,
            Effect.NONE,
            Hiding.WARNS,
            marktr("""
            SHIFT(X, dr, dc)    X moved down and right by that much; what leaves the board is lost.""")),
    LINES("LINES(X)", List.of(SET), SETS, Reads.NOTHING, Effect.NONE, Hiding.SILENT, marktr("""
            LINES(X)    The family of the board's declared lines that share a point with X.""")),
    COUNT("COUNT(R(p))", List.of(SETS), NUMBER, Hiding.WARNS, marktr("COUNT(F)    The number of members.")),
    AT(
            marktr("at(row, column)"),
            List.of(NUMBER, NUMBER),
            SET,
            Hiding.FORBIDDEN,
            marktr("at(i, j)    That point, whatever it holds.")),
    BOARD("BOARD", List.of(), POSITION, Hiding.WARNS, marktr("""
            BOARD is the whole position; a register can keep it, and BOARD in R(p) finds it.""")),
    ROWS("ROWS", List.of(), NUMBER, Hiding.WARNS, marktr("ROWS is the number of the board's rows.")),
    COLS("COLS", List.of(), NUMBER, Hiding.WARNS, marktr("COLS is the number of its columns.")),
    TURN("TURN", List.of(), NUMBER, Hiding.WARNS, marktr("TURN is 0 before the first get, and 1 for the first move."));

    /** What happens when a program declares the same name. */
    public enum Hiding {
        /** The program's name wins, with a warning. */
        WARNS,
        /** The program's name wins, in silence. Every new built-in has this, as released programs may use its name. */
        SILENT,
        /** It is an error: the name is part of the notation. */
        FORBIDDEN
    }

    private static final List<BuiltIn> TABLE = List.of(values());

    private final String word;
    private final String usage;

    @SuppressWarnings("ImmutableEnumChecker") // Every row gives a List.of.
    private final List<Type> parameters;

    private final Type result;
    private final @Nullable Reads reads;
    private final @Nullable Effect effect;
    private final Hiding hiding;
    private final String help;

    /** One that the checker spells out. */
    BuiltIn(String usage, List<Type> parameters, Type result, Hiding hiding, String help) {
        this(usage, parameters, result, null, null, hiding, help);
    }

    /** A plain one. */
    BuiltIn(
            String usage,
            List<Type> parameters,
            Type result,
            @Nullable Reads reads,
            @Nullable Effect effect,
            Hiding hiding,
            String help) {
        int bracket = usage.indexOf('(');
        this.word = bracket < 0 ? usage : usage.substring(0, bracket);
        this.usage = usage;
        this.parameters = parameters;
        this.result = result;
        this.reads = reads;
        this.effect = effect;
        this.hiding = hiding;
        this.help = help;
    }

    /** The one that is written so, with brackets or as a bare name. {@link Symbols} knows whether it is hidden. */
    public static @Nullable BuiltIn named(String word, boolean withBrackets) {
        for (BuiltIn builtIn : TABLE) {
            if (builtIn.word.equals(word) && builtIn.takesBrackets() == withBrackets) {
                return builtIn;
            }
        }
        return null;
    }

    /** Its name in a program. */
    public String word() {
        return word;
    }

    /** How to write it, as an error's mend shows it. */
    public String usage() {
        return trMarked(usage);
    }

    public boolean takesBrackets() {
        return !usage.equals(word);
    }

    /** The types of its arguments. One that is not plain may take other forms too, as its usage shows. */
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

    public Hiding hiding() {
        return hiding;
    }

    /** A few lines that say what it means. */
    public String help() {
        return trMarked(help);
    }
}
