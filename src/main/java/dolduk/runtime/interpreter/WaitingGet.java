package dolduk.runtime.interpreter;

import dolduk.board.Bits;
import dolduk.board.Geometry;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.interpreter.node.GetSite;
import dolduk.runtime.interpreter.state.State;

/**
 * Stands for the {@code get} at which the program waits, while a search for legal moves tries the parts (points, words
 * or the pass) that the get offers.
 *
 * <p>In {@code get r(a, b) of X}, the <em>{@code of} set</em> X narrows the points on offer, and computing it may
 * change the state. Those changes must be in force when a point is played, but not when a word or a pass is. So they
 * have a checkpoint (a saved state) of their own, to which {@link #widen} rolls back.
 */
final class WaitingGet {
    final MoveProgress entered;
    final int number;
    final GetSite site;

    /** This is the part that was tried last, so that a run-time error can be blamed on it. */
    int part = Geometry.NOWHERE;

    private final State state;
    private final TurnRunner runner;
    private final int side;

    /**
     * This is the move's progress on reaching the get ({@link #entered}). While {@link #narrowed} is true, it also
     * counts the steps that computing the {@code of} set took.
     */
    private MoveProgress progress;

    /** This is true while the changes made by computing the {@code of} set are in force, with their checkpoint. */
    private boolean narrowed;

    private boolean refusedAll;

    WaitingGet(State state, TurnRunner runner, MoveProgress entered, int side) {
        this.state = state;
        this.runner = runner;
        this.entered = entered;
        this.side = side;
        this.number = state.waiting;
        this.site = runner.waiting();
        this.progress = entered;
    }

    /** Returns the points that the get offers. It may be called again only after {@link #widen}. */
    long[] points() {
        long[] ground = site.ground(state.position, side);
        if (!site.isNarrowed() || Bits.isEmpty(ground)) {
            return ground;
        } else if (site.hasPlainSet()) {
            return Bits.intersection(ground, runner.plainOffer(side, entered));
        }
        part = Bits.next(ground, 0);
        narrowed = runner.offer(side, entered, null) == Verdict.ACCEPTED;
        refusedAll = !narrowed;
        if (refusedAll) {
            return state.none;
        }
        progress = runner.advance(entered, entered.parts);
        return Bits.intersection(ground, runner.offered());
    }

    /** Tells whether the program reached a {@code refuse} while it computed the {@code of} set. */
    boolean refusedAll() {
        return refusedAll;
    }

    /** Plays a part that the get offers. If the program accepts the part, one new checkpoint is left. */
    boolean accepts(int offered) {
        if (!MoveCodes.isPoint(offered)) {
            widen();
        } else if (site.isNarrowed() && !site.hasPlainSet() && !narrowed) {
            points();
        }
        part = offered;
        return runner.deliver(offered, side, progress, null) == Verdict.ACCEPTED;
    }

    /** Returns the get that follows in the same move. Call it just after {@link #accepts} has returned true. */
    WaitingGet following() {
        return new WaitingGet(state, runner, runner.advance(progress, parts()), state.side);
    }

    /** Returns the move's parts, up to the one that was tried last. */
    int[] parts() {
        return entered.partsWith(part);
    }

    int code(MoveCodes codes) {
        return entered.parts.length == 0 ? part : codes.code(parts());
    }

    /** Takes back what computing the {@code of} set changed. All later checkpoints must have been dropped already. */
    void widen() {
        if (narrowed) {
            state.rollBack();
            narrowed = false;
            progress = entered;
        }
    }

    /** Joins the checkpoint of the {@code of} set, if there is one, with that of the accepted part. */
    void keep() {
        if (narrowed) {
            state.merge();
            narrowed = false;
        }
    }
}
