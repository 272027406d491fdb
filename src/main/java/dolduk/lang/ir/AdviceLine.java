package dolduk.lang.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One {@code advise} declaration. Only computer players run it, between turns, so it changes no rule.
 *
 * @param total the variable in which the line's set or number is gathered. It must start empty, or as 0.
 * @param whole the steps that gather the value, for all values of the line's search letters
 * @param pointwise a quicker way to ask about one point, or null if the value is not the point of the first two letters
 */
public record AdviceLine(
        Kind kind,
        Variable total,
        Procedure whole,
        @Nullable Pointwise pointwise) {
    /** This word drops the advice of a used program. */
    public static final String NONE = "none";

    /** Lists every word that can follow {@code advise}. */
    public static final List<String> WORDS = List.of("worth", "urgent", "pointless", NONE);

    public enum Kind {
        /** The value is what the side p has, where 100 is about a pawn in chess. */
        WORTH,
        /** The value is the points whose moves should be tried first. */
        URGENT,
        /** The value is the points whose moves should be tried last. */
        POINTLESS
    }

    /** These steps gather only the point whose coordinates have been stored in the two letters. */
    public record Pointwise(Variable row, Variable column, Procedure steps) {}
}
