package dolduk.lang.optimise;

import dolduk.lang.ir.Op;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/** Folds constants and simplifies one term, whose operands have been folded already. */
final class Folding {
    private Folding() {}

    static Term fold(Term term) {
        if (term.op().takesTwoNumbers()) {
            return binary(term, term.operand(0), term.operand(1));
        }
        return switch (term.op()) {
            case NOT, OPPOSITE -> flipped(term, term.operand(0));
            case AND, OR -> logic(term, term.operand(0), term.operand(1));
            case CHOOSE ->
                isConstant(term.operand(0)) ? term.operand(term.operand(0).value() != 0 ? 1 : 2) : term;
            // While a loop variable runs through a list of sets, its current set always exists and is not empty, since
            // no such list holds an empty set.
            case NON_EMPTY, PRESENT ->
                term.operand(0).op() == Op.FOUND ? Term.truth(term.span(), true) : asSubset(term);
            case SUBSET -> withoutEmpties(term, term.operand(0), term.operand(1));
            case UNION_OF -> Terms.unionOf(term.operand(0));
            default -> term;
        };
    }

    static boolean isConstant(Term term) {
        return term.op() == Op.CONSTANT;
    }

    /** Tells whether the term chooses between two constants, such as 1 for Black and -1 for White. */
    static boolean isChoiceOfConstants(Term term) {
        return term.op() == Op.CHOOSE && isConstant(term.operand(1)) && isConstant(term.operand(2));
    }

    /** Applies {@code change} to both branches of a conditional term, and keeps its condition. */
    static Term mapBranches(Term choice, UnaryOperator<Term> change) {
        Term then = change.apply(choice.operand(1));
        return Term.of(Op.CHOOSE, then.type(), choice.span(), choice.operand(0), then, change.apply(choice.operand(2)));
    }

    private static Term flipped(Term term, Term operand) {
        if (isConstant(operand)) {
            return Term.constant(term.type(), term.span(), operand.value() ^ 1);
        }
        return operand.op() == term.op() ? operand.operand(0) : term;
    }

    /** Rewrites "{@code X ∖ Y} is not empty" as "X is not a subset of Y", which the interpreter tests faster. */
    private static Term asSubset(Term test) {
        Term set = test.operand(0);
        return test.op() == Op.NON_EMPTY && set.op() == Op.DIFFERENCE
                ? Term.not(fold(
                        Terms.truth(Op.SUBSET, Terms.neverAbsent(set.operand(0)), Terms.neverAbsent(set.operand(1)))))
                : test;
    }

    /**
     * Drops the {@code s-} from {@code X ⊆ s-Y} if all of X's points are known to be unoccupied, since {@code s-Y} is
     * just the unoccupied points of Y.
     */
    private static Term withoutEmpties(Term subset, Term left, Term right) {
        boolean allEmpty = left.op() == Op.LIBERTIES || left.op() == Op.EMPTIES;
        return allEmpty && right.op() == Op.EMPTIES && right.isHarmless()
                ? subset.withOperands(List.of(left, right.operand(0)))
                : subset;
    }

    private static Term logic(Term term, Term left, Term right) {
        long neutral = term.op() == Op.AND ? 1 : 0;
        if (isConstant(left)) {
            return left.value() == neutral ? right : left;
        }
        if (isConstant(right) && (right.value() == neutral || left.isHarmless())) {
            return right.value() == neutral ? left : right;
        }
        return term;
    }

    private static Term binary(Term term, Term left, Term right) {
        if (isConstant(left) && isChoiceOfConstants(right)) {
            return mapBranches(right, branch -> fold(term.withOperands(List.of(left, branch))));
        }
        if (!isConstant(right)) {
            return term;
        }
        if (!isConstant(left)) {
            return withConstant(term, left, right.value());
        }
        if (left.type() == Type.TEXT) {
            return Term.truth(term.span(), left.equals(right) == (term.op() == Op.EQUAL));
        }
        try {
            return Term.constant(term.type(), term.span(), term.op().apply(left.value(), right.value()));
        } catch (ArithmeticException failure) {
            // The operation fails, as a division by zero does. It is left unfolded, because that is an error only if
            // the program reaches it.
            return term;
        }
    }

    private static Term withConstant(Term term, Term left, long constant) {
        if ((term.op() == Op.PLUS || term.op() == Op.MINUS) && constant == 0) {
            return Terms.neverAbsent(left);
        }
        if (term.op() == Op.MINUS && constant != Long.MIN_VALUE) {
            return Term.of(Op.PLUS, Type.NUMBER, term.span(), left, Term.number(term.span(), -constant));
        }
        return term;
    }
}
