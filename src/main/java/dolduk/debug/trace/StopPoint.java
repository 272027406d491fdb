package dolduk.debug.trace;

import dolduk.lang.ir.Step;
import dolduk.runtime.engine.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A moment at which a run can pause. The stops of a turn are numbered from 0, alike in every replay.
 *
 * @param turn the number of the turn under way; between turns, of the last one
 * @param entering whether it is the first stop of its call
 * @param refusing null unless the kind is {@link StopKind#REFUSED}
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
     * @param reason as a {@link dolduk.game.Refusal} has it
     */
    public record Refusing(Verdict verdict, String reason) {}

    public @Nullable Step step() {
        return frame.latest;
    }

    public boolean isVerdict() {
        return kind == StopKind.REFUSED || kind == StopKind.FAILED;
    }

    /** Whether its step is still to run. */
    public boolean isBeforeStep() {
        return switch (kind) {
            case STATEMENT, NO_VALUE, RECEIVING, STUCK, WAITING -> true;
            case CALLING, RETURNING, REFUSED, FAILED, OVER, UNSTARTED -> false;
        };
    }

    /** Whether the next thing that runs is a jump: a {@code goto}, or that of a {@code get} for a word or for {@code stuck}. */
    public boolean isJump() {
        Step step = step();
        return kind == StopKind.STUCK
                || (step != null && kind == StopKind.STATEMENT && step.action() == Step.Action.GOTO)
                || (step != null
                        && kind == StopKind.RECEIVING
                        && frame.innermost().wordTarget() != null);
    }

    /** The step that runs between this stop and the next. */
    public @Nullable Step nextToRun() {
        return kind == StopKind.RETURNING ? frame.at(frame.depth() - 1).latest : step();
    }
}
