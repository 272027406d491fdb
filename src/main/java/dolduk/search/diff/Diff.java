package dolduk.search.diff;

import dolduk.board.Move;
import dolduk.game.Program;
import dolduk.search.BreadthFirst;
import dolduk.search.DiffFilter;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.Walker;
import java.util.List;
import java.util.Optional;

/** This search finds the shortest game whose last move two programs treat differently, or proves that there is none. */
public final class Diff {
    private Diff() {}

    /** Finds the shortest game with a difference of any kind. */
    public static Outcome<Optional<List<Move>>> shortest(StartingPoint a, Program other, SearchControl control) {
        return shortest(a, other, DiffFilter.ALL, control);
    }

    /**
     * Finds the moves of the shortest game with a difference that the filter accepts. Of several, it takes the first in
     * reading order, with the pass last. The answer is an empty list if the programs already differ at the starting
     * point, and an empty {@code Optional} if they never differ. A stopped search reports a length up to which they
     * agree on every game.
     */
    public static Outcome<Optional<List<Move>>> shortest(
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
