package dolduk.debug.trace;

import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Works out whether the branch of a condition that did not run has an exit in it: a statement that jumps, returns or
 * ends the turn.
 */
public final class BlockExits {
    public enum Kind {
        /** Control always reaches the end of the block. */
        NONE,
        /** Control may leave the block early, but only to refuse the move. */
        ONLY_REFUSALS,
        OTHER;

        /** Combines the kinds of two parts of a block into the kind of the whole block. */
        Kind and(Kind other) {
            return this == OTHER || other == NONE ? this : other;
        }
    }

    private final IdentityHashMap<List<Step>, Kind> known = new IdentityHashMap<>();

    public Kind passedOver(Decision decision) {
        return of(
                decision.holds() ? decision.step().otherwise() : decision.step().then());
    }

    private Kind of(List<Step> block) {
        Kind kind = known.get(block);
        if (kind == null) {
            kind = Kind.NONE;
            for (Step step : block) {
                Kind own = !step.action().leaves() ? Kind.NONE : refuses(step) ? Kind.ONLY_REFUSALS : Kind.OTHER;
                kind = kind.and(own).and(of(step.then())).and(of(step.otherwise()));
            }
            known.put(block, kind);
        }
        return kind;
    }

    /** Whether the statement is a {@code refuse}, or jumps straight to one. */
    private static boolean refuses(Step step) {
        List<Step> body = step.scope().procedure().body();
        for (int i = 0; step.action() == Action.GOTO && i + 1 < body.size(); i++) {
            if (body.get(i).action() == Action.LABEL && body.get(i).label().equals(step.label())) {
                return body.get(i + 1).action() == Action.REFUSE;
            }
        }
        return step.action() == Action.REFUSE;
    }
}
