package dolduk.debug.trace;

import dolduk.lang.ir.Step;
import dolduk.runtime.engine.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A moment at which a run can pause. The stops of a turn are numbered from 0, and every replay numbers them the same
 * way.
 *
 * @param turn the number of the current turn or, between turns, of the last one
 * @param entering whether this is the first stop in a procedure call
 * @param refusing why the turn is refused, or null unless the kind is {@link StopKind#REFUSED}
 */
public record StopPoint(
        StopKind kind,
        int turn,
        int index,
        CallFrame frame,
        boolean entering,
        @Nullable Refusing refusing) {
    /**
     * Why the turn is being refused.
     *
     * @param reason the text that {@link dolduk.game.Refusal} will have as its reason
     */
    public record Refusing(Verdict verdict, String reason) {}

    public @Nullable Step step() {
        return frame.latest;
    }

    public boolean isVerdict() {
        return kind == StopKind.REFUSED || kind == StopKind.FAILED;
    }

    /** Whether the debugger has paused just before this stop's statement, which has yet to run. */
    public boolean isBeforeStep() {
        return switch (kind) {
            case STATEMENT, NO_VALUE, RECEIVING, STUCK, WAITING -> true;
            case CALLING, RETURNING, REFUSED, FAILED, OVER, UNSTARTED -> false;
        };
    }

    /**
     * Whether a jump runs next: either a {@code goto}, or a jump by a {@code get} (the statement that reads a move). A
     * {@code get} jumps when it receives a word such as {@code pass}, and when no move is legal.
     */
    public boolean isJump() {
        Step step = step();
        return kind == StopKind.STUCK
                || (step != null && kind == StopKind.STATEMENT && step.action() == Step.Action.GOTO)
                || (step != null
                        && kind == StopKind.RECEIVING
                        && frame.innermost().wordTarget() != null);
    }

    /**
     * Whether a {@code rif} (an {@code if} that loops over values) is about to test its condition for the second or a
     * later time.
     */
    public boolean repeatsRif() {
        return kind == StopKind.STATEMENT && frame.innermost().rounds() > 1;
    }

    /** Returns the statement that runs between this stop and the next. */
    public @Nullable Step nextToRun() {
        return kind == StopKind.RETURNING ? frame.at(frame.depth() - 1).latest : step();
    }
}
