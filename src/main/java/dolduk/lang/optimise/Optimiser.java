package dolduk.lang.optimise;

import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Optimises the steps (statements) of one procedure, rewriting each term (expression) from the inside out. A search
 * letter is a condition's loop variable, such as i in {@code ALL(p)i}, and a {@code rif} ("repeat if") runs its block
 * for every value of its letters that meets its condition. A rewrite may drop, repeat or reorder a term only if it is
 * {@link Term#isHarmless harmless}, so results, effects and errors stay the same; only the count towards the step limit
 * changes.
 */
final class Optimiser {
    private final Plan plan;
    private final Procedure procedure;
    private final FrameLayout frame;
    private final SetAlgebra algebra;
    private final Inliner inliner;

    Optimiser(Plan plan, Procedure procedure) {
        this.plan = plan;
        this.procedure = procedure;
        this.frame = new FrameLayout(procedure.frameSize());
        this.algebra = new SetAlgebra(frame);
        this.inliner = new Inliner(frame, this::term);
    }

    Body body() {
        Term whole = Inliner.asTerm(procedure);
        List<Step> steps = whole == null
                ? procedure.body()
                : List.of(Step.simple(Action.RETURN, whole.span(), Scope.of(procedure), null, List.of(whole)));
        return new Body(block(steps), frame.size());
    }

    private Term term(Term written) {
        Term term = Terms.mapOperands(written, this::term);
        return switch (term.op()) {
            case OPTION -> plan.valueOf(term);
            case CALL -> inliner.expand(term);
            case EXISTS, FOR_ALL -> algebra.rewrite(term);
            default -> Folding.fold(term);
        };
    }

    private List<Step> block(List<Step> steps) {
        List<Step> result = new ArrayList<>();
        for (Step step : steps) {
            if (step.action().branches()) {
                result.addAll(branch(step));
                continue;
            }
            List<Term> terms = new ArrayList<>();
            for (Term term : step.terms()) {
                terms.add(step.action() == Action.CALL ? Terms.mapOperands(term, this::term) : term(term));
            }
            result.add(step.with(terms, block(step.then())));
        }
        return result;
    }

    private List<Step> branch(Step step) {
        boolean keepsLetters = step.action() == Action.RIF || usesLetters(step);
        List<Binder> letters = new ArrayList<>();
        for (Binder binder : keepsLetters ? step.letters() : List.<Binder>of()) {
            letters.add(new Binder(binder.letter(), term(binder.domain())));
        }
        Term condition = term(keepsLetters ? step.term(0) : Binder.quantify(Op.EXISTS, step.letters(), step.term(0)));
        if (letters.isEmpty() && Folding.isConstant(condition)) {
            return block(condition.value() != 0 ? step.then() : step.otherwise());
        }
        List<Step> otherwise = block(step.otherwise());
        // The else part of a rif runs for every value that fails the condition, so a rif that has one may skip no
        // value.
        boolean skips = step.action() == Action.IF || otherwise.isEmpty();
        Step branch = with(
                step,
                step.action(),
                skips ? narrowed(letters, condition) : letters,
                condition,
                block(step.then()),
                otherwise);
        Term anyHolds = step.action() == Action.RIF && skips && letters.size() == 1
                ? algebra.fromSeeds(letters.get(0), implied(condition))
                : null;
        // The whole rif can be skipped after a quick test. If no value meets the condition at the start, the block
        // never runs, so nothing can make a later value meet it.
        return List.of(
                anyHolds == null ? branch : with(step, Action.IF, List.of(), anyHolds, List.of(branch), List.of()));
    }

    /**
     * Returns a condition that holds whenever the given one does, and that may be faster to test, such as {@code X ⊆ Y}
     * for {@code X = Y}.
     */
    private static Term implied(Term condition) {
        return condition.op() == Op.EQUAL && condition.operand(0).type() == Type.SET
                ? Terms.truth(Op.SUBSET, condition.operand(0), condition.operand(1))
                : condition;
    }

    private static Step with(
            Step old, Action action, List<Binder> letters, Term condition, List<Step> then, List<Step> otherwise) {
        return new Step(action, old.span(), old.scope(), null, List.of(condition), letters, then, otherwise);
    }

    private static boolean usesLetters(Step branch) {
        List<Term> inside = new ArrayList<>();
        if (!branch.letters().isEmpty()) {
            Step.walk(branch.then(), step -> inside.addAll(step.head()));
        }
        return branch.letters().stream()
                .anyMatch(binder -> inside.stream().anyMatch(term -> term.mentions(binder.letter())));
    }

    /**
     * If the first two search letters run through all rows and all columns, replaces them by a search of only the
     * points where the condition can hold, and then treats the next two letters likewise. It does so only if every
     * later letter has a fixed range.
     */
    private static List<Binder> narrowed(List<Binder> letters, Term condition) {
        Coordinates both = letters.size() < 2 ? null : Coordinates.of(letters.get(0), letters.get(1));
        Term needed = both == null ? null : both.needs(condition);
        if (both == null || needed == null) {
            return letters;
        }
        List<Binder> later = letters.subList(2, letters.size());
        if (later.stream().anyMatch(inner -> !isFixedRange(inner.domain()) || needed.mentions(inner.letter()))) {
            return letters;
        }
        List<Binder> narrowed = new ArrayList<>(List.of(SetAlgebra.drawn(both, needed)));
        narrowed.addAll(narrowed(later, condition));
        return narrowed;
    }

    private static boolean isFixedRange(Term domain) {
        return domain.op() == Op.RANGE
                && domain.operands().stream()
                        .allMatch(end -> Folding.isConstant(end) || end.op() == Op.ROWS || end.op() == Op.COLUMNS);
    }
}
