package dolduk.search.find;

import dolduk.board.Move;
import dolduk.debug.prompt.PromptCompiler;
import dolduk.debug.trigger.Arrival;
import dolduk.debug.trigger.TriggerSpec;
import dolduk.diagnostic.UserError;
import dolduk.game.RefusalReason;
import dolduk.game.RefusalTrail;
import dolduk.game.Setup;
import dolduk.lang.ir.Step;
import dolduk.lang.optimise.ObservedState;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.engine.Wanted;
import dolduk.search.Condition;
import dolduk.search.SearchControl;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * This class tests moves against a goal on one engine, and leaves the engine's game unchanged. It must be used on a
 * {@link DeepThread}.
 */
final class GoalCheck {
    private static final String ORIGIN = "--where";

    private final Goal goal;
    private final Engine engine;
    private final @Nullable Condition condition;
    private final @Nullable Arrival arrival;
    private final SearchControl control;
    private final ObservedState observed;

    /** Compiles the goal's condition, and throws a {@link UserError} if it is invalid. */
    GoalCheck(Goal goal, Engine engine, Setup setup, SearchControl control) {
        this.goal = goal;
        this.engine = engine;
        String where = goal.where();
        this.condition = where == null ? null : new Condition(ORIGIN, where, engine, setup, control);
        this.control = control;
        String at = goal.at();
        this.arrival = at == null
                ? null
                : new Arrival(
                        TriggerSpec.Break.parse(at),
                        engine,
                        new PromptCompiler("--at", engine, engine.inspector(), setup));
        this.observed = new ObservedState(
                condition == null ? List.of() : condition.queries(),
                arrival == null ? Map.of() : arrival.steps(),
                goal.refused() != null);
    }

    /** Returns what the goal looks at, which a search must treat as part of the state. */
    ObservedState observed() {
        return observed;
    }

    /** Returns whether the engine's current state satisfies the goal's {@code where} and {@code stuck}. */
    boolean fitsState() {
        return (!goal.stuck() || engine.isStuck()) && (condition == null || condition.holds());
    }

    /**
     * Returns whether the move's turn satisfies the goal's {@code at} and {@code refused}. Unless the goal asks for
     * a refusal, the move must be legal.
     */
    boolean fitsTurn(Move move) {
        String refused = goal.refused();
        if (refused == null && arrival == null) {
            return true;
        }
        TurnWatch watch = new TurnWatch(new RefusalTrail(engine, move));
        Verdict verdict = engine.withoutStepLimit(() -> engine.play(move, watch));
        if (verdict == Verdict.ACCEPTED) {
            engine.undo();
        }
        return (arrival == null || (watch.passed && arrival.pauses(move, () -> control.stopped() != null)))
                && (refused == null
                        || (verdict != Verdict.ACCEPTED
                                && RefusalReason.mentions(refused, () -> watch.trail.reason(verdict))));
    }

    private final class TurnWatch implements Observer {
        final RefusalTrail trail;
        boolean passed;

        TurnWatch(RefusalTrail trail) {
            this.trail = trail;
        }

        @Override
        public void before(Step step) {
            passed |= observed.watches(step);
        }

        @Override
        public void wanting(Wanted wanted) {
            trail.wanting(wanted);
        }

        @Override
        public void refusing(Verdict verdict, String reason) {
            trail.refusing(verdict, reason);
        }
    }
}
