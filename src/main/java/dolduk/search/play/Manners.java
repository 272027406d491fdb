package dolduk.search.play;

import dolduk.board.Colour;
import dolduk.board.Geometry;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.game.Result;
import dolduk.runtime.engine.Adviser;
import dolduk.runtime.engine.Agreement;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import dolduk.search.SearchStopped;
import dolduk.search.StartingPoint;
import dolduk.search.mcts.Budget;
import dolduk.search.mcts.Mcts;
import dolduk.search.mcts.MoveStats;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether the computer should pass or resign, as a person would, instead of playing the move that its search
 * found. The search cannot decide this, since all moves look alike to it once the winner is clear. This class acts only
 * if the search follows the program's {@code advise} lines.
 *
 * <p>An <em>expected result</em> runs from 0 for a sure loss to 1 for a sure win. A stone is <em>doomed</em> if it is
 * captured in most playouts.
 */
final class Manners {
    /** A side whose expected result is at least this considers ending the game by passing. */
    private static final double WINNING = 0.9;

    /** A side has clearly lost if playouts give it an expected result below this. */
    private static final double LOST = 0.04;

    /** A side has clearly lost if the program's evaluation function ({@code advise worth}) puts it this far behind. */
    private static final int HOPELESS_DEFICIT = 1200;

    /** This is the expected result of a side that is {@link #HOPELESS_DEFICIT} behind. */
    private static final double HOPELESS_SHARE = 0.001;

    /**
     * A pass, or a move that helps to capture doomed stones, is still chosen if its expected result is up to this much
     * below the best move's.
     */
    private static final double TOLERANCE = 0.02;

    private final Mcts search;
    private final StartingPoint place;
    private final Colour side;
    private final Budget budget;
    private final Supplier<Engine> engines;
    private final long seed;
    private @Nullable Forecast forecast;

    /**
     * @param engines supplies an engine in the position of {@code place}; it is called only when an engine is needed
     */
    Manners(Mcts search, StartingPoint place, Colour side, Budget budget, Supplier<Engine> engines, long seed) {
        this.search = search;
        this.place = place;
        this.side = side;
        this.budget = budget;
        this.engines = engines;
        this.seed = seed;
    }

    /**
     * Returns the choice to make, given the findings of a search of all the moves. The findings must list at least one
     * move.
     */
    Choice choose(Mcts.Findings found) {
        try {
            return switch (search.guide(place)) {
                case RULES -> Choice.of(found, false);
                case WORTH -> Choice.of(found, isFarBehind(found.moves().get(0)));
                case POINTS -> byPlayouts(found);
            };
        } catch (RunError | Adviser.Failed | SearchStopped broken) {
            // Only a trial game has failed or been stopped, and the search's own move is still a good answer.
            return Choice.of(found, false);
        }
    }

    private boolean isFarBehind(MoveStats best) {
        return best.mean() < HOPELESS_SHARE
                && isLate()
                && engines.get().adviser().blacksLead() * (side == Colour.BLACK ? 1 : -1) <= -HOPELESS_DEFICIT;
    }

    /**
     * Tells whether the game is past its opening, so that a side does not resign merely because its opponent started
     * with handicap stones.
     */
    private boolean isLate() {
        return 3 * engines.get().turn() >= place.setup().position().size().points();
    }

    private Choice byPlayouts(Mcts.Findings all) {
        Mcts.Findings found = all;
        if (all.moves().get(0).move().isPass() && losesOnceMarked()) {
            Mcts.Findings others = searchOnly(move -> !move.isPass(), budget);
            found = others.moves().isEmpty() ? all : others;
        }
        MoveStats best = found.moves().get(0);
        if (best.mean() < LOST) {
            boolean resigns =
                    isLate() && forecast().endsInACount() && forecast().wins(side.opposite()) > WINNING;
            return Choice.of(found, resigns);
        } else if (best.mean() < WINNING || best.outlook() != MoveStats.Outlook.OPEN) {
            return Choice.of(found, false);
        }
        Passing now = passing(List.of());
        if (now == null || !(now.endsAtOnce || (forecast().isSettled() && canAffordToPass(best)))) {
            return Choice.of(found, false);
        } else if (now.winner == side && !losesOnceMarked()) {
            return new Choice(Move.PASS, found.iterations(), List.of(), false);
        }
        return Choice.of(tidying(found), false);
    }

