package dolduk.debug.prompt;

import dolduk.board.Point;
import dolduk.debug.value.Binding;
import dolduk.debug.value.Member;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values of an expression typed at the prompt: one, or one for each pass and each value of its letters.
 *
 * @param term the expression, as it was checked
 * @param searches whether it has letters; the rows then leave out the values that are false or absent
 * @param unlisted how many rows are left out because there are too many
 * @param points the points of its sets and of its matches, those of the unlisted rows too
 */
public record Answer(Term term, boolean searches, List<Row> rows, long unlisted, List<Point> points) {
    /**
     * One value.
     *
     * @param pass 1 or 2 if the expression mentions {@code p/q}, else 0
     * @param value null if it is absent; for a family, the union of its sets
     * @param members null unless it is a family
     */
    public record Row(
            int pass,
            List<Binding> letters,
            @Nullable Object value,
            @Nullable List<Member> members) {}

    /** Whether it is a condition with letters, so that each row is a match. */
    public boolean listsMatches() {
        return searches && term.type() == Type.TRUTH;
    }

    public long count() {
        return rows.size() + unlisted;
    }
}
