package dolduk.debug.step;

import dolduk.debug.trigger.NumberedTrigger;
import dolduk.debug.trigger.TriggerSpec;
import dolduk.diagnostic.Problem;
import dolduk.game.DifferenceKind;
import dolduk.game.Refusal;
import dolduk.game.TurnOutcome;
import dolduk.runtime.engine.RunError;
import org.jspecify.annotations.Nullable;

/** Reports something that was found in replaying a debugging session under an edited program. */
public sealed interface ReloadNote {
    /** A declaration that the user typed in the debugger is not valid under the edited program. */
    record Dropped(String entry) implements ReloadNote {}

    /** A breakpoint has moved, or a breakpoint or a watch no longer applies to the edited program. */
    record Rebound(TriggerSpec was, NumberedTrigger now) implements ReloadNote {}

    /**
     * Statements that the user typed in the debugger were not run again. If {@code problem} and {@code insideTurn} are
     * both null, the replay stopped before it reached them.
     *
     * @param problem the error that running them caused
     * @param insideTurn the turn during which they were typed; they are skipped because the edited program may not
     *     pause at the same place
     */
    record NotRepeated(
            String entry,
            @Nullable Problem problem,
            @Nullable Integer insideTurn) implements ReloadNote {}

    /**
     * The whole replay came out as before.
     *
     * @param moves the number of moves replayed; 0 for a program that takes no moves and only assesses a board
     */
    record Unchanged(int moves) implements ReloadNote {}

    /** A turn that the old program accepted is now refused. */
    record Refused(TurnId turn, @Nullable Refusal refusal) implements ReloadNote {}

    /** A turn that the old program accepted now has a run-time error. */
    record Failed(TurnId turn, RunError error) implements ReloadNote {}

    /** The turn that had just been refused, or had failed, under the old program is now accepted. */
    record Accepted(TurnId turn) implements ReloadNote {}

    /** A turn is still accepted, but has a different outcome.
     *
     * @param kind the most important thing that differs */
    record Differs(TurnId turn, DifferenceKind kind, TurnOutcome was, TurnOutcome now) implements ReloadNote {}
}
