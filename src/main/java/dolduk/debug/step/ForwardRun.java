package dolduk.debug.step;

import dolduk.board.Colour;
import dolduk.debug.explain.Explanation;
import dolduk.debug.step.Event.Turn;
import dolduk.debug.trace.ChangeTracker;
import dolduk.debug.trace.Jump;
import dolduk.debug.trace.StopKind;
import dolduk.debug.trace.StopPoint;
import dolduk.debug.trace.Turns;
import dolduk.diagnostic.Diagnostic;
import dolduk.lang.ir.Step;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Carries out one command that runs the debugger forwards. A turn runs at full speed, on the optimised form of the
 * program, unless stepping, a breakpoint, a watch or a trace must observe it.
 *
 * <p>A <em>stop</em> is a place where a turn can pause, such as a statement. A <em>step</em> is one advance that the
 * user asks for, such as "step over".
 */
final class ForwardRun {
    private final Cursor cursor;
    private final Timeline timeline;
    private final @Nullable TraceSink trace;
    /** The program's lines of output before this index have been reported. */
    private int outputFrom;
    /** The run ends as soon as this list has a note, such as a breakpoint's hit. */
    private final List<Note> notes = new ArrayList<>();
    /** These notes are reported without ending the run. */
    private final List<Note> remarks = new ArrayList<>();

    /** The kind of step that was asked for, or null if the run plays whole moves. */
    private @Nullable StepMode mode;

    private long stepsLeft = 1;

    /** Recognises the stop that ends a step. It is null if the step ends only between turns. */
    private @Nullable Predicate<StopPoint> goal;

    private Predicate<Turn> isLast = turn -> false;
    private boolean pausesAtVerdict = true;
    private @Nullable ChangeTracker since;
    /**
     * This is set if the turn exceeded the interpreter's limit on steps when it ran at full speed. The slower, stepping
     * run then pauses early instead of running up to that limit.
     */
    private @Nullable RunError overrun;

    ForwardRun(Cursor cursor, @Nullable TraceSink trace) {
        this.cursor = cursor;
        this.timeline = cursor.timeline;
        this.trace = trace;
        this.outputFrom = timeline.engine.outputLength();
    }

    /** Takes that many steps, unless something else pauses the run first. */
    Pause go(StepMode wanted, long times) {
        mode = wanted;
        stepsLeft = times;
        isLast = turn -> wanted != StepMode.CONTINUE && wanted != StepMode.JUMP;
        return run();
    }

    /** Sets {@link #goal} to recognise where a step that starts at {@code from} ends. */
    private void aim(StopPoint from, int framesUp) {
        if (mode == null) {
            return;
        }
        boolean leaving = from.kind() == StopKind.RETURNING && framesUp == 0;
        int depth = from.frame().depth() - framesUp - (leaving ? 1 : 0);
        goal = switch (mode) {
            case STEP -> stop -> true;
            case NEXT -> stop -> stop.frame().depth() <= depth && !stop.repeatsRif();
            case UNTIL -> {
                int line = lineOf(
                        from.kind() == StopKind.WAITING
                                ? null
                                : from.frame().at(depth).latest());
                yield stop -> stop.frame().depth() < depth
                        || (stop.frame().depth() == depth
                                && (stop.kind() == StopKind.RETURNING || lineOf(stop.step()) > line));
            }
            case FINISH ->
                stop -> stop.kind() == StopKind.RETURNING && stop.frame().depth() <= depth;
            case OUT -> stop -> stop.frame().depth() < from.frame().depth() - framesUp;
            case JUMP -> StopPoint::isJump;
            case TURN, CONTINUE -> null;
        };
        since = mode == StepMode.CONTINUE
                ? null
                : timeline.trackChanges(from.frame().at(depth));
    }

    private static int lineOf(@Nullable Step step) {
        return step == null ? 0 : step.span().line();
    }

    /** Counts a step that has reached its goal. If more steps were asked for, it sets the next goal and returns true. */
    private boolean stepsOn(StopPoint reached) {
        if (--stepsLeft <= 0 || reached.kind() == StopKind.OVER) {
            return false;
        }
        aim(reached, 0);
        return true;
    }

    /** Plays the queue up to and including {@code last}, or all of it if that is null. A turn that is refused or fails is rolled back without pausing inside it. */
    Pause play(@Nullable Turn last) {
        isLast = turn -> turn.equals(last);
        pausesAtVerdict = false;
        return run();
    }

    /** Runs to the first stop of that queued turn. */
    Pause enter(Turn wanted) {
        goal = stop -> cursor.live != null && cursor.live.turn.equals(wanted);
        return play(wanted);
    }

    private Pause run() {
        cursor.rolledBack = null;
        if (cursor.live == null) {
            setOut(cursor.stop());
        }
        for (boolean newStep = true; ; ) {
            Turn turn = cursor.live != null ? cursor.live.turn : timeline.nextTurn();
            if (turn == null) {
                noteNothingToDo(newStep);
                return pause(null);
            }
            if (cursor.live == null) {
                noteIfOutOfTurn(turn);
            }
            Pause pause = runTurn(turn);
            if (pause != null) {
                return pause;
            }
            newStep = isLast.test(turn);
        }
    }

    /**
     * Prepares the goal and the watches for continuing from a stop. A paused turn resumes by running again from its
     * start, which creates new call frames, so call this only once it is back at that stop.
     */
    private void setOut(StopPoint from) {
        aim(from, cursor.framesUp);
        cursor.framesUp = 0;
        cursor.triggers.prime(from);
    }

    private void noteIfOutOfTurn(Turn turn) {
        Colour colour = turn.move == null ? null : turn.move.colour();
        if (colour != null && colour != timeline.engine.side() && remarks.isEmpty()) {
            remarks.add(new Note.OutOfTurn(timeline.engine.turn() + 1, colour));
        }
    }

