package dolduk.debug.trace;

import dolduk.board.Colour;
import dolduk.lang.ir.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The values that determined a condition. A condition may try many values of its variables, so only a few values are
 * kept for each subexpression.
 */
public final class Evidence {
    private static final int KEPT = 6;

    /**
     * The values that one subexpression has had. Each is a raw run-time value, a {@link Value.Sample} if the statement
     * that set the value is known, or a complete {@link Value}. A null value, which stands for something that is not
     * there, is kept only until another value is seen.
     */
    private static final class Part {
        final Term term;
        final boolean isDecidingPoint;
        final List<@Nullable Object> values = new ArrayList<>(2);
        boolean more;

        Part(Term term, boolean isDecidingPoint) {
            this.term = term;
            this.isDecidingPoint = isDecidingPoint;
        }

        void add(@Nullable Object value) {
            for (Object known : values) {
                if (Objects.deepEquals(known, value)) {
                    return;
                }
            }
            if (values.size() == 1 && values.get(0) == null) {
                values.set(0, value);
            } else if (values.size() == KEPT) {
                more |= value != null;
            } else if (value != null || values.isEmpty()) {
                values.add(value);
            }
        }
    }

    private final List<Part> parts = new ArrayList<>(2);

    void add(Term term, @Nullable Object value) {
        part(term, false).add(value);
    }

    void addDecidingPoint(Term search, Object point) {
        part(search, true).add(point);
    }

    public void addAll(Evidence other) {
        for (Part theirs : other.parts) {
            Part ours = part(theirs.term, theirs.isDecidingPoint);
            theirs.values.forEach(ours::add);
            ours.more |= theirs.more;
        }
    }

    void addCalls(Evidence other) {
        for (Part theirs : other.parts) {
            for (Object value : theirs.values) {
                if (value instanceof Value.Called) {
                    add(theirs.term, value);
                }
            }
        }
    }

    private Part part(Term term, boolean isDecidingPoint) {
        for (Part part : parts) {
            if (part.term.span().equals(term.span()) && part.isDecidingPoint == isDecidingPoint) {
                return part;
            }
        }
        Part part = new Part(term, isDecidingPoint);
        parts.add(part);
        return part;
    }

    public boolean isEmpty() {
        return parts.isEmpty();
    }

    public List<Value> values() {
        return values(null);
    }

    /**
     * Returns the values, labelled with {@code pair}. In a statement with {@code p/q}, which runs once for each player,
     * that is the player of this run; elsewhere it is null.
     */
    public List<Value> values(@Nullable Colour pair) {
        List<Value> values = new ArrayList<>();
        for (Part part : parts) {
            List<Value.Sample> samples = new ArrayList<>();
            for (Object kept : part.values) {
                if (kept instanceof Value whole) {
                    values.add(whole);
                } else {
                    samples.add(kept instanceof Value.Sample sample ? sample : new Value.Sample(kept, null));
                }
            }
            if (!samples.isEmpty()) {
                values.add(new Value.Computed(part.term, part.isDecidingPoint, pair, List.copyOf(samples), part.more));
            }
        }
        return List.copyOf(values);
    }
}
