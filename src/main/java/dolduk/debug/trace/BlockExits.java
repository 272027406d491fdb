package dolduk.debug.trace;

import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import java.util.IdentityHashMap;
import java.util.List;

/** Says how control could have left the block that a decision did not choose. */
public final class BlockExits {
    public enum Kind {
        /** Control always comes out at the block's end. */
        NONE,
        /** It may leave the block, but only to refuse the move. */
        ONLY_REFUSALS,
        OTHER;

        /** For a block that has the exits of both. */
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

    /** A {@code refuse}, or a jump straight to one. */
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
