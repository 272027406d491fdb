package dolduk.search;

import java.util.concurrent.atomic.AtomicLong;

/** Says when a search has all the heap that it can safely have. What is left is for the turns and for the report. */
final class MemoryGuard {
    /** A generational collector keeps a third of the heap for new objects, and crawls once old ones spill into it. */
    private static final double SAFE_SHARE = 0.7;

    private final Runtime runtime = Runtime.getRuntime();
    private final long limit = (long) (runtime.maxMemory() * SAFE_SHARE);
    private final AtomicLong sinceLook = new AtomicLong();

    /** Whether there is room for about that many more bytes. It looks at the heap some thirty times as that fills. */
    boolean allows(long bytes) {
        if (sinceLook.addAndGet(bytes) < limit / 32) {
            return true;
        }
        sinceLook.set(0);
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