    /** Runs one turn. Returns the pause, or null if the run goes on to another turn. */
    private @Nullable Pause runTurn(Turn turn) {
        LiveTurn live = cursor.live;
        if (live == null && goal == null && trace == null && cursor.triggers.isEmpty()) {
            try {
                if (cursor.interruption.during(() -> timeline.take(turn, null)) == Verdict.ACCEPTED) {
                    return accepted(turn, null);
                } else if (!pausesAtVerdict) {
                    return rolledBack(turn, null);
                }
            } catch (RunError error) {
                if (!pausesAtVerdict || cursor.interruption.getAsBoolean()) {
                    return rolledBack(turn, error);
                }
                overrun = error.wasCutOff() ? error : null;
            }
        }
        LiveTurn run = live != null ? live : new LiveTurn(timeline, turn);
        cursor.live = run;
        int from = run.stop == null ? 0 : run.stop.index();
        if (follow(run)) {
            return pause(nearer(run, from));
        }
        cursor.live = null;
        cursor.framesUp = 0;
        return run.accepted ? accepted(turn, run) : rolledBack(turn, run.stepper.error);
    }

    /** Resumes a turn, and tells whether it paused. An interrupt takes effect only after the turn has been replayed as far as its last pause. */
    private boolean follow(LiveTurn run) {
        Interruption interruption = cursor.interruption;
        interruption.reach(run.stop == null);
        try {
            Consumer<StopPoint> goOn = from -> {
                setOut(from);
                interruption.reach(true);
            };
            return run.resume(goOn, this::pausesAt, trace == null ? null : jump -> report(jump, trace));
        } finally {
            interruption.reach(false);
        }
    }

    private void report(Jump jump, TraceSink sink) {
        if (sink.output() != null) {
            sink.output().accept(output());
            outputFrom = timeline.engine.outputLength();
        }
        sink.jumps().accept(jump);
    }

    /** Moves the pause back to an early stop if the turn was cut off deep in an endless loop. Every later step replays the turn up to the pause, so a deep pause would make stepping slow. */
    private LiveTurn nearer(LiveTurn run, int from) {
        RunError error = run.stepper.error;
        RunError endless = from == 0 && error != null && error.kind() == RunError.Kind.OUT_OF_STEPS ? error : null;
        if ((endless == null && !notes.equals(List.of(Note.Plain.INTERRUPTED)))
                || cursor.stop().index() - from <= Turns.ENDLESS_TURN_STEPS) {
            return run;
        }
        if (endless != null) {
            notes.add(new Note.Overrun(endless));
        }
        cursor.leave();
        cursor.interruption.set(false);
        since = null;
        return cursor.enter(run.turn, from + Turns.ENDLESS_TURN_STEPS);
    }

    private boolean pausesAt(StopPoint stop) {
        if (overrun != null && stop.index() == Turns.ENDLESS_TURN_STEPS) {
            notes.add(new Note.Overrun(overrun));
        }
        if (!cursor.triggers.isEmpty()) {
            notes.addAll(cursor.triggersAt(stop));
        }
        if (cursor.interruption.getAsBoolean() && !stop.isVerdict()) {
            notes.add(Note.Plain.INTERRUPTED);
        }
        return !notes.isEmpty()
                || (stop.isVerdict() ? pausesAtVerdict : goal != null && goal.test(stop) && !stepsOn(stop));
    }

    private @Nullable Pause accepted(Turn turn, @Nullable LiveTurn run) {
        timeline.accepted(turn);
        notes.addAll(cursor.triggersAt(cursor.stop()));
        if (cursor.interruption.getAsBoolean()) {
            notes.add(Note.Plain.INTERRUPTED);
        }
        return !notes.isEmpty() || (isLast.test(turn) && !stepsOn(cursor.stop())) ? pause(run) : null;
    }

    /**
     * Reports a turn that was refused or that failed. A move from a game record stays next in the queue, but moves that
     * the user typed are dropped.
     */
    private Pause rolledBack(Turn turn, @Nullable RunError failure) {
        Diagnostic error = failure == null ? null : failure.diagnostic();
        timeline.queue.push(turn.afresh());
        turn.endless = failure != null && failure.wasCutOff();
        long later = timeline.queue.stream()
                .skip(1)
                .filter(event -> event instanceof Turn queued && queued.typed)
                .count();
        if (later > 0) {
            notes.add(new Note.Unplayed(later, false));
        }
        timeline.forgetTyped();
        Explanation refusal = error != null ? null : cursor.interruption.during(() -> timeline.explain(turn));
        cursor.lastRefusal = refusal == null ? cursor.lastRefusal : refusal;
        boolean began = refusal == null
                || refusal.refusal() == null
                || refusal.refusal().place() != null;
        cursor.rolledBack = began ? turn : null;
        return new Pause(output(), allNotes(), List.of(), null, refusal, error);
    }

    private void noteNothingToDo(boolean atOnce) {
        long left = timeline.queue.stream().filter(Turn.class::isInstance).count();
        if (left > 0) {
            notes.add(new Note.Unplayed(left, true));
            timeline.forgetTyped();
        } else if (atOnce && timeline.engine.isWaiting()) {
            notes.add(Note.Plain.NOTHING_QUEUED);
        }
    }

    private Pause pause(@Nullable LiveTurn run) {
        return cursor.pause(run, output(), allNotes(), since);
    }

    private List<Note> allNotes() {
        return Stream.concat(remarks.stream(), notes.stream()).toList();
    }

    private List<String> output() {
        return timeline.engine.output(Math.min(outputFrom, timeline.engine.outputLength()));
    }
}
