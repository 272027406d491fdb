package dolduk.search.find;

import dolduk.board.Move;
import dolduk.debug.prompt.CompiledEntry;
import dolduk.debug.prompt.PromptCompiler;
import dolduk.diagnostic.UserError;
import dolduk.game.RefusalReasons;
import dolduk.game.RefusalTrail;
import dolduk.game.Setup;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Step;
import dolduk.lang.optimise.ObservedState;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.engine.Wanted;
import dolduk.search.SearchControl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A goal, made ready for one engine. Each question leaves the game as it was. Use it on a {@link DeepThread}. */
final class GoalCheck {
    private static final String ORIGIN = "--where";

    private final Goal goal;
    private final Engine engine;
    private final SearchControl control;
    private final @Nullable CompiledEntry condition;
    private final ObservedState observed;
    private boolean holds;

    /** @throws UserError if the goal's condition is none */
    GoalCheck(Goal goal, Engine engine, Setup setup, SearchControl control) {
        this.goal = goal;
        this.engine = engine;
        this.control = control;
        String where = goal.where();
        this.condition = where == null ? null : compile(where, engine, setup);
        this.observed = new ObservedState(
                condition == null ? List.of() : condition.entry().queries(), goal.label(), goal.refused() != null);
    }

    private static CompiledEntry compile(String where, Engine engine, Setup setup) {
        return new PromptCompiler(ORIGIN, engine, engine.inspector(), setup)
                .prepareCondition(where, Scope.of(engine.rules().checked().main()));
    }

    /** What a search for this goal must keep apart. */
    ObservedState observed() {
        return observed;
    }

    /** Whether the game, as it stands, has what the goal asks of the state after the move. */
    boolean fitsState() {
        return (!goal.stuck() || engine.isStuck()) && conditionHolds();
    }

    private boolean conditionHolds() {
        if (condition == null) {
            return true;
        }
        holds = false;
        condition
                .code()
                .run(0, false, () -> control.stopped() != null, (query, value) -> holds |= Boolean.TRUE.equals(value));
        engine.undo();
        return holds;
    }

    /** Whether the turn of this move has what the goal asks of it. Without a refusal to look for, the move must be legal. */
    boolean fitsTurn(Move move) {
        String refused = goal.refused();
        if (refused == null && goal.label() == null) {
            return true;
        }
        TurnWatch watch = new TurnWatch(new RefusalTrail(engine, move));
        Verdict verdict = engine.withoutStepLimit(() -> engine.play(move, watch));
        if (verdict == Verdict.ACCEPTED) {
            engine.undo();
        }
        return (goal.label() == null || watch.passed)
                && (refused == null
                        || (verdict != Verdict.ACCEPTED
                                && RefusalReasons.mentions(refused, () -> watch.trail.reason(verdict))));
    }

    private final class TurnWatch implements Observer {
        final RefusalTrail trail;
        boolean passed;

        TurnWatch(RefusalTrail trail) {
            this.trail = trail;
        }

        @Override
        public void before(Step step) {
            passed |= observed.isLabel(step);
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
