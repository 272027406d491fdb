package dolduk.lang.optimise;

import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Describes what a search looks at besides verdicts, boards and results. {@link Liveness} keeps whatever that can
 * depend on.
 *
 * @param queries expressions that the search computes after each turn
 * @param label the name of a label, if the search asks whether a turn passes it
 * @param reasons whether the search reads the wording of a refusal
 */
public record ObservedState(
        List<PromptEntry.Query> queries, @Nullable String label, boolean reasons) {
    public static final ObservedState NONE = new ObservedState(List.of(), null, false);

    /** Returns every term that the queries compute, including the ranges of their letters. */
    List<Term> terms() {
        List<Term> terms = new ArrayList<>();
        for (PromptEntry.Query query : queries) {
            query.letters().forEach(letter -> terms.add(letter.domain()));
            terms.add(query.term());
        }
        return terms;
    }

    /** Tells whether the step is the label that the search looks for. */
    public boolean isLabel(Step step) {
        return step.action() == Step.Action.LABEL && step.label().name().equals(label);
    }
}
