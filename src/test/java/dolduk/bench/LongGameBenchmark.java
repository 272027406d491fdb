package dolduk.bench;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Verdict;
import java.io.IOException;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Measures playing and undoing moves under positional superko, after a random game of a given length. */
@State(Scope.Benchmark)
public class LongGameBenchmark {
    /**
     * The measured moves span many cycles of the board filling up and being captured, so that every history length
     * times similar play.
     */
    private static final int STRETCH = 5_000;

    @Param("1000")
    public int history;

    private Engine engine;
    private final int[] moves = new int[STRETCH];

    @org.openjdk.jmh.annotations.Setup(Level.Trial)
    public void playHistory() throws IOException {
        Program go = Program.load("go").with("KO", "positional");
        engine = Setup.of(go.size()).newEngine(go);
        engine.start(Colour.BLACK, null);
        Random random = new Random(1);
        for (int i = 0; i < history + STRETCH; i++) {
            moves[Math.floorMod(i - history, STRETCH)] = playAny(random);
        }
        takeBack();
    }

    /** The player passes only when ten thousand tries find no legal point. */
    private int playAny(Random random) {
        for (int tries = 0; tries < 10_000; tries++) {
            int point = engine.code(Move.at(new Point(1 + random.nextInt(19), 1 + random.nextInt(19))));
            if (engine.play(point) == Verdict.ACCEPTED) {
                return point;
            }
        }
        if (engine.play(engine.code(Move.PASS)) != Verdict.ACCEPTED) {
            throw new IllegalStateException("the game ended too soon");
        }
        return engine.code(Move.PASS);
    }

    private void takeBack() {
        for (int i = 0; i < STRETCH; i++) {
            engine.undo();
        }
    }

    @Benchmark
    @OperationsPerInvocation(STRETCH)
    public void play() {
        for (int move : moves) {
            engine.play(move);
        }
        takeBack();
    }
}
