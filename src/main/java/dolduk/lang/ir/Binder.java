package dolduk.lang.ir;

import java.util.List;

/** A search letter with its domain. The domain is a family, or has the type {@link Type#NUMBERS}. */
public record Binder(Variable letter, Term domain) {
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
