package dolduk.debug.step;

import dolduk.debug.trace.CallFrame;
import dolduk.debug.trace.ChangeTracker;
import dolduk.debug.trace.Decision;
import dolduk.debug.trace.ProcedureCall;
import dolduk.debug.trace.StopKind;
import dolduk.debug.trace.StopPoint;
import dolduk.debug.trace.TurnFollower;
import dolduk.game.RefusalTrail;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.engine.Wanted;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the stops of a turn (the places where it can pause) as it runs. At each stop it repeats any statements that
 * were typed there, and it records what the preceding statement changed or decided.
 */
final class Stepper implements TurnFollower.Listener {
    private final Timeline timeline;
    private final Event.Turn turn;
    private final Consumer<StopPoint> handler;
    private final RefusalTrail trail;
    private boolean entering;

    int stops;

    @Nullable
    ChangeTracker beforeLastStep;

    @Nullable
    Decision lastDecision;

    @Nullable
    RunError error;

    Stepper(Timeline timeline, Event.Turn turn, Consumer<StopPoint> handler) {
        this.timeline = timeline;
        this.turn = turn;
        this.trail = new RefusalTrail(timeline.engine, turn.move);
        this.handler = handler;
    }

    private void stop(StopKind kind, CallFrame frame, StopPoint.@Nullable Refusing refusing) {
        StopPoint stop = new StopPoint(kind, turn.number, stops++, frame, entering, refusing);
        entering = false;
        for (Event.Edit edit : turn.edits) {
            if (edit.stop() == stop.index()) {
                timeline.repeat(edit.ready(), frame.at(edit.depth()).base());
                timeline.engine.merge();
            }
        }
        handler.accept(stop);
        lastDecision = null;
        beforeLastStep = null;
    }

    @Override
    public void before(CallFrame frame, Step step) {
        if (step.action() == Action.GET || step.action() == Action.RIF) {
            return;
        }
        stop(StopKind.STATEMENT, frame, null);
        switch (step.action()) {
            case ASSIGN, ADD, AGREE, PUT, APPEND, DELETE, CHANGE -> beforeLastStep = timeline.trackChanges(frame);
            default -> {}
        }
    }

    @Override
    public void trying(CallFrame frame, Step rif) {
        stop(StopKind.STATEMENT, frame, null);
    }

    @Override
    public void decided(CallFrame frame, Decision decision) {
        if (decision.step().action() == Action.RIF && frame.innermost().rounds() == 0) {
            stop(StopKind.NO_VALUE, frame, null);
        } else {
            lastDecision = decision;
        }
    }

    @Override
    public void called(CallFrame frame, ProcedureCall call) {
        entering = true;
    }

    @Override
    public void returning(CallFrame frame, ProcedureCall call) {
        stop(StopKind.RETURNING, frame, null);
        beforeLastStep = timeline.trackChanges(frame.at(frame.depth() - 1));
    }

    @Override
    public void receiving(CallFrame frame, CallFrame.Running get) {
        // The {@code get} statement that begins reading a move needs no stop, because the debugger already stops there
        // between turns.
        if (get.step().continuesMove()) {
            stop(StopKind.RECEIVING, frame, null);
            beforeLastStep = timeline.trackChanges(frame);
        }
    }

    @Override
    public void stuck(CallFrame frame, Step get) {
        stop(StopKind.STUCK, frame, null);
    }

    @Override
    public void wanting(CallFrame frame, Wanted wanted) {
        trail.wanting(wanted);
    }

    @Override
    public void refusing(CallFrame frame, Verdict verdict, String reason) {
        trail.refusing(verdict, reason);
        stop(StopKind.REFUSED, frame, new StopPoint.Refusing(verdict, trail.reason(verdict)));
    }

    @Override
    public void failing(CallFrame frame, RunError failure) {
        error = failure;
        stop(StopKind.FAILED, frame, null);
    }
}
