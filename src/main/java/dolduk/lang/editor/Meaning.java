package dolduk.lang.editor;

import java.util.List;

/**
 * What an expression means, as a tree of phrases that has no words yet.
 *
 * @param text the source, for a {@code QUOTE}
 */
public record Meaning(Form form, List<Meaning> parts, String text) {
    /** A comment names the parts. */
    public enum Form {
        /** Source text that stands for itself. */
        QUOTE,
        NO_POINTS,
        /** row, column */
        ANY_POINT_AT,
        /** row, column */
        EMPTY_POINT_AT,
        /** row, column, colour */
        STONE_AT,
        SOME_POINT,
        SOME_EMPTY_POINT,
        /** colour */
        SOME_STONE,
        /** point, set */
        POINT_OF,
        EMPTIES,
        BORDER,
        LIBERTIES,
        /** family */
        SHARED_EMPTIES,
        SHARED_BORDER,
        SHARED_LIBERTIES,
        SIZE,
        UNION,
        INTERSECTION,
        DIFFERENCE,
        /** set, rows, columns */
        SHIFTED,
        /** colour */
        LATEST_CHAIN,
        /** set */
        CHAIN_AT,
        AREA_AT,
        /** colour, set */
        REGION,
        /** set */
        OWN_REGION,
        CURRENT_POINT,

        /** colour */
        CHAINS,
        AREAS,
        /** colour, set */
        CHAINS_BESIDE,
        /** set */
        AREAS_BESIDE,
        OPPOSING_CHAINS,
        OPPOSING_REGIONS,
        PIECES,
        LINES,
        /** The members of a register, or of all a table's rows: the register. */
        STORED,
        /** table, row */
        TABLE_ROW,
        /** family, number */
        MEMBER,
        /** family */
        SOME_MEMBER,
        /** As {@link #SOME_MEMBER}, in a denial. */
        ANY_MEMBER,
        TOGETHER,
        COUNT,

        /** What a letter runs through, when that is no family. */
        ROWS,
        COLUMNS,
        /** low, high */
        RANGE,
        /** table */
        ROW_NUMBERS,

        /** From here on, each is a condition. */
        HOLDS,
        FAILS,
        HAS_POINT,
        HAS_NO_POINT,
        EXISTS,
        NO_EMPTY_POINT,
        /** colour */
        NO_STONE,
        /** family */
        NO_MEMBER,
        NOT,
        BOTH,
        EITHER,
        EQUAL,
        UNEQUAL,
        LESS,
        GREATER,
        AT_MOST,
        AT_LEAST,
        WITHIN,
        NOT_WITHIN,
        POINT_WITHIN,
        POINT_OUTSIDE,
        AMONG,
        NOT_AMONG,
        /** letters, condition */
        FOR_ALL,
        NOT_FOR_ALL,
        FOR_SOME,
        /** set, condition */
        EVERY_POINT,
        NOT_EVERY_POINT,
        SOME_POINT_OF,
        /** The point that {@code A(z)} and its like pick. */
        THAT_POINT
    }

    static Meaning of(Form form, Meaning... parts) {
        return new Meaning(form, List.of(parts), "");
    }

    static Meaning quote(String text) {
        return new Meaning(Form.QUOTE, List.of(), text);
    }
}
