package dolduk.debug.prompt;

import dolduk.board.Point;
import dolduk.debug.value.Binding;
import dolduk.debug.value.Member;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of an expression typed at the prompt. It has a row for each value of the expression's search letters, and
 * for each colour if it mentions {@code p/q}.
 *
 * @param term the checked expression
 * @param searches whether it has search letters, in which case false and absent values get no row
 * @param unlisted how many rows were dropped because there were too many
 * @param points the points of its sets and matches, including those of dropped rows
 */
public record Answer(Term term, boolean searches, List<Row> rows, long unlisted, List<Point> points) {
    /**
     * One value of the expression.
     *
     * @param pass 1 or 2 if the expression mentions {@code p/q}, and otherwise 0
     * @param value the value, or null if it is absent; for a family, the union of its sets
     * @param members the members of a family, or null for any other value
     */
    public record Row(
            int pass,
            List<Binding> letters,
            @Nullable Object value,
            @Nullable List<Member> members) {}

    /** Whether the expression is a condition with search letters, so that each row is a match. */
    public boolean listsMatches() {
        return searches && term.type() == Type.TRUTH;
    }

    public long count() {
        return rows.size() + unlisted;
    }
}
