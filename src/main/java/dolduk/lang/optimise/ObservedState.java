package dolduk.lang.optimise;

import dolduk.diagnostic.Span;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Describes what a game-tree search reads from each game, in addition to its legal moves, boards and result.
 * {@link Liveness} must keep everything that these observations can depend on.
 *
 * @param queries expressions that the search computes after each turn
 * @param steps the statements at which the search wants to be told that a turn has arrived, each with the expressions
 *     that it computes there
 * @param reasons whether the search reads the wording of a refusal
 */
public record ObservedState(
        List<PromptEntry.Query> queries, Map<Span, List<PromptEntry.Query>> steps, boolean reasons) {
    public static final ObservedState NONE = new ObservedState(List.of(), Map.of(), false);

    /**
     * Returns every term that the queries compute, including the ranges and lists that their loop variables run
     * through.
     */
    List<Term> terms() {
        return termsOf(queries);
    }

    /** Returns every term that the search computes before a step. */
    List<Term> termsBefore(Step step) {
        return termsOf(steps.getOrDefault(step.span(), List.of()));
    }

    private static List<Term> termsOf(List<PromptEntry.Query> queries) {
        List<Term> terms = new ArrayList<>();
        for (PromptEntry.Query query : queries) {
            query.letters().forEach(letter -> terms.add(letter.domain()));
            terms.add(query.term());
        }
        return terms;
    }

    /** Tells whether the search wants to know when a turn reaches this statement. */
    public boolean watches(Step step) {
        return !steps.isEmpty() && steps.containsKey(step.span());
    }

    /**
     * Tells whether the analysis must use the program as it was written. The optimiser keeps every label, but it may
     * drop or inline any other statement, and may drop a variable that only the search reads.
     */
    public boolean needsLiteralPlan(CheckedProgram checked) {
        return checked.steps().stream()
                .anyMatch(step -> watches(step)
                        && (step.action() != Step.Action.LABEL
                                || !termsBefore(step).isEmpty()));
    }
}
