package dolduk.search;

import dolduk.board.Move;
import dolduk.game.Game;
import java.util.List;
import java.util.Optional;

/** Finds the shortest game whose last move two programs judge differently, or proves that there is none. */
public final class Diff {
    private Diff() {}

    /**
     * The moves from the start; of several such games, the first in reading order, with the pass last. The list is empty
     * if the two differ at the start. If it is stopped, {@link Control#established} is a length up to which they agree.
     *
     * @throws Stopped if the search is cut short
     * @throws TurnFailed if it meets a run-time error
     */
    public static Optional<List<Move>> shortest(Start a, Start b, Control control) {
        return control.run(() -> {
            if (!agree(a.game(), b.game())) {
                return Optional.of(List.of());
            }
            BreadthFirst search =
                    new BreadthFirst(Walker.factory(List.of(a, b), control), control, new BreadthFirst.Listener() {});
            try {
                search.run(Long.MAX_VALUE);
            } catch (Stopped stopped) {
                control.establish(search.depthCovered());
                throw stopped;
            }
            return Optional.ofNullable(search.dispute()).map(a::moves);
        });
    }

    /** Whether two games have the same board, and the same side to move or the same result. */
    public static boolean agree(Game a, Game b) {
        return a.refusedAtStart().isPresent() == b.refusedAtStart().isPresent()
                && Walker.agree(a.machine(), b.machine(), a.setup().komi());
    }
}
