package dolduk.debug.trace;

import dolduk.lang.ir.Op;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.runtime.engine.Family;
import org.jspecify.annotations.Nullable;

/**
 * A term while it is computed. It gathers the evidence of its parts and keeps what settled it: of a false {@code And}
 * the part that failed, of a search that found something the find, and otherwise all.
 */
final class Evaluation {
    final Term term;
    final @Nullable Evaluation outer;
    /** Whether it lies in an argument, a coordinate or a domain, where only calls are worth showing. */
    private final boolean quiet;

    /** What is kept whichever part settles the term. */
    private final Evidence all = new Evidence();

    /** Of the parts, or the rounds of a search, before the last. */
    private @Nullable Evidence earlier;

    private @Nullable Evidence last;
    /** The position that {@code in} looks for. */
    private @Nullable Object first;

    Evaluation(Term term, @Nullable Evaluation outer) {
        this.term = term;
        this.outer = outer;
        this.quiet = outer != null
                && (outer.quiet
                        || outer.term.op() == Op.CALL
                        || outer.term.op() == Op.POINT
                        || outer.term.type().isFamily());
    }

    private boolean isSearch() {
        return term.op() == Op.EXISTS || term.op() == Op.FOR_ALL;
    }

    /** Takes the outcome of one of its parts. */
    void take(Term part, @Nullable Object value, Evidence evidence) {
        if (isSearch() && part.type() != Type.TRUTH) {
            if (term.operand(0).op() == Op.POINTS) {
                all.add(part, value);
            }
            return;
        }
        if (term.op() == Op.AMONG && value instanceof Family family) {
            all.add(term.operand(0), among(family, part));
            return;
        }
        if (term.op() == Op.AMONG) {
            first = value;
            all.addCalls(evidence);
            return;
        }
        if (last != null) {
            tried().addAll(last);
        }
        last = evidence;
    }

    private Evidence tried() {
        if (earlier == null) {
            earlier = new Evidence();
        }
        return earlier;
    }

    private Value.Membership among(Family family, Term part) {
        int number = 0;
        for (int place = 0; place < family.size() && number == 0; place++) {
            number = family.member(place).equals(first) ? family.number(place) : 0;
        }
        return new Value.Membership(term.operand(0).span(), part.span(), number, family.size());
    }

    /** Whether the last part alone settled it. */
    boolean stoppedEarly(@Nullable Object value) {
        return last != null
                && switch (term.op()) {
                    case AND, FOR_ALL -> Boolean.FALSE.equals(value);
                    case OR, EXISTS -> Boolean.TRUE.equals(value);
                    default -> false;
                };
    }

    /** Gives the evidence for the whole term. It notes {@code shown}, which is the value with its call or its origin. */
    Evidence finish(@Nullable Object value, @Nullable Object shown) {
        if (shown instanceof Value.Called || (!quiet && isWorthShowing())) {
            all.add(term, shown);
        }
        if (earlier != null && !stoppedEarly(value)) {
            all.addAll(earlier);
        }
        if (last != null) {
            all.addAll(last);
        } else if (isSearch() && term.operand(0).op() != Op.POINTS) {
            all.add(term.operand(0), Value.EmptyDomain.of(term.operand(0)));
        }
        return all;
    }

    /** Adds what has been computed so far, in this term and those round it, for a term that will never finish. */
    void addSoFar(Evidence evidence) {
        if (outer != null) {
            outer.addSoFar(evidence);
        }
        evidence.addAll(all);
        if (earlier != null && !isSearch()) {
            evidence.addAll(earlier);
        }
        if (last != null && !isSearch()) {
            evidence.addAll(last);
        }
    }

    /** The sides of a comparison, and whatever has a name. */
    private boolean isWorthShowing() {
        if (term.op() == Op.CONSTANT || term.type().isFamily() || (term.op() == Op.FOUND && term.isPoint())) {
            return false;
        }
        boolean named = switch (term.op()) {
            case VARIABLE -> term.variable().kind() != Variable.Kind.LETTER;
            case OPTION, FOUND, MEMBER -> true;
            case UNION_OF -> term.operand(0).op() == Op.MEMBERS;
            default -> false;
        };
        if (term.type() == Type.COLOUR) {
            return outer != null && outer.term.type() == Type.TRUTH;
        }
        boolean side = outer != null && (outer.term.type() == Type.TRUTH || outer.term.op() == Op.SIZE);
        return named || (side && term.type() != Type.TRUTH && term.op() != Op.VARIABLE);
    }
}
