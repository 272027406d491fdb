package dolduk.debug.step;

import dolduk.debug.explain.Explanation;
import dolduk.debug.step.Event.Turn;
import dolduk.debug.trace.CallFrame;
import dolduk.debug.trace.ChangeTracker;
import dolduk.debug.trace.StopKind;
import dolduk.debug.trace.StopPoint;
import dolduk.debug.trigger.Triggers;
import dolduk.lang.ir.Scope;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where on its timeline the debugger stands: between turns, or at a stop of a turn that is under way. */
final class Cursor {
    final Timeline timeline;
    final Triggers triggers;
    final Interruption interruption;

    /** The turn under way, or null between turns. */
    @Nullable
    LiveTurn live;
    /** A turn that was refused, or failed, if nothing has happened since. A step back enters it. */
    @Nullable
    Turn rolledBack;
    /** The latest refusal that was rolled back. */
    @Nullable
    Explanation lastRefusal;
    /** How many frames out from the innermost the prompt looks. */
    int framesUp;

    Cursor(Timeline timeline) {
        this.timeline = timeline;
        this.triggers = new Triggers(timeline.engine, timeline.compiler);
        this.interruption = new Interruption(timeline.engine);
    }

    StopPoint stop() {
        if (live != null && live.stop != null) {
            return live.stop;
        }

        boolean waiting = timeline.engine.isWaiting();
        CallFrame main = CallFrame.main(waiting ? timeline.engine.waitingAt() : null);
        StopKind kind = waiting ? StopKind.WAITING : timeline.hasStarted() ? StopKind.OVER : StopKind.UNSTARTED;
        return new StopPoint(kind, timeline.engine.turn(), -1, main, false, null);
    }

    /** Returns a note for each breakpoint or watch that pauses a run at that stop. */
    List<Note> triggersAt(StopPoint stop) {
        return Note.of(triggers.test(stop, interruption));
    }

    /** The frame that the prompt looks at. */
    CallFrame frame() {
        CallFrame innermost = stop().frame();
        return innermost.at(innermost.depth() - framesUp);
    }

    Scope scope() {
        return frame().scope(timeline.engine.rules().checked().main());
    }

    /** Rolls back the turn under way, and gives it; null between turns. */
    @Nullable
    Turn leave() {
        LiveTurn left = live;
        live = null;
        framesUp = 0;
        if (left != null) {
            left.abandon();
        }
        return left == null ? null : left.turn;
    }

    /** Replays a turn as far as a stop, or through it if it has no such stop. Ctrl-C ends that sooner. */
    LiveTurn enter(Turn turn, int index) {
        LiveTurn entered = new LiveTurn(timeline, turn);
        live = entered;
        if (entered.resume(stop -> stop.index() >= index || interruption.getAsBoolean())) {
            turn.edits.removeIf(edit -> edit.stop() > stop().index());
        } else {
            live = null;
            if (entered.accepted) {
                timeline.accepted(turn);
            } else {
                timeline.queue.push(turn.afresh());
            }
        }
        return entered;
    }

    /** Looks at the game as it was before the turn under way began, and comes back. */
    <T> T betweenTurns(Supplier<T> look) {
        int index = stop().index();
        int up = framesUp;
        Turn turn = leave();
        try {
            return look.get();
        } finally {
            interruption.set(false);
            if (turn != null) {
                enter(turn, index);
                framesUp = up;
            }
        }
    }

    /** Describes the pause at the end of a run, including what its last step did. */
    Pause pause(@Nullable LiveTurn run, List<String> output, List<Note> notes, @Nullable ChangeTracker since) {
        Stepper stepper = run == null ? null : run.stepper;
        ChangeTracker before = since != null || stepper == null ? since : stepper.beforeLastStep;
        return new Pause(
                output,
                List.copyOf(notes),
                before == null ? List.of() : before.changes(stop().frame()),
                stepper == null ? null : stepper.lastDecision,
                null,
                stepper == null || stepper.error == null ? null : stepper.error.diagnostic());
    }
}
