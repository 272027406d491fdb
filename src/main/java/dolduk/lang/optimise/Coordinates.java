package dolduk.lang.optimise;

import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Treats two search letters that run through every row and every column as the coordinates of one point. A search
 * letter is a variable whose values the interpreter tries in turn, as i and j are in {@code if < p(i, j) >}. That point
 * is <em>absent</em> if it does not hold p's stone.
 */
record Coordinates(Variable row, Variable column) {
    static @Nullable Coordinates of(Binder outer, Binder inner) {
        return outer.countsUpTo(Op.ROWS) && inner.countsUpTo(Op.COLUMNS)
                ? new Coordinates(outer.letter(), inner.letter())
                : null;
    }

    boolean appearIn(Term term) {
        return term.mentions(row) || term.mentions(column);
    }

    private boolean isTheirPoint(Term term) {
        return term.op() == Op.POINT && Terms.reads(term.operand(0), row) && Terms.reads(term.operand(1), column);
    }

    /**
     * Returns the term with {@code picked} in place of each point that is written with these two letters, such as
     * {@code p(i, j)}. Other uses of the letters remain.
     */
    Term replace(Term term, Term picked) {
        return isTheirPoint(term)
                ? Term.of(Op.POINT_OF, term.type(), term.span(), picked, term.operand(2))
                : Terms.mapOperands(term, operand -> replace(operand, picked));
    }

    /**
     * Returns a set outside which the condition is false and has no side effect, so that the two letters need to try
     * only the points of that set. Returns null if no such set is known.
     */
    @Nullable
    Term needs(Term condition) {
        if (condition.op() == Op.AND || condition.op() == Op.OR) {
            Term left = needs(condition.operand(0));
            if (condition.op() == Op.AND) {
                return left != null || !condition.operand(0).isHarmless() ? left : needs(condition.operand(1));
            }
            Term right = left == null ? null : needs(condition.operand(1));
            return left == null || right == null ? null : Terms.set(Op.UNION, left, right);
        }
        if (!condition.isHarmless()) {
            return null;
        }
        Op op = condition.op();
        boolean falseIfAbsent = op == Op.NON_EMPTY || op == Op.SUBSET || op == Op.OUTSIDE || op.comparesValues();
        return falseIfAbsent ? neededBy(condition) : null;
    }

    private @Nullable Term neededBy(Term test) {
        Term left = presentIn(test.operand(0));
        if (left != null && test.op() == Op.SUBSET && test.operand(0).isPoint() && !appearIn(test.operand(1))) {
            return Terms.intersection(left, test.operand(1));
        }
        return left != null || test.op() == Op.NON_EMPTY ? left : presentIn(test.operand(1));
    }

    /**
     * Returns a set such that the value is absent whenever the two letters name a point outside it, or null if no such
     * set is known.
     */
    private @Nullable Term presentIn(Term value) {
        if (isTheirPoint(value)) {
            return value.operand(2);
        } else if (value.op() == Op.POINT_OF) {
            Term inner = presentIn(value.operand(0));
            return inner == null || appearIn(value.operand(1)) ? inner : Terms.intersection(inner, value.operand(1));
        }
        return value.op().isAbsentWithOperand() ? presentIn(value.operand(0)) : null;
    }
}
