package dolduk.debug.prompt;

import dolduk.board.Point;
import dolduk.debug.value.Binding;
import dolduk.debug.value.Member;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of an expression typed at the debugger's prompt. The expression may have search letters: variables such as
 * {@code i} and {@code j} in {@code p(i, j)}, which run through all their possible values. There is a row for each
 * combination of their values, and for each player if the expression mentions {@code p/q} ("each player in turn").
 *
 * <p>A value is <em>absent</em> if it names something that is not there, such as a point off the board.
 *
 * @param term the checked expression
 * @param searches whether it has search letters, in which case false and absent values get no row
 * @param unlisted how many rows were dropped because there were too many
 * @param points the points to highlight: those in the resulting sets, and those that the search letters matched.
 *     Dropped rows contribute too
 */
public record Answer(Term term, boolean searches, List<Row> rows, long unlisted, List<Point> points) {
    /**
     * One value of the expression.
     *
     * @param pass 1 or 2 for the first or second player of {@code p/q}, or 0 if the expression has no {@code p/q}
     * @param value the value, or null if it is absent; for a family (a numbered list of sets), the union of its sets
     * @param members the sets of a family, or null for any other value
     */
    public record Row(
            int pass,
            List<Binding> letters,
            @Nullable Object value,
            @Nullable List<Member> members) {}

    /**
     * Whether the expression is a condition with search letters. Each row then gives values of the letters that make it
     * true.
     */
    public boolean listsMatches() {
        return searches && term.type() == Type.TRUTH;
    }

    public long count() {
        return rows.size() + unlisted;
    }
}
