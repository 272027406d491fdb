package dolduk.lang.optimise;

import dolduk.lang.ir.Op;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The optimiser's rewrites share these small builders of terms. The builders of set operations simplify as they go.
 * They never give an <em>absent</em> set, which is the value of something that is not there, such as a point off the
 * board.
 */
final class Terms {
    private Terms() {}

    static Term truth(Op op, Term... operands) {
        return Term.of(op, Type.TRUTH, operands[0].span(), operands);
    }

    static Term set(Op op, Term... operands) {
        return Term.of(op, Type.SET, operands[0].span(), operands);
    }

    static Term everywhere(Term near) {
        return Term.of(Op.EVERYWHERE, Type.SET, near.span());
    }

    /**
     * Returns a term that has the same value, except that it gives the empty set or 0 in place of an absent value. A
     * single point is then displayed as a set.
     */
    static Term neverAbsent(Term term) {
        if (!term.mayBeAbsent() && !term.isPoint()) {
            return term;
        }
        Term nothing = Term.constant(term.type(), term.span(), 0);
        return Term.of(term.type() == Type.SET ? Op.UNION : Op.PLUS, term.type(), term.span(), term, nothing);
    }

    private static boolean isComplement(Term set) {
        return set.op() == Op.DIFFERENCE && set.operand(0).op() == Op.EVERYWHERE;
    }

    static Term complement(Term set) {
        return isComplement(set) ? neverAbsent(set.operand(1)) : set(Op.DIFFERENCE, everywhere(set), set);
    }

    static Term intersection(Term left, Term right) {
        if (left.op() == Op.EVERYWHERE || right.op() == Op.EVERYWHERE) {
            return neverAbsent(left.op() == Op.EVERYWHERE ? right : left);
        }
        return isComplement(right) ? set(Op.DIFFERENCE, left, right.operand(1)) : set(Op.INTERSECTION, left, right);
    }

    static Term unionOf(Term family) {
        if (family.op() == Op.COMPONENTS) {
            return family.operand(0).op() == Op.EVERYWHERE
                    ? neverAbsent(family.operand(1))
                    : set(Op.FLOOD, family.operand(0), family.operand(1));
        }
        return family.op() == Op.POINTS ? neverAbsent(family.operand(0)) : set(Op.UNION_OF, family);
    }

    static boolean reads(Term term, Variable variable) {
        return term.op() == Op.VARIABLE && term.variable().equals(variable);
    }

    static boolean found(Term term, Variable letter) {
        return term.op() == Op.FOUND && term.variable().equals(letter);
    }

    static Term mapOperands(Term term, UnaryOperator<Term> change) {
        if (term.operands().isEmpty()) {
            return term;
        }
        List<Term> operands = new ArrayList<>(term.operands());
        operands.replaceAll(change);
        return term.withOperands(operands);
    }

    static int size(Term term) {
        int size = 1;
        for (Term operand : term.operands()) {
            size += size(operand);
        }
        return size;
    }
}
