package dolduk.debug.prompt;

import dolduk.board.Point;
import dolduk.debug.value.Binding;
import dolduk.debug.value.Member;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Family;
import dolduk.runtime.engine.Inspector;
import dolduk.runtime.engine.PromptCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gathers the values of an expression typed at the debugger's prompt. */
public final class AnswerCollector implements PromptCode.Answers {
    private static final int MOST_ROWS = 400;

    private final Engine engine;
    private final Inspector inspector;

    private final PromptEntry entry;
    private final List<Answer.Row> rows = new ArrayList<>();
    private final Set<Point> points = new TreeSet<>();

    private long unlisted;

    public AnswerCollector(Engine engine, Inspector inspector, PromptEntry entry) {
        this.engine = engine;
        this.inspector = inspector;

        this.entry = entry;
    }

    @Override
    public void take(PromptEntry.Query query, @Nullable Object value) {
        Term term = query.term();
        boolean searches = !query.letters().isEmpty();
        if (searches && (value == null || Boolean.FALSE.equals(value))) {
            return;
        }
        List<Binding> letters = Binding.ofLetters(query.letters(), inspector, 0);
        Object shown = value instanceof Family family ? union(family, term) : value;
        mark(shown);
        if (searches && term.type() == Type.TRUTH) {
            letters.forEach(letter -> mark(letter.member()));
            markPointsOf(term);
        }
        if (rows.size() < MOST_ROWS) {
            List<Member> members = value instanceof Family family ? List.copyOf(Member.of(family)) : null;
            rows.add(new Answer.Row(entry.queries().size() > 1 ? query.pass() : 0, letters, shown, members));
        } else {
            unlisted++;
        }
    }

    private long[] union(Family family, Term term) {
        long[] none = engine.geometry().none();
        return term.type() == Type.SETS ? family.union(none) : none;
    }

    private void mark(@Nullable Object value) {
        if (value instanceof long[] set) {
            points.addAll(engine.geometry().points(set));
        }
    }

    /**
     * Collects, for highlighting, the points that have just matched. They come from each subexpression such as
     * {@code p(i, j)} whose coordinates are both loop variables of the typed expression.
     */
    private void markPointsOf(Term term) {
        if (term.op() == Op.POINT && isSearched(term.operand(0)) && isSearched(term.operand(1))) {
            long row = (Long) inspector.value(term.operand(0).variable(), 0);
            long column = (Long) inspector.value(term.operand(1).variable(), 0);
            if (engine.geometry().index(row, column) >= 0) {
                points.add(new Point((int) row, (int) column));
            }
        }
        term.operands().forEach(this::markPointsOf);
    }

    private boolean isSearched(Term term) {
        return term.op() == Op.VARIABLE
                && entry.queries().stream()
                        .flatMap(query -> query.letters().stream())
                        .anyMatch(binder -> binder.letter().equals(term.variable()));
    }

    public Answer answer() {
        PromptEntry.Query query = entry.queries().get(0);
        return new Answer(query.term(), !query.letters().isEmpty(), List.copyOf(rows), unlisted, List.copyOf(points));
    }
}
