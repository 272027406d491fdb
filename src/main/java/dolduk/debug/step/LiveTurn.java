package dolduk.debug.step;

import dolduk.debug.trace.Jump;
import dolduk.debug.trace.StopPoint;
import dolduk.debug.trace.Tracer;
import dolduk.debug.trace.TurnFollower;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A turn that can pause without a thread of its own. To pause, it throws an exception and leaves the engine's state as
 * it was at that point. The points at which it can pause are called stops. To resume, it rolls back and runs again from
 * its start, skipping the stops that it has already passed.
 */
final class LiveTurn {
    private static final int JUMPS_KEPT = 1000;

    private static final class Paused extends RuntimeException {
        private static final long serialVersionUID = 1;

        Paused() {
            super(null, null, false, false);
        }
    }

    final Event.Turn turn;
    /** This holds the turn's most recent jumps, up to {@link #JUMPS_KEPT}. */
    final Deque<Jump> jumps = new ArrayDeque<>();

    /** This numbered the stops during the latest run of the turn, and knows what the last statement changed. */
    Stepper stepper;

    /** Where the turn is paused. It is null before the turn has begun, and once it is over. */
    @Nullable
    StopPoint stop;

    boolean accepted;

    private final Timeline timeline;
    /** A resumed run skips stops until it is back at this index. The value is -1 once it has caught up. */
    private int catchingUpTo;

    private Consumer<StopPoint> caughtUp = any -> {};
    private Predicate<StopPoint> pausesAt = any -> false;
    private @Nullable Consumer<Jump> trace;

    /** Nothing runs before the first {@link #resume}. */
    LiveTurn(Timeline timeline, Event.Turn turn) {
        this.timeline = timeline;
        this.turn = turn;
        this.stepper = new Stepper(timeline, turn, any -> {});
    }

    /** Runs on to the next stop that passes the test, and says whether there was one. */
    boolean resume(Predicate<StopPoint> test) {
        return resume(any -> {}, test, null);
    }

    /** Runs on to the next stop that passes the test, and tells whether there was one.
     *
     * @param onceBack is called when the replay is back at the stop where the turn was paused, with that stop's new frames */
    boolean resume(Consumer<StopPoint> onceBack, Predicate<StopPoint> test, @Nullable Consumer<Jump> liveTrace) {
        StopPoint from = stop;
        abandon();
        if (from != null && from.isVerdict()) {
            return false;
        }
        catchingUpTo = from == null ? -1 : from.index();
        caughtUp = onceBack;
        pausesAt = test;
        trace = liveTrace;
        run();
        return stop != null;
    }

    private void run() {
        Engine engine = timeline.engine;
        jumps.clear();
        stepper = new Stepper(timeline, turn, this::arrive);
        TurnFollower follower = new TurnFollower(timeline.inspector, new Tracer(engine, this::jumped), stepper);
        engine.mark();
        try {
            accepted = timeline.take(turn, follower) == Verdict.ACCEPTED;
        } catch (RunError error) {
            stepper.error = error;
        } catch (Paused paused) {
            timeline.inspector.freeze(false);
        } finally {
            if (accepted) {
                engine.merge();
            } else if (stop == null) {
                engine.undo();
            }
        }
    }

    private void jumped(Jump jump) {
        jumps.add(jump);
        if (jumps.size() > JUMPS_KEPT) {
            jumps.remove();
        }
        if (trace != null && catchingUpTo < 0) {
            trace.accept(jump);
        }
    }

    private void arrive(StopPoint reached) {
        if (reached.index() == catchingUpTo) {
            catchingUpTo = -1;
            caughtUp.accept(reached);
        } else if (catchingUpTo < 0 && pausesAt.test(reached)) {
            stop = reached;
            timeline.inspector.freeze(true);
            throw new Paused();
        }
    }

    /** Rolls the turn back, if it is paused. */
    void abandon() {
        if (stop != null) {
            stop = null;
            timeline.engine.undo();
        }
    }
}
