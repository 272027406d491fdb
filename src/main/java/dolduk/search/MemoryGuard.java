package dolduk.search;

import java.util.concurrent.atomic.AtomicLong;

/** A guard tells a search when to stop growing, so that enough heap is left to run the program and print a report. */
final class MemoryGuard {
    /**
     * The limit is this share of the heap, because a generational collector reserves a third for new objects and
     * becomes very slow once old objects spill into that.
     */
    private static final double SAFE_SHARE = 0.7;

    private final Runtime runtime = Runtime.getRuntime();
    private final long limit = (long) (runtime.maxMemory() * SAFE_SHARE);
    private final AtomicLong sinceMeasured = new AtomicLong();

    /**
     * Returns whether about that many more bytes fit. It measures the heap again only when the requests since the last
     * measurement add up to 1/32 of the limit.
     */
    boolean allows(long bytes) {
        if (sinceMeasured.addAndGet(bytes) < limit / 32) {
            return true;
        }
        sinceMeasured.set(0);
        if (used() > limit) {
            runtime.gc();
        }
        return used() <= limit;
    }

    private long used() {
        return runtime.totalMemory() - runtime.freeMemory();
    }

    long limit() {
        return limit;
    }
}