    /** Tells whether the game is as safely won after a pass, which gives the opponent a free move, as after the best move. */
    private boolean canAffordToPass(MoveStats best) {
        List<MoveStats> pass = searchOnly(Move::isPass, budget.quarter()).moves();
        return !pass.isEmpty() && pass.get(0).mean() >= best.mean() - TOLERANCE;
    }

    /**
     * Prefers a move next to doomed enemy stones, if it is as safe as the best. Until those stones are captured, they
     * count as alive and so distort the score.
     */
    private Mcts.Findings tidying(Mcts.Findings found) {
        Geometry geometry = engines.get().geometry();
        Set<Point> around = new HashSet<>();
        for (Point stone : forecast().doomed(side.opposite())) {
            around.addAll(
                    geometry.points(geometry.surroundings(geometry.index(stone)).around()));
        }
        Predicate<Move> tidies = move -> move.points().stream().anyMatch(around::contains);
        if (around.isEmpty() || tidies.test(found.moves().get(0).move())) {
            return found;
        }
        Mcts.Findings tidy = searchOnly(tidies, budget.quarter());
        boolean isSafe = !tidy.moves().isEmpty()
                && tidy.moves().get(0).mean() >= found.moves().get(0).mean() - TOLERANCE;
        return isSafe ? tidy : found;
    }

    private Mcts.Findings searchOnly(Predicate<Move> allowed, Budget spent) {
        return search.search(place, side, spent, allowed);
    }

    /**
     * Tells whether two passes would win only because this side's doomed stones are counted as alive. A search always
     * counts every stone as alive, but the players would agree to take those stones off.
     */
    private boolean losesOnceMarked() {
        Passing unmarked = passing(List.of());
        if (unmarked == null || unmarked.winner != side || !unmarked.asksAgreement) {
            return false;
        }
        List<Point> doomed = new ArrayList<>(forecast().doomed(side));
        doomed.addAll(forecast().doomed(side.opposite()));
        Passing marked = passing(doomed);
        return marked != null && marked.winner != side;
    }

    /** Says how the game ends after this side passes. If that pass does not end the game, the opponent passes too. */
    private record Passing(@Nullable Colour winner, boolean endsAtOnce, boolean asksAgreement) {}

    /**
     * Returns what passing leads to if the players agree that the stones on these points are dead, or null if it does
     * not end the game.
     */
    private @Nullable Passing passing(List<Point> agreed) {
        Engine engine = engines.get();
        engine.mark();
        engine.setAgreement(new Agreement(engine.position(), agreed));
        try {
            for (int passes = 1;
                    passes <= 2 && engine.play(passes == 1 ? Move.PASS.by(side) : Move.PASS, null) == Verdict.ACCEPTED;
                    passes++) {
                engine.merge();
                Ending ending = engine.ending();
                if (ending != null) {
                    Colour winner = Result.of(ending, place.setup().komi())
                            .map(Result::winner)
                            .orElse(null);
                    return new Passing(winner, passes == 1, ending.agreement() != null);
                }
            }
            return null;
        } finally {
            engine.setAgreement(null);
            engine.undo();
        }
    }

    private Forecast forecast() {
        if (forecast == null) {
            Engine engine = engines.get();
            engine.mark();
            try {
                engine.setSide(side);
                forecast = new Forecast(
                        engine, place.setup().komi(), seed, budget.quarter().time());
            } finally {
                engine.undo();
            }
        }
        return Objects.requireNonNull(forecast);
    }
}
