package dolduk.search.match;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.runtime.engine.RandomMoves.Draw;
import dolduk.runtime.engine.RunError;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.mcts.Budget;
import dolduk.search.mcts.Mcts;
import dolduk.search.play.PlayerSpec;
import dolduk.search.playout.RandomGames;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** This class times a game, to find the strongest player with which a match can finish in the time allowed. */
public final class Pace {
    private static final int[] ITERATIONS = {1000, 300, 100, 30, 10};

    /** The chosen player must be fast enough for each thread to play about this many games in the time allowed. */
    private static final int GAMES = 5;

    private static final int SAMPLES = 15;
    private static final Duration TIME_TO_MEASURE = Duration.ofSeconds(3);
    private static final Duration SAMPLE_TIME = Duration.ofMillis(150);
    private static final Budget SAMPLE = new Budget(ITERATIONS[0], SAMPLE_TIME);

    private Pace() {}

    /** Returns a tree search of at most 1,000 iterations a move, or the random player if even 10 would take too long. */
    public static PlayerSpec playerFor(StartingPoint start, int maxMoves, Duration time) {
        List<Double> samples = new ArrayList<>();
        SearchControl control = new SearchControl(1, Long.MAX_VALUE);
        control.within(TIME_TO_MEASURE, () -> control.run(() -> measure(start, maxMoves, control, samples)));
        Collections.sort(samples);
        double seconds = samples.isEmpty() ? Double.POSITIVE_INFINITY : samples.get(samples.size() / 2);
        for (int iterations : ITERATIONS) {
            if (GAMES * iterations * seconds <= time.toMillis() / 1e3) {
                return PlayerSpec.parse("mcts:" + iterations);
            }
        }
        return PlayerSpec.parse("random");
    }

    /**
     * Adds to {@code samples} several estimates of how many seconds a game would take at one iteration for each move.
     * Each estimate comes from timing a search in a position of a random game.
     */
    private static List<Double> measure(
            StartingPoint start, int maxMoves, SearchControl control, List<Double> samples) {
        RandomGames games = new RandomGames(control.engine(start), Draw.BY_PARTS);
        try (Mcts mcts = new Mcts(control, Mcts.TREE_BYTES, true)) {
            while (samples.size() < SAMPLES) {
                games.begin(0, samples.size());
                while (games.length() < maxMoves && games.move()) {
                    control.check();
                }
                List<Move> moves = games.moves();
                games.takeBack();
                StartingPoint place = start.then(moves.subList(0, moves.size() / 3));
                Colour side = place.game().next();
                long began = System.nanoTime();
                long done = mcts.search(place, side, SAMPLE).iterations();
                long took = System.nanoTime() - began;
                // A search that ends early has proved its result, and more iterations would cost it nothing.
                long worth = took < SAMPLE_TIME.toNanos() ? SAMPLE.iterations() : Math.max(1, done);
                control.check();
                samples.add(took / 1e9 / worth * moves.size());
            }
        } catch (RunError failed) {
            // The error is ignored here. If the match meets it too, the match reports it together with the game that
            // caused it.
        }
        return samples;
    }
}
