package dolduk.search.count;

import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.TurnFailed;
import dolduk.search.Walker;
import dolduk.search.Workers;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The helper threads of a depth-first search. While the main thread searches from the start in move order, the helpers
 * work backwards from the last moves in that order. Each takes a short opening (a sequence of first moves), searches
 * the games that follow it, and stores the result in {@link Subtrees}. The helpers report nothing themselves. The main
 * thread skips only subtrees that hold no loop and no error, so it gives the same answer as it would alone.
 */
final class HelperThreads {
    /** This exception unwinds a helper whose work is no longer needed. */
    private static final class Cancelled extends RuntimeException {
        private static final long serialVersionUID = 1;

        Cancelled() {
            super(null, null, false, false);
        }
    }

    private static final int OPENINGS_PER_THREAD = 64;
    private static final int LONGEST_OPENING = 16;

    private final Supplier<Walker> walkers;
    private final SearchControl control;
    private @Nullable Deque<int[]> openings;
    private volatile boolean cancelled;

    HelperThreads(Supplier<Walker> walkers, SearchControl control) {
        this.walkers = walkers;
        this.control = control;
    }

    /**
     * Returns the number of helpers. There are none if the number of states is limited, since helpers would make the
     * search reach that limit sooner.
     */
    static int count(SearchControl control) {
        return control.maxStates() == Long.MAX_VALUE ? control.threads() - 1 : 0;
    }

    /**
     * Runs the main search while the helpers run, and returns its result. Any exception from the main search is passed
     * on.
     *
     * @param longest the most moves that an opening may have
     * @param helper searches the subtree below a walker's current state
     */
    <T> T runWith(Supplier<T> search, int longest, Consumer<Walker> helper) {
        AtomicReference<T> answer = new AtomicReference<>();
        try (Workers workers = new Workers()) {
            workers.run(1 + count(control), worker -> {
                if (worker > 0) {
                    work(longest, helper);
                    return;
                }
                try {
                    answer.set(search.get());
                } finally {
                    cancel();
                }
            });
        }
        return Objects.requireNonNull(answer.get());
    }

    /** Tells the helpers to end. */
    void cancel() {
        cancelled = true;
    }

    /** Ends the calling helper if the helpers have been cancelled. A helper must call this often. */
    void checkCancelled() {
        if (cancelled) {
            throw new Cancelled();
        }
    }

    private void work(int longest, Consumer<Walker> helper) {
        try {
            Walker walker = walkers.get();
            Deque<int[]> left = openings(walker, Math.min(longest, LONGEST_OPENING));
            for (int[] opening; !cancelled && (opening = left.pollLast()) != null; ) {
                walker.goTo(opening);
                helper.accept(walker);
            }
        } catch (Cancelled | SearchStopped | TurnFailed ended) {
            // A helper need not report an error or a limit, because the main thread will meet the same one.
            cancel();
        }
    }

    /** Returns enough openings to keep the helpers busy, in the order in which the main thread will reach them. */
    private synchronized Deque<int[]> openings(Walker walker, int longest) {
        if (openings == null) {
            List<int[]> games = List.of(new int[0]);
            for (int depth = 0; depth < longest && games.size() < control.threads() * OPENINGS_PER_THREAD; depth++) {
                games = continuations(walker, games);
            }
            openings = new ConcurrentLinkedDeque<>(games);
        }
        return openings;
    }

    private List<int[]> continuations(Walker walker, List<int[]> games) {
        List<int[]> longer = new ArrayList<>();
        for (int[] game : games) {
            walker.goTo(game);
            for (Walker.Branches branches = walker.branches(); branches.playNext(); ) {
                checkCancelled();
                longer.add(walker.path());
            }
        }
        return longer;
    }
}
