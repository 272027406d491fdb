package dolduk.app.report.editor;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.trMarked;

import dolduk.lang.editor.Meaning;
import java.util.function.UnaryOperator;

/** Puts a {@link Meaning} into words. */
final class MeaningText {
    private MeaningText() {}

    /** Formats a meaning. {@code code} adds the markup around each piece of source text. */
    static String of(Meaning meaning, UnaryOperator<String> code) {
        if (meaning.form() == Meaning.Form.QUOTE) {
            return code.apply(meaning.text());
        }
        return trMarked(
                pattern(meaning.form()),
                meaning.parts().stream().map(part -> of(part, code)).toArray());
    }

    private static String pattern(Meaning.Form form) {
        return switch (form) {
            case QUOTE -> "{0}";
            case NO_POINTS -> marktr("the empty set");
            case ANY_POINT_AT -> marktr("the point in row {0} and column {1}");
            case EMPTY_POINT_AT -> marktr("the empty point in row {0} and column {1}");
            case STONE_AT -> marktr("{2}'s stone in row {0} and column {1}");
            case SOME_POINT -> marktr("some point");
            case SOME_EMPTY_POINT -> marktr("some empty point");
            case SOME_STONE -> marktr("some stone of {0}");
            case POINT_OF -> marktr("{0}, if it lies in {1}");
            case EMPTIES -> marktr("the empty points of {0}");
            case BORDER -> marktr("the border of {0}");
            case LIBERTIES -> marktr("the liberties of {0}");
            case SHARED_EMPTIES -> marktr("the empty points shared by all of {0}");
            case SHARED_BORDER -> marktr("the border shared by all of {0}");
            case SHARED_LIBERTIES -> marktr("the liberties shared by all of {0}");
            case SIZE -> marktr("the number of points in {0}");
            case UNION -> marktr("the points of {0} and {1} together");
            case INTERSECTION -> marktr("the points that are in both {0} and {1}");
            case DIFFERENCE -> marktr("the points of {0} that are not in {1}");
            case SHIFTED -> marktr("{0}, moved down by {1} and right by {2}");
            case LATEST_CHAIN -> marktr("the chain at {0}'s latest move");
            case CHAIN_AT -> marktr("the chain at {0}");
            case AREA_AT -> marktr("the empty area at {0}");
            case REGION -> marktr("{0}'s region from {1}");
            case OWN_REGION -> marktr("the region of {0}");
            case CURRENT_POINT -> marktr("the current point");
            case CHAINS -> marktr("{0}'s chains");
            case AREAS -> marktr("the empty areas");
            case CHAINS_BESIDE -> marktr("{0}'s chains next to {1}");
            case AREAS_BESIDE -> marktr("the empty areas next to {0}");
            case OPPOSING_CHAINS -> marktr("the opposing chains next to {0}");
            case OPPOSING_REGIONS -> marktr("the opposing regions next to {0}");
            case PIECES -> marktr("the connected pieces of {0}");
            case LINES -> marktr("the lines that meet {0}");
            case STORED -> marktr("the members of {0}");
            case TABLE_ROW -> marktr("the members of {0} in row {1}");
            case MEMBER -> marktr("number {1} of {0}");
            case SOME_MEMBER -> marktr("one of {0}");
            case ANY_MEMBER -> marktr("any one of {0}");
            case TOGETHER -> marktr("the union of {0}");
            case COUNT -> marktr("the number of {0}");
            case ROWS -> marktr("the rows of the board");
            case COLUMNS -> marktr("the columns of the board");
            case RANGE -> marktr("the numbers from {0} to {1}");
            case ROW_NUMBERS -> marktr("the rows of {0}");
            case HOLDS -> marktr("{0} holds");
            case FAILS -> marktr("{0} does not hold");
            case HAS_POINT -> marktr("there is a point in {0}");
            case HAS_NO_POINT -> marktr("there is no point in {0}");
            case EXISTS -> marktr("{0} exists");
            case NO_EMPTY_POINT -> marktr("no point is empty");
            case NO_STONE -> marktr("{0} has no stone");
            case NO_MEMBER -> marktr("there are none of {0}");
            case NOT -> marktr("it is false that {0}");
            case BOTH -> marktr("both {0} and {1} hold");
            case EITHER -> marktr("{0} or {1} holds");
            case EQUAL -> marktr("{0} equals {1}");
            case UNEQUAL -> marktr("{0} differs from {1}");
            case LESS -> marktr("{0} is less than {1}");
            case GREATER -> marktr("{0} is greater than {1}");
            case AT_MOST -> marktr("{0} is at most {1}");
            case AT_LEAST -> marktr("{0} is at least {1}");
            case WITHIN -> marktr("everything in {0} lies in {1}");
            case POINT_WITHIN -> marktr("{0} lies in {1}");
            case POINT_OUTSIDE -> marktr("{0} does not lie in {1}");
            case NOT_WITHIN -> marktr("not everything in {0} lies in {1}");
            case AMONG -> marktr("{0} is among {1}");
            case NOT_AMONG -> marktr("{0} is not among {1}");
            case FOR_ALL -> marktr("for every {0}, {1}");
            case NOT_FOR_ALL -> marktr("not for every {0}, {1}");
            case FOR_SOME -> marktr("for some {0}, {1}");
            case EVERY_POINT -> marktr("for every point in {0}, {1}");
            case NOT_EVERY_POINT -> marktr("not for every point in {0}, {1}");
            case SOME_POINT_OF -> marktr("for some point in {0}, {1}");
            case THAT_POINT -> marktr("that point");
        };
    }
}
