package dolduk.lang.optimise;

import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search looks at besides verdicts, boards and results. {@link Liveness} keeps whatever that can depend on.
 *
 * @param queries computed after each turn
 * @param label the name of a label, if it counts whether a turn passes it
 * @param reasons whether the wording of a refusal counts
 */
public record ObservedState(
        List<PromptEntry.Query> queries, @Nullable String label, boolean reasons) {
    public static final ObservedState NONE = new ObservedState(List.of(), null, false);

    /** All that the queries compute. */
    List<Term> terms() {
        List<Term> terms = new ArrayList<>();
        for (PromptEntry.Query query : queries) {
            query.letters().forEach(letter -> terms.add(letter.domain()));
            terms.add(query.term());
        }
        return terms;
    }

    /** Whether the step is the label that is looked for. */
    public boolean isLabel(Step step) {
        return step.action() == Step.Action.LABEL && step.label().name().equals(label);
    }
}
