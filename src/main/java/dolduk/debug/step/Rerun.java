package dolduk.debug.step;

import dolduk.debug.explain.Explanation;
import dolduk.debug.step.Event.Turn;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.game.DifferenceKind;
import dolduk.game.TurnOutcome;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Replays one debugger's game in a second debugger, which has an edited program. It stops at the first move that is
 * refused or fails, and the later moves stay queued.
 */
final class Rerun {
    private final Cursor old;
    private final Debugger debugger;
    private final Cursor cursor;
    private final Timeline timeline;
    private final List<ReloadNote> notes = new ArrayList<>();
    /** The first turn that came out differently, or else the one that stopped the replay. */
    private @Nullable ReloadNote difference;

    Rerun(Cursor old, Debugger debugger) {
        this.old = old;
        this.debugger = debugger;
        this.cursor = debugger.cursor;
        this.timeline = cursor.timeline;
    }

    List<ReloadNote> run() {
        Turn underWay = old.live == null ? null : old.live.turn;
        Turn refused = underWay != null && old.stop().isVerdict() ? underWay : old.rolledBack;
        timeline.queue.clear();
        boolean stopped = false;
        for (Event event : old.timeline.past) {
            if (event instanceof Event.Statements change) {
                change(change, stopped);
            } else if (stopped) {
                timeline.queue.add(event instanceof Turn turn ? turn.afresh() : event);
            } else if (event instanceof Turn turn) {
                stopped = !replay(turn);
            } else {
                timeline.queue.add(event);
                timeline.layStones();
            }
        }
        if (underWay != null) {
            noteEdits(underWay);
            timeline.queue.add(underWay.afresh());
        } else if (refused != null && refused.typed) {
            timeline.queue.add(refused.afresh());
        }
        timeline.queue.addAll(old.timeline.queue);
        if (!stopped && refused != null) {
            retry(refused);
        }
        if (difference != null) {
            notes.add(difference);
        } else if (timeline.engine.turn() > 0 || (timeline.hasStarted() && !timeline.program.takesMoves())) {
            notes.add(new ReloadNote.Unchanged(timeline.engine.turn()));
        }
        return notes;
    }

    private void change(Event.Statements change, boolean stopped) {
        String text = change.ready().text();
        if (stopped) {
            notes.add(new ReloadNote.NotRepeated(text, null, null));
            return;
        }
        try {
            debugger.execute(timeline.compiler.prepare(text, cursor.scope()));
        } catch (UserError mistake) {
            notes.add(new ReloadNote.NotRepeated(text, mistake.problem(), null));
        } catch (RunError error) {
            notes.add(new ReloadNote.NotRepeated(text, Problem.of(error.diagnostic()), null));
        }
    }

    private void noteEdits(Turn turn) {
        turn.edits.forEach(
                edit -> notes.add(new ReloadNote.NotRepeated(edit.ready().text(), null, turn.number)));
    }

    /** Plays a turn again, and tells whether it is still accepted. */
    private boolean replay(Turn was) {
        noteEdits(was);
        Turn turn = was.afresh();
        try {
            if (cursor.interruption.during(() -> timeline.take(turn, null)) == Verdict.ACCEPTED) {
                timeline.accepted(turn);
                compare(was, Objects.requireNonNull(was.outcome), Objects.requireNonNull(turn.outcome));
                return true;
            }
            Explanation why = cursor.interruption.during(() -> timeline.explain(turn));
            cursor.lastRefusal = why;
            stoppedBy(new ReloadNote.Refused(was.id(), why.refusal()));
        } catch (RunError error) {
            stoppedBy(new ReloadNote.Failed(was.id(), error));
        }
        timeline.queue.add(turn);
        cursor.rolledBack = turn.typed ? null : turn;
        return false;
    }

    private void stoppedBy(ReloadNote what) {
        if (difference != null) {
            notes.add(difference);
        }
        difference = what;
    }

    private void compare(Turn turn, TurnOutcome was, TurnOutcome now) {
        // The board's sizes differ only if the game had no moves, and so was reopened on the new program's board. That
        // difference is not reported.
        if (difference != null || !was.position().size().equals(now.position().size())) {
            return;
        }
        DifferenceKind kind = was.differenceFrom(now, timeline.setup.komi());
        if (kind != null) {
            difference = new ReloadNote.Differs(turn.id(), kind, was, now);
        }
    }

    /** Tries the move that had just been refused, and leaves it next in the queue. */
    private void retry(Turn refused) {
        Turn turn = refused.afresh();
        Explanation why = cursor.interruption.during(() -> timeline.explain(turn));
        if (why.refusal() == null && why.error() == null) {
            stoppedBy(new ReloadNote.Accepted(refused.id()));
        } else {
            cursor.lastRefusal = why;
            timeline.forgetTyped();
            cursor.rolledBack = turn;
        }
    }
}
