package dolduk.debug.trigger;

import dolduk.board.Move;
import dolduk.debug.prompt.PromptCompiler;
import dolduk.debug.trace.CallFrame;
import dolduk.debug.trace.ProcedureCall;
import dolduk.debug.trace.StopKind;
import dolduk.debug.trace.StopPoint;
import dolduk.debug.trace.TurnFollower;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Step;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Tells a search of the game tree whether a breakpoint would pause a move's turn. It must run on a {@code DeepThread},
 * which has a large stack.
 */
public final class Arrival {
    private final Engine engine;
    private final Breakpoint breakpoint;
    private final Map<Span, List<PromptEntry.Query>> steps;
    private final boolean conditional;

    /** Throws a {@code UserError} if the breakpoint is not valid in the engine's program. */
    public Arrival(TriggerSpec.Break spec, Engine engine, PromptCompiler compiler) {
        this.engine = engine;
        this.breakpoint = new Breakpoint(spec, engine, compiler);
        this.steps = breakpoint.queries();
        this.conditional = !spec.condition().isEmpty() || spec.location() instanceof Location.MoveStart;
        if (spec.location() instanceof Location.MoveStart start && start.number() != null) {
            Scope main = Scope.of(engine.rules().checked().main());
            List<PromptEntry.Query> turn =
                    compiler.prepareQuery("TURN", main).entry().queries();
            steps.values().forEach(queries -> queries.addAll(turn));
        }
    }

    /**
     * Returns the statements at which the breakpoint can pause, each with the checked form of the breakpoint's
     * condition in that statement's scope.
     */
    public Map<Span, List<PromptEntry.Query>> steps() {
        return steps;
    }

    /**
     * Tells whether the breakpoint pauses this move's turn. The caller must already know that the turn reaches one of
     * the statements in {@link #steps}. The game is left unchanged.
     *
     * @throws RunError if the breakpoint's condition fails
     */
    public boolean pauses(Move move, BooleanSupplier interrupted) {
        if (!conditional) {
            return true;
        }
        Stops stops = new Stops(engine.numberOf(move), interrupted);
        if (engine.withoutStepLimit(() -> engine.play(move, new TurnFollower(engine.inspector(), stops)))
                == Verdict.ACCEPTED) {
            engine.undo();
        }
        RunError failure = stops.hit == null ? null : stops.hit.failure();
        if (failure != null) {
            throw failure;
        }
        return stops.hit != null;
    }

    /**
     * Tests the breakpoint before each statement, and at each iteration of a {@code rif} (a repeating {@code if}),
     * until the first hit.
     */
    private final class Stops implements TurnFollower.Listener {
        private final int turn;
        private final BooleanSupplier interrupted;
        private int index;
        private boolean entering;
        private @Nullable Hit hit;

        Stops(int turn, BooleanSupplier interrupted) {
            this.turn = turn;
            this.interrupted = interrupted;
        }

        @Override
        public void called(CallFrame frame, ProcedureCall call) {
            entering = true;
        }

        @Override
        public void before(CallFrame frame, Step step) {
            if (hit == null) {
                hit = breakpoint.test(
                        0, new StopPoint(StopKind.STATEMENT, turn, index++, frame, entering, null), interrupted);
            }
            entering = false;
        }

        @Override
        public void trying(CallFrame frame, Step rif) {
            before(frame, rif);
        }
    }
}
