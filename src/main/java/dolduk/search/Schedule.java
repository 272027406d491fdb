package dolduk.search;

import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;

/** Hands out the numbers of a search's games to its threads, from 0, until one of the games has failed. */
public final class Schedule {
    private final long games;
    private final AtomicLong begun = new AtomicLong();
    private final NavigableMap<Long, TurnFailed> failures = new TreeMap<>();
    private volatile boolean failed;

    public Schedule(long games) {
        this.games = games;
    }

    /** The first number of a batch, which may reach past the last game; -1 if no game is left. */
    public long take(long batch) {
        long first = failed ? games : begun.getAndAdd(batch);
        return first < games ? first : -1;
    }

    public synchronized void fail(long number, TurnFailed failure) {
        failures.put(number, failure);
        failed = true;
    }

    /** Throws the failure with the lowest number, so that it does not depend on the threads. */
    public synchronized void throwFirstFailure() {
        if (failed) {
            throw failures.firstEntry().getValue();
        }
    }
}
