package dolduk.search.mcts;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A budget limits how much a tree search may do for one move.
 *
 * @param time the time limit, or null for none, which makes the search repeatable
 */
public record Budget(int iterations, @Nullable Duration time) {
    /** This limit keeps sums of rewards within an int: an iteration adds up to 2, and a reused tree may double that. */
    public static final int MOST_ITERATIONS = 500_000_000;

    public static final Duration LONGEST = Duration.ofDays(1);

    public Budget {
        if (iterations < 1 || iterations > MOST_ITERATIONS) {
            throw new IllegalArgumentException(
                    "the iterations must be from 1 to " + MOST_ITERATIONS + ", not " + iterations);
        }
        if (time != null && (time.isNegative() || time.isZero() || time.compareTo(LONGEST) > 0)) {
            throw new IllegalArgumentException("the time must be above zero and at most a day, not " + time);
        }
    }

    public static Budget of(int iterations) {
        return new Budget(iterations, null);
    }

    public static Budget of(Duration time) {
        return new Budget(MOST_ITERATIONS, time);
    }

    /** Returns a quarter of this budget. */
    public Budget quarter() {
        return new Budget(
                (iterations + 3) / 4, time == null ? null : time.dividedBy(4).plusNanos(1));
    }

    /** Returns this budget, cut short if it could take longer than the limit. */
    public Budget within(Duration limit) {
        return time != null && time.compareTo(limit) <= 0 ? this : new Budget(iterations, limit);
    }
}
