package dolduk.search.api;

import dolduk.board.Move;
import dolduk.game.Game;
import dolduk.game.RunException;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.mcts.Budget;
import dolduk.search.play.Choice;
import dolduk.search.play.Player;
import dolduk.search.play.PlayerSpec;
import dolduk.search.solve.Solution;
import dolduk.search.solve.Solver;
import java.time.Duration;
import java.util.Optional;

/**
 * The analyst searches ahead from a game's current position, and leaves the game unchanged. Each method throws
 * {@link RunException} if the program has a run-time error on a move that the search tries.
 */
public final class Analyst {
    private Analyst() {}

    /** Proves the result of best play. If time or memory runs out, the solution has only the bounds proved so far. */
    public static Solution solve(Game game, Duration limit) {
        return solve(game, false, limit);
    }

    /**
     * Proves the result of best play as {@link #solve(Game, Duration)} does, and the result after each legal move too.
     */
    public static Solution solveEachMove(Game game, Duration limit) {
        return solve(game, true, limit);
    }

    /**
     * Returns the best move after that many iterations of Monte Carlo tree search, or empty if no move is legal. The
     * same seed always gives the same move.
     */
    public static Optional<Move> best(Game game, int iterations, long seed) {
        return best(game, Budget.of(iterations), seed);
    }

    /**
     * Returns the best move after searching for that long, or empty if no move is legal. It returns sooner if it proves
     * the result.
     */
    public static Optional<Move> best(Game game, Duration time) {
        return best(game, Budget.of(time), 1);
    }

    private static Optional<Move> best(Game game, Budget budget, long seed) {
        SearchControl control = new SearchControl();
        try (Player player = new PlayerSpec("", PlayerSpec.Kind.MCTS, budget).builtIn(control)) {
            player.newGame(seed);
            return answer(control.run(() -> player.choose(StartingPoint.of(game), game.next())))
                    .map(Choice::move);
        }
    }

    private static Solution solve(Game game, boolean eachMove, Duration limit) {
        SearchControl control = new SearchControl();
        return answer(control.within(limit, () -> Solver.solve(StartingPoint.of(game), eachMove, control)));
    }

    private static <T> T answer(Outcome<T> outcome) {
        if (outcome instanceof Outcome.Failed<T> failed) {
            throw new RunException(failed.error());
        }
        T best = outcome.best();
        if (best == null) {
            // Only a lack of memory can stop one of these searches before it has anything to return.
            throw new OutOfMemoryError();
        }
        return best;
    }
}
