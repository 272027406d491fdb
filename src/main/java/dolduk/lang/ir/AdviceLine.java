package dolduk.lang.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One {@code advise} declaration. Only computer players run it, between turns, so it changes no rule.
 *
 * @param total the variable that accumulates the declaration's value, a set or a number. It must start empty, or as 0.
 * @param whole the statements that add to {@code total} for all values of the declaration's loop variables, such as i
 *     and j in {@code p(i, j)}
 * @param pointwise a quicker way to ask whether one point is in the set. It is null unless the value is a point such as
 *     {@code r(i, j)} whose row and column are the first two loop variables.
 */
public record AdviceLine(
        Kind kind,
        Variable total,
        Procedure whole,
        @Nullable Pointwise pointwise) {
    /** This word, in {@code advise none}, drops the advice that would be inherited from a used program. */
    public static final String NONE = "none";

    /** Lists every word that can follow {@code advise}. */
    public static final List<String> WORDS = List.of("worth", "urgent", "pointless", NONE);

    public enum Kind {
        /**
         * The value is a number that rates the position for one side, which the expression calls p, where 100 is about
         * a pawn in chess.
         */
        WORTH,
        /** The value is a set of points, and moves on them should be tried first. */
        URGENT,
        /** The value is a set of points, and moves on them should be tried last. */
        POINTLESS
    }

    /**
     * Holds statements that test just one point, and add it to the total if it belongs there. The caller first stores
     * the point's coordinates in the {@code row} and {@code column} variables.
     */
    public record Pointwise(Variable row, Variable column, Procedure steps) {}
}
