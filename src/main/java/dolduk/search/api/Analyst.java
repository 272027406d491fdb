package dolduk.search.api;

import dolduk.board.Move;
import dolduk.game.Game;
import dolduk.game.RunException;
import dolduk.runtime.engine.DeepThread;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.StartingPoint;
import dolduk.search.TurnFailed;
import dolduk.search.mcts.Appraisal;
import dolduk.search.mcts.Effort;
import dolduk.search.mcts.Mcts;
import dolduk.search.solve.Solution;
import dolduk.search.solve.Solver;
import java.time.Duration;
import java.util.Optional;

/** Answers questions about a game as it stands, which it leaves unchanged. Each may throw {@link RunException}. */
public final class Analyst {
    private Analyst() {}

    /** What best play brings. When the time or the memory runs out, it has only the bounds proved by then. */
    public static Solution solve(Game game, Duration limit) {
        return solve(game, false, limit);
    }

    /** The same, with what each legal move brings. */
    public static Solution solveEachMove(Game game, Duration limit) {
        return solve(game, true, limit);
    }

    /** The move that a tree search of that many iterations finds best; empty if none is legal. One seed always gives the same. */
    public static Optional<Move> best(Game game, int iterations, long seed) {
        return best(game, Effort.of(iterations), seed);
    }

    /** The same for a search that takes that long, or less if it proves the outcome. */
    public static Optional<Move> best(Game game, Duration time) {
        return best(game, Effort.of(time), 1);
    }

    private static Optional<Move> best(Game game, Effort effort, long seed) {
        SearchControl control = new SearchControl(Runtime.getRuntime().availableProcessors(), Long.MAX_VALUE);
        try (Mcts search = new Mcts(control, Mcts.TREE_BYTES)) {
            search.reset(seed);
            Mcts.Findings found = DeepThread.call(() -> search.search(StartingPoint.of(game), game.next(), effort));
            return found.moves().stream().findFirst().map(Appraisal::move);
        } catch (TurnFailed failed) {
            throw new RunException(failed.diagnostic());
        }
    }

    private static Solution solve(Game game, boolean eachMove, Duration limit) {
        SearchControl control = new SearchControl(Runtime.getRuntime().availableProcessors(), Long.MAX_VALUE);
        Solver solver = new Solver(StartingPoint.of(game), control);
        try {
            return control.within(limit, () -> solver.solve(eachMove));
        } catch (SearchStopped stopped) {
            return solver.known();
        } catch (TurnFailed failed) {
            throw new RunException(failed.diagnostic());
        }
    }
}
