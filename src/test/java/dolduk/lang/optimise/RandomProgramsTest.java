package dolduk.lang.optimise;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.diagnostic.Source;
import dolduk.lang.check.Analysis;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Fails when the language gains something that {@link PlansAgreeTest} would never compile or run. */
class RandomProgramsTest {
    private final Set<Object> seen = new HashSet<>();

    @Test
    void theyUseEveryOperationStatementAndPlainBuiltIn() {
        for (int seed = 0; seed < 300; seed++) {
            Analysis analysis = Analysis.of(new Source("generated", new RandomPrograms(seed).program()));
            for (Procedure routine : analysis.hasErrors()
                    ? List.<Procedure>of()
                    : analysis.program().routines()) {
                Step.walk(routine.body(), this::note);
                Step.walk(Plan.optimised(Map.of()).body(routine).steps(), this::note);
            }
        }
        assertThat(Op.values()).filteredOn(op -> !seen.contains(op)).isEmpty();
        assertThat(Step.Action.values())
                .filteredOn(action -> !seen.contains(action))
                .isEmpty();
        assertThat(BuiltIn.values())
                .filteredOn(row -> row.isPlain() && !seen.contains(row))
                .isEmpty();
    }

    private void note(Step step) {
        seen.add(step.action());
        for (Term term : step.everyTerm()) {
            seen.add(term.op());
            if (term.op() == Op.BUILT_IN) {
                seen.add(term.builtIn());
            }
        }
    }
}
