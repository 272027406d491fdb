package dolduk.search.mcts;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A deadline is the time by which a search must answer, measured by {@link System#nanoTime}. */
record Deadline(long began, long nanos) {
    static Deadline after(@Nullable Duration time) {
        return new Deadline(System.nanoTime(), time == null ? Long.MAX_VALUE : time.toNanos());
    }

    boolean hasPassed() {
        return nanos != Long.MAX_VALUE && System.nanoTime() - began >= nanos;
    }
}
