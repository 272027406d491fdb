package dolduk.debug.trace;

import dolduk.lang.ir.Op;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.runtime.engine.Family;
import org.jspecify.annotations.Nullable;

/**
 * A term (an expression or subexpression) that is being evaluated. It collects evidence (the values of subexpressions)
 * from its operands, and keeps only what determined the result. For a false {@code And}, that is the operand that
 * failed. For a search, which loops over a variable's values as "there is" does, it is the value that ended the loop.
 * For any other term, it is everything.
 */
final class Evaluation {
    final Term term;
    final @Nullable Evaluation outer;
    /**
     * Whether the term is inside an argument, a coordinate or a family (a list of sets or positions). An explanation
     * shows such a term's value only if the term is a procedure call.
     */
    private final boolean quiet;

    /** Holds the evidence that is kept whichever operand determines the result. */
    private final Evidence all = new Evidence();

    /** Holds the evidence of every operand but the last or, in a search, of every iteration but the last. */
    private @Nullable Evidence earlier;

    private @Nullable Evidence last;
    /**
     * In a test of whether a position is {@code in} a list of positions, this holds the position that is looked for.
     */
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

    /** Receives the value and the evidence of one operand. */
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

    /** Whether the last operand or iteration determined the value by itself. */
    boolean stoppedEarly(@Nullable Object value) {
        return last != null
                && switch (term.op()) {
                    case AND, FOR_ALL -> Boolean.FALSE.equals(value);
                    case OR, EXISTS -> Boolean.TRUE.equals(value);
                    default -> false;
                };
    }

    /**
     * Returns the evidence for the whole term. {@code shown} is {@code value} in the form to record: it may be wrapped
     * with the procedure call that returned it, or with the statement that set it.
     */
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

    /**
     * Adds what this term and those around it have computed so far. It is used when an error interrupts the evaluation.
     */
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

    /**
     * Whether an explanation should show this term's value. It shows terms that have names, such as variables and
     * options, and the two sides of a comparison.
     */
    private boolean isWorthShowing() {
        if (term.op() == Op.CONSTANT || term.type().isFamily() || (term.op() == Op.FOUND && term.isPoint())) {
            return false;
        }
        boolean named = switch (term.op()) {
            case VARIABLE ->
                term.variable().kind() != Variable.Kind.LETTER && (outer == null || !isPiecesOfSide(outer.term));
            case INTERSECTION -> isPiecesOfSide(term);
            case OPTION, FOUND, MEMBER, AMOUNT -> true;
            case UNION_OF -> term.operand(0).op() == Op.MEMBERS;
            default -> false;
        };
        if (term.type() == Type.COLOUR) {
            return outer != null && outer.term.type() == Type.TRUTH;
        }
        boolean side = outer != null && (outer.term.type() == Type.TRUTH || outer.term.op() == Op.SIZE);
        return named || (side && term.type() != Type.TRUTH && term.op() != Op.VARIABLE);
    }

    /**
     * Whether the term means one side's pieces of one kind, as {@code KINGS(p)} does. Such a term is compiled to the
     * intersection of all the kings with that side's stones.
     */
    private static boolean isPiecesOfSide(Term term) {
        return term.op() == Op.INTERSECTION
                && term.operand(0).op() == Op.VARIABLE
                && term.operand(1).op() == Op.HOLDING;
    }
}
