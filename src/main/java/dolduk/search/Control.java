package dolduk.search;

import dolduk.eval.Machine;
import dolduk.eval.RunError;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The limits and the progress of one search. Any thread may watch it, or stop it. */
public final class Control {
    private final int threads;
    private final long maxStates;
    private final AtomicLong done = new AtomicLong();
    private final List<Machine> machines = new CopyOnWriteArrayList<>();
    private volatile @Nullable Stop stop;

    public Control(int threads, long maxStates) {
        this.threads = threads;
        this.maxStates = maxStates;
    }

    /** Ends the search soon, even in the middle of a long turn. The first reason given stands. */
    public synchronized void stop(Stop reason) {
        if (stop == null) {
            stop = reason;
        }
        for (Machine machine : machines) {
            machine.interrupt(true);
        }
    }

    public @Nullable Stop stopped() {
        return stop;
    }

    /** The states met, or the games played, so far. */
    public long done() {
        return done.get();
    }

    int threads() {
        return threads;
    }

    void advance(long games) {
        done.addAndGet(games);
    }

    /** Counts a new state, unless that would pass the limit. */
    void countState() {
        if (done.incrementAndGet() > maxStates) {
            done.decrementAndGet();
            stop(Stop.STATES);
        }
        check();
    }

    void check() {
        Stop reason = stop;
        if (reason != null) {
            throw new Stopped(reason);
        }
    }

    /** A machine at that place, whose turns {@link #stop} can break off. */
    Machine machine(Start start) {
        Machine machine = start.game().machine();
        machines.add(machine);
        check();
        return machine;
    }

    /** What to throw when the last of these moves has failed, perhaps only because the search was stopped. */
    RuntimeException failure(RunError error, Start start, int[] moves) {
        Stop reason = stop;
        return reason != null ? new Stopped(reason) : new TurnFailed(error.diagnostic(), start.moves(moves));
    }
}
