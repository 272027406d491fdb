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

/** Tracks where the debugger is in the game: between turns, or paused at a stop (such as a statement) inside a turn. */
final class Cursor {
    final Timeline timeline;
    final Triggers triggers;
    final Interruption interruption;

    /** The turn under way, or null between turns. */
    @Nullable
    LiveTurn live;
    /** This is the turn that was just refused or failed, or null once anything else has happened. A step back enters it. */
    @Nullable
    Turn rolledBack;
    /** The latest refusal that was rolled back. */
    @Nullable
    Explanation lastRefusal;
    /** Expressions that the user types are evaluated in the frame that is this many calls out from the innermost. */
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

    /** Returns the frame in which expressions that the user types are evaluated. */
    CallFrame frame() {
        CallFrame innermost = stop().frame();
        return innermost.at(innermost.depth() - framesUp);
    }

    Scope scope() {
        return frame().scope(timeline.engine.rules().checked().main());
    }

    /** Rolls back the turn under way and returns it, or returns null between turns. */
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

    /** Replays a turn as far as the stop with that index, or to its end if it has fewer stops. An interrupt pauses it sooner. */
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

    /** Rolls back the turn under way, calls the given supplier, and then replays the turn to the same stop. */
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

    /** Describes the pause at the end of a debugger command, including what the last statement changed or decided. */
    Pause pause(@Nullable LiveTurn run, List<String> output, List<Note> notes, @Nullable ChangeTracker since) {
        for (Note note : notes) {
            if (note instanceof Note.Triggered triggered) {
                triggers.paused(triggered.hit());
            }
        }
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
