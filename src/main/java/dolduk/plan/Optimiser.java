package dolduk.plan;

import dolduk.check.Binder;
import dolduk.check.Op;
import dolduk.check.Procedure;
import dolduk.check.Step;
import dolduk.check.Step.Action;
import dolduk.check.Term;
import dolduk.check.Type;
import java.util.ArrayList;
import java.util.List;

/** Rewrites the steps of one procedure. */
final class Optimiser {
    private final Plan plan;
    private final Procedure procedure;

    Optimiser(Plan plan, Procedure procedure) {
        this.plan = plan;
        this.procedure = procedure;
    }

    Body body() {
        return new Body(block(procedure.body()), procedure.frameSize());
    }

    private List<Step> block(List<Step> steps) {
        List<Step> result = new ArrayList<>();
        for (Step step : steps) {
            List<Term> terms = step.terms().stream().map(this::term).toList();
            List<Binder> letters = step.letters().stream()
                    .map(binder -> new Binder(binder.letter(), term(binder.domain())))
                    .toList();
            if (step.action() == Action.IF && letters.isEmpty() && terms.get(0).op() == Op.CONSTANT) {
                result.addAll(block(terms.get(0).value() != 0 ? step.then() : step.otherwise()));
            } else {
                result.add(new Step(
                        step.action(),
                        step.span(),
                        step.scope(),
                        step.symbol(),
                        terms,
                        letters,
                        block(step.then()),
                        block(step.otherwise())));
            }
        }
        return result;
    }

    private Term term(Term written) {
        if (written.op() == Op.OPTION) {
            return plan.valueOf(written);
        }
        Term term =
                written.withOperands(written.operands().stream().map(this::term).toList());
        if (term.operands().isEmpty() || term.operand(0).op() != Op.CONSTANT) {
            return term;
        }
        Term first = term.operand(0);
        if (term.op() == Op.AND || term.op() == Op.OR) {
            return (first.value() != 0) == (term.op() == Op.AND) ? term.operand(1) : first;
        }
        if ((term.op() == Op.EQUAL || term.op() == Op.NOT_EQUAL)
                && term.operand(1).op() == Op.CONSTANT
                && first.type() != Type.SET) {
            return Term.truth(term.span(), first.equals(term.operand(1)) == (term.op() == Op.EQUAL));
        }
        return term;
    }
}
