package dolduk.search;

import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;

/** A queue hands out game numbers, from 0, to the threads of a search. It hands out no more once a game has failed. */
public final class GameQueue {
    private final long games;
    private final AtomicLong begun = new AtomicLong();
    private final NavigableMap<Long, TurnFailed> failures = new TreeMap<>();
    private volatile boolean failed;

    public GameQueue(long games) {
        this.games = games;
    }

    /**
     * Reserves a batch of numbers and returns the first, or -1 if none is left. The batch may extend beyond the last
     * game's number.
     */
    public long take(long batch) {
        long first = failed ? games : begun.getAndAdd(batch);
        return first < games ? first : -1;
    }

    public synchronized void fail(long number, TurnFailed failure) {
        failures.put(number, failure);
        failed = true;
    }

    /**
     * Throws the failure of the lowest-numbered game that failed, if any, so that the report does not depend on timing.
     */
    public synchronized void throwFirstFailure() {
        if (failed) {
            throw failures.firstEntry().getValue();
        }
    }
}
