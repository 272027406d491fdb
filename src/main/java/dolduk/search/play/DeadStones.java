package dolduk.search.play;

import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.Adviser;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RunError;
import dolduk.search.StartingPoint;
import dolduk.search.mcts.Guide;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Guesses which stones are dead in a game that passes have ended, by playing on from before those passes. */
public final class DeadStones {
    /**
     * A stone is taken to be dead if it survives less than this share of the playouts. The share is well below a half,
     * so that a stone whose fate is open stays on the board.
     */
    private static final double SURVIVAL = 0.25;

    private static final Duration TIME = Duration.ofSeconds(2);

    private DeadStones() {}

    /** Returns no stones unless the program advises on points, because unadvised playouts kill living groups too. */
    public static List<Point> guess(StartingPoint end) {
        List<RecordEntry> steps = end.steps();
        int kept = steps.size();
        while (kept > 0
                && steps.get(kept - 1) instanceof RecordEntry.Play play
                && play.move().isPass()) {
            kept--;
        }
        if (kept == steps.size() || Guide.of(end.program()) != Guide.POINTS) {
            return List.of();
        }
        Engine engine = new StartingPoint(end.program(), end.setup().withAgreement(null), steps.subList(0, kept))
                .game()
                .engine();
        try {
            Forecast forecast = new Forecast(engine, end.setup().komi(), 1, TIME);
            List<Point> dead = new ArrayList<>(forecast.survivingBelow(SURVIVAL, Colour.BLACK));
            dead.addAll(forecast.survivingBelow(SURVIVAL, Colour.WHITE));
            return dead;
        } catch (RunError | Adviser.Failed broken) {
            // Only a trial game has failed, and the players can still mark the stones themselves.
            return List.of();
        }
    }
}
