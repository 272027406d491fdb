package dolduk.debug.step;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.debug.prompt.CompiledEntry;
import dolduk.debug.step.Event.Turn;
import dolduk.debug.trace.StopPoint;
import dolduk.debug.trace.Turns;
import dolduk.diagnostic.UserError;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Carries out one command that runs the debugger backwards. It undoes whole turns, and then replays one turn as far as
 * the wanted stop (a place where a turn can pause). The moves that it undoes return to the queue of moves to play. A
 * change that the user made by typing a statement counts as one step, and is discarded when it is undone.
 */
final class BackwardRun {
    /**
     * This value of a stop's index means the end of the turn. It is used while the number of stops in the turn is
     * unknown.
     */
    private static final int END = Integer.MAX_VALUE;

    private final Cursor cursor;
    private final Timeline timeline;
    private final List<Note> notes = new ArrayList<>();

    /** This is the turn that the run has reached, or null between turns. The engine stays at the start of that turn until the run arrives. */
    private @Nullable Turn turn;

    /** This is the index of the stop that the run has reached within {@link #turn}. */
    private int index;

    /** This is the index of the last stop at which {@link #scan} met a breakpoint or a watch, or -1 if it met none. */
    private int hitIndex;

    private List<Note> hitNotes = List.of();

    BackwardRun(Cursor cursor) {
        this.cursor = cursor;
        this.timeline = cursor.timeline;
        this.index = cursor.stop().index();
        this.turn = cursor.leave();
    }

    /** Goes back into a turn that has just been refused, as if it had never been rolled back. */
    private void reopenRolledBack() {
        Turn refused = cursor.rolledBack;
        cursor.rolledBack = null;
        if (turn == null && refused != null) {
            if (!refused.typed) {
                timeline.queue.remove();
            }
            turn = refused;
            index = END;
        }
    }

    Pause back(long steps) {
        reopenRolledBack();
        for (long left = steps; left > 0 && !cursor.interruption.getAsBoolean(); ) {
            Turn within = turn;
            if (within == null) {
                Event event = takeBack();
                if (event == null) {
                    notes.add(Note.Plain.AT_START);
                    break;
                }
                left -= event instanceof Event.Statements ? 1 : 0;
                continue;
            }
            index = index == END ? scan(within, within.endless ? Turns.ENDLESS_TURN_STEPS : END, false) : index;
            int last = within.edits.size() - 1;
            if (last >= 0 && within.edits.get(last).stop() == index) {
                undid(within.edits.remove(last).ready());
            } else if (index > 0) {
                index--;
            } else if (within.move == null) {
                notes.add(Note.Plain.AT_START);
                break;
            } else {
                requeue(within);
            }
            left--;
        }
        return arrive();
    }

    /** Goes back to the latest stop at which a breakpoint or a watch pauses a run, or else to the start. */
    Pause rewind() {
        reopenRolledBack();
        boolean moved = turn != null;
        while (!cursor.interruption.getAsBoolean()) {
            Turn within = turn;
            if (within == null) {
                Event event = takeBack();
                if (event == null) {
                    break;
                }
                moved |= !(event instanceof Turn || event instanceof Event.Stones);
                continue;
            }
            hitIndex = -1;
            if (!cursor.triggers.isEmpty()) {
                scan(within, index, moved);
            }
            moved = true;
            if (hitIndex >= 0 || within.move == null) {
                index = Math.max(0, hitIndex);
                forgetEditsFrom(within, hitIndex + 1);
                notes.addAll(hitIndex >= 0 ? hitNotes : List.of(Note.Plain.AT_START));
                break;
            }
            requeue(within);
        }
        return arrive();
    }

    /**
     * Goes back to just before the last move, or before the move under way. A move from the game record returns to the
     * queue, but a move that the user typed is discarded.
     */
    Pause undo() {
        if (turn != null && turn.move == null) {
            cursor.enter(turn, index);
            throw new UserError(tr("no move has been played"), tr("back takes back one step"));
        }
        if (turn == null && timeline.engine.turn() == 0) {
            throw new UserError(
                    tr("no move has been played"), tr("back takes back one step, or one change made at the prompt"));
        }
        cursor.rolledBack = null;
        while (turn == null) {
            takeBack();
        }
        Turn undone = turn;
        requeue(undone);
        timeline.forgetTyped();
        notes.add(new Note.TookBack(undone.id()));
        return arrive();
    }

    private @Nullable Event takeBack() {
        Event event = timeline.takeBack();
        if (event instanceof Turn taken) {
            turn = taken;
            index = END;
        } else if (event instanceof Event.Statements change) {
            undid(change.ready());
        } else if (event != null) {
            timeline.queue.push(event);
        }
        return event;
    }

    private void requeue(Turn passed) {
        forgetEditsFrom(passed, 0);
        timeline.queue.push(passed.afresh());
        turn = null;
    }

    private void forgetEditsFrom(Turn within, int stop) {
        for (int last = within.edits.size() - 1;
                last >= 0 && within.edits.get(last).stop() >= stop;
                last--) {
            undid(within.edits.remove(last).ready());
        }
    }

    private void undid(CompiledEntry ready) {
        notes.add(new Note.Undid(ready.text()));
    }

    /**
     * Replays a turn's stops before the limit, and returns how many stops it reached. The last stop at which a
     * breakpoint or a watch fires is kept in {@link #hitIndex}.
     *
     * @param andAfter whether to test also the stop after the turn, where the program waits for the next move
     */
    private int scan(Turn scanned, int limit, boolean andAfter) {
        cursor.triggers.prime(cursor.stop());
        LiveTurn run = new LiveTurn(timeline, scanned);
        boolean paused = run.resume(stop -> {
            boolean enough = stop.index() >= limit || cursor.interruption.getAsBoolean();
            if (!enough) {
                test(stop, stop.index());
            }
            return enough;
        });
        if (paused) {
            run.abandon();
        } else if (run.accepted) {
            if (andAfter) {
                test(cursor.stop(), END);
            }
            timeline.engine.undo();
        }
        return run.stepper.stops;
    }

    private void test(StopPoint stop, int at) {
        List<Note> met = cursor.triggersAt(stop);
        if (!met.isEmpty()) {
            hitIndex = at;
            hitNotes = met;
        }
    }

    private Pause arrive() {
        if (cursor.interruption.getAsBoolean()) {
            notes.add(Note.Plain.INTERRUPTED);
            cursor.interruption.set(false);
        }
        return cursor.pause(turn == null ? null : cursor.enter(turn, index), List.of(), notes, null);
    }
}
