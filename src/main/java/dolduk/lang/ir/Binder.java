package dolduk.lang.ir;

import java.util.List;

/**
 * A binder is a search letter together with its domain. A <em>search letter</em> is a one-letter variable, such as i in
 * {@code ALL(p)i}, whose values the interpreter tries in turn to make a condition true. Its <em>domain</em> is those
 * values: a family (a numbered list of sets or positions), or a term of the type {@link Type#NUMBERS}.
 */
public record Binder(Variable letter, Term domain) {
    /**
     * Tests whether the letter takes every number from 1 to the value of the operation {@code last}, such as
     * {@link Op#ROWS}, the number of rows.
     */
    public boolean countsUpTo(Op last) {
        return domain.op() == Op.RANGE
                && domain.operand(0).equals(Term.number(domain.span(), 1))
                && domain.operand(1).op() == last;
    }

    /** Wraps the body in one {@code EXISTS} or {@code FOR_ALL} for each binder, with the first binder outermost. */
    public static Term quantify(Op quantifier, List<Binder> binders, Term body) {
        Term term = body;
        for (int i = binders.size() - 1; i >= 0; i--) {
            Binder binder = binders.get(i);
            term = Term.of(quantifier, Type.TRUTH, body.span(), binder.letter, binder.domain, term);
        }
        return term;
    }
}
