package dolduk.search.count;

import dolduk.board.Move;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.StartingPoint;
import dolduk.search.Walker;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** This search finds a game that can go on for ever, or proves that there is none. */
public final class Cycle {
    /**
     * A loop is replayed this many times, which is enough for an integer variable that doubles on each lap to overflow.
     */
    private static final int LAPS = 64;

    private static final int LONGEST_CHECK = 100_000;

    /**
     * The answer of the search.
     *
     * @param lasso an endless game, or null if every game ends
     * @param stuck a game that is not over but has no legal move; null if there is none, or if a lasso was found
     */
    public record Answer(@Nullable Lasso lasso, @Nullable List<Move> stuck) {}

    private Cycle() {}

    /** Searches from the starting point. If a loop is found before the search is stopped, the search counts as done. */
    public static Outcome<Answer> find(StartingPoint start, SearchControl control) {
        return control.run(() -> {
            Count.Answer answer = search(Walker.factory(List.of(start), control), false, control);
            return answer instanceof Count.Endless endless
                    ? new Answer(endless.lasso(), null)
                    : new Answer(null, ((Count.Finite) answer).stuck());
        });
    }

    /** Returns an endless game, or else a finite count of games. The count is meaningless unless {@code counting}. */
    static Count.Answer search(Supplier<Walker> walkers, boolean counting, SearchControl control) {
        NearbyLoops nearby = new NearbyLoops(control);
        Lasso lasso = nearby.find(walkers);
        if (lasso != null) {
            return confirmed(lasso, walkers);
        } else if (nearby.wasComplete() && !counting) {
            return new Count.Finite(BigInteger.ZERO, nearby.stuck());
        }
        List<Move> shortestStuck = nearby.stuck();
        control.restart();
        Count.Answer answer = DepthFirst.search(walkers, counting, control);
        if (answer instanceof Count.Finite finite) {
            return shortestStuck == null ? finite : new Count.Finite(finite.count(), shortestStuck);
        }
        return confirmed(((Count.Endless) answer).lasso(), walkers);
    }

    /**
     * Replays the loop many times, because an integer variable that is not part of the state may still overflow and
     * cause a run-time error.
     */
    private static Count.Endless confirmed(Lasso lasso, Supplier<Walker> walkers) {
        int laps = Math.max(2, Math.min(LAPS, LONGEST_CHECK / lasso.loop().size()));
        try {
            Walker walker = walkers.get();
            walker.goTo(walker.codes(lasso.unrolled(laps)));
        } catch (SearchStopped stopped) {
            // The loop is still a valid answer, since the search has seen it return to its first state.
        }
        return new Count.Endless(lasso);
    }
}
