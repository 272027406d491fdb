package dolduk.search.diff;

import dolduk.board.Move;
import dolduk.game.Program;
import dolduk.search.BreadthFirst;
import dolduk.search.DiffFilter;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.StartingPoint;
import dolduk.search.Walker;
import java.util.List;
import java.util.Optional;

/** This search finds the shortest game whose last move two programs treat differently, or proves that there is none. */
public final class Diff {
    private Diff() {}

    /** Finds the shortest game with a difference of any kind. */
    public static Optional<List<Move>> shortest(StartingPoint a, Program other, SearchControl control) {
        return shortest(a, other, DiffFilter.ALL, control);
    }

    /**
     * The moves from the start; of several such games, the first in reading order, with the pass last. The list is empty
     * if the two part before that. If it is stopped, {@link SearchControl#established} is a length up to which they agree.
     *
     * @throws SearchStopped if the search is cut short
     * @throws TurnFailed if it meets a run-time error
     */
    public static Optional<List<Move>> shortest(
            StartingPoint a, Program other, DiffFilter filter, SearchControl control) {
        return control.run(() -> {
            if (new Comparison(a, other).difference() != null) {
                return Optional.of(List.of());
            }
            StartingPoint b = new StartingPoint(other, a.setup(), a.steps());
            return BreadthFirst.shortestToTarget(Walker.comparing(a, b, filter, control), control);
        });
    }
}
