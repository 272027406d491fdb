package dolduk.debug.trace;

import dolduk.board.Move;
import dolduk.board.Word;
import dolduk.diagnostic.Span;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.lang.ir.Label;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RunError;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reports every jump, call and return of a turn as it happens, and every label that control falls into. A jump is reported only once it is taken, because the debugger can pause just before it. */
public final class Tracer implements TurnFollower.Listener {
    private final Engine engine;
    private final Consumer<Jump> sink;
    private final BlockExits exits = new BlockExits();

    private @Nullable Decision passedOver;
    private @Nullable Decision returnedBy;
    private boolean jumping;

    /**
     * This is the {@code get} (the statement that waits for a move) at which no move is legal, until its jump is
     * reported. It is null otherwise.
     */
    private @Nullable Step stuckAt;

    /** Creates a tracer for the turn that the engine is about to take. */
    public Tracer(Engine engine, Consumer<Jump> sink) {
        this.engine = engine;
        this.sink = sink;
    }

    /** Traces the move's turn, and leaves the game as it was. A run-time error just ends the trace. */
    public static void trace(Game game, Move move, Consumer<Jump> sink) {
        rehearse(game.engine(), game.setup(), move, sink);
    }

    /** Traces turn 0: from the program's start until it first asks for a move with {@code get}, or ends. */
    public static void traceStart(Program program, Setup setup, Consumer<Jump> sink) {
        rehearse(setup.newEngine(program), setup, null, sink);
    }

    private static void rehearse(Engine engine, Setup setup, @Nullable Move move, Consumer<Jump> sink) {
        TurnFollower follower = new TurnFollower(engine.inspector(), new Tracer(engine, sink));
        try {
            DeepThread.call(() -> Turns.rehearse(engine, setup, move, follower));
        } catch (RunError reportedByThePlainRun) {
            // The turn has been rolled back, and the trace shows how far it got.
        }
    }

    @Override
    public void before(CallFrame frame, Step step) {
        if (stuckAt != null) {
            leave(
                    Jump.Kind.STUCK,
                    stuckAt,
                    Objects.requireNonNull(stuckAt.offer().onStuck()),
                    null);
            stuckAt = null;
        }
        if (step.action() == Action.LABEL) {
            if (!jumping) {
                report(
                        Jump.Kind.FALL,
                        step.span(),
                        frame.depth(),
                        Section.under(step.label().name()),
                        passedOver);
            }

            passedOver = null;
        }
        jumping = step.action() == Action.GOTO;
    }

    @Override
    public void received(CallFrame frame, CallFrame.Running get) {
        Label target = get.wordTarget();
        if (target != null) {
            leave(Jump.Kind.WORD, get.step(), target, (Word) get.part());
        }
    }

    @Override
    public void stuck(CallFrame frame, Step get) {
        stuckAt = get;
    }

    private void leave(Jump.Kind kind, Step get, Label target, @Nullable Word word) {
        sink.accept(
                new Jump(kind, engine.turn(), get.span(), 0, Section.under(target.name()), null, engine.side(), word));
        jumping = true;
    }

    @Override
    public void decided(CallFrame frame, Decision decision) {
        if (exits.passedOver(decision) != BlockExits.Kind.NONE) {
            passedOver = decision;
        }
    }

    @Override
    public void after(CallFrame frame, CallFrame.Running finished) {
        Step step = finished.step();
        if (step.action() == Action.GOTO) {
            report(
                    Jump.Kind.GOTO,
                    step.span(),
                    frame.depth(),
                    Section.under(step.label().name()),
                    cause(frame));
        } else if (step.action() == Action.RETURN) {
            returnedBy = cause(frame);
        }
    }

    @Override
    public void called(CallFrame frame, ProcedureCall call) {
        Decision cause = cause(Objects.requireNonNull(frame.caller()));
        report(Jump.Kind.CALL, call.span(), frame.depth() - 1, Section.in(call), cause);
        passedOver = null;
    }

    @Override
    public void returning(CallFrame frame, ProcedureCall call) {
        boolean returns = frame.latest != null && frame.latest.action() == Action.RETURN;
        Span from = frame.latest == null ? call.procedure().span() : frame.latest.span();
        report(Jump.Kind.RETURN, from, frame.depth() - 1, Section.in(call), returns ? returnedBy : null);
        passedOver = null;
    }

    private @Nullable Decision cause(CallFrame frame) {
        Decision enclosing = frame.enclosing();
        return enclosing != null ? enclosing : passedOver;
    }

    private void report(Jump.Kind kind, Span from, int depth, Section target, @Nullable Decision cause) {
        sink.accept(new Jump(kind, engine.turn(), from, depth, target, cause, engine.side(), null));
    }
}
