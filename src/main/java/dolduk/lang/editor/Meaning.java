package dolduk.lang.editor;

import java.util.List;

/**
 * The meaning of an expression, as a tree of phrases that {@code MeaningText} puts into words.
 *
 * @param text the source text of a {@code QUOTE}, and otherwise empty
 */
public record Meaning(Form form, List<Meaning> parts, String text) {
    /** The kinds of phrase. {@code MeaningText} has the wording of each, which also shows the order of its parts. */
    public enum Form {
        /** The phrase is source text, shown as it was written. */
        QUOTE,
        NO_POINTS,
        ANY_POINT_AT,
        EMPTY_POINT_AT,
        STONE_AT,
        SOME_POINT,
        SOME_EMPTY_POINT,
        SOME_STONE,
        POINT_OF,
        EMPTIES,
        BORDER,
        LIBERTIES,
        SHARED_EMPTIES,
        SHARED_BORDER,
        SHARED_LIBERTIES,
        SIZE,
        UNION,
        INTERSECTION,
        DIFFERENCE,
        SHIFTED,
        LATEST_CHAIN,
        CHAIN_AT,
        AREA_AT,
        REGION,
        OWN_REGION,
        CURRENT_POINT,

        CHAINS,
        AREAS,
        CHAINS_BESIDE,
        AREAS_BESIDE,
        OPPOSING_CHAINS,
        OPPOSING_REGIONS,
        PIECES,
        LINES,
        /**
         * This phrase stands for everything that the program has stored in one of its lists, such as {@code R(p)}. If
         * the list has a row for each turn, the phrase covers every row.
         */
        STORED,
        TABLE_ROW,
        MEMBER,
        SOME_MEMBER,
        /** This replaces {@link #SOME_MEMBER} under a negation, where English needs "any" rather than "some". */
        ANY_MEMBER,
        TOGETHER,
        COUNT,

        ROWS,
        COLUMNS,
        RANGE,
        ROW_NUMBERS,

        /** This form and the following ones, except for {@link #THAT_POINT}, are conditions. */
        HOLDS,
        FAILS,
        HAS_POINT,
        HAS_NO_POINT,
        EXISTS,
        NO_EMPTY_POINT,
        NO_STONE,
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
        FOR_ALL,
        NOT_FOR_ALL,
        FOR_SOME,
        EVERY_POINT,
        NOT_EVERY_POINT,
        SOME_POINT_OF,
        /**
         * The phrase refers back to the point that a quantifier is testing, as {@code A(z)} tests each liberty of a set
         * in turn.
         */
        THAT_POINT
    }

    static Meaning of(Form form, Meaning... parts) {
        return new Meaning(form, List.of(parts), "");
    }

    static Meaning quote(String text) {
        return new Meaning(Form.QUOTE, List.of(), text);
    }
}
