package dolduk.search.play;

import dolduk.board.Bits;
import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.game.Result;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RandomMoves;
import dolduk.runtime.engine.SplitMix;
import dolduk.search.mcts.Mcts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A forecast estimates how a game will end: who wins, and whose stone ends up on each point. It plays several playouts,
 * which are random games guided by the program's {@code advise} lines.
 */
final class Forecast {
    private static final int PLAYOUTS = 100;

    /** This many playouts are played even if the time is up. */
    private static final int FEWEST_PLAYOUTS = 16;

    /** A point is contested if each side holds it at the end of more than this share of the playouts. */
    private static final double CONTESTED = 0.15;

    private final Position position;

    /**
     * This is indexed by colour code and then by point. It counts the playouts that ended with a stone of that colour
     * on that point.
     */
    private final int[][] held;

    private final int[] wins = new int[2];
    private int playouts;
    private int counted;

    /** Runs the playouts from the engine's position, and then restores that position. A null time sets no limit. */
    Forecast(Engine engine, double komi, long seed, @Nullable Duration time) {
        this.position = engine.position();
        this.held = new int[2][position.geometry().indexLimit()];
        RandomMoves moves = engine.adviser().randomMoves();
        long began = System.nanoTime();
        while (playouts < FEWEST_PLAYOUTS
                || (playouts < PLAYOUTS && (time == null || System.nanoTime() - began < time.toNanos()))) {
            engine.markAll();
            try {
                playOut(engine, moves, new SplitMix(seed, playouts++));
                note(engine.position(), engine.ending(), komi);
            } finally {
                engine.undo();
            }
        }
    }

    private static void playOut(Engine engine, RandomMoves moves, SplitMix random) {
        moves.restart();
        for (int left = Mcts.longGame(engine.position().size()); left > 0 && engine.isWaiting(); left--) {
            if (moves.play(random)) {
                engine.merge();
            } else if (!moves.settle()) {
                return;
            }
        }
    }

    private void note(Position end, @Nullable Ending ending, double komi) {
        for (int colour = Position.BLACK; colour <= Position.WHITE; colour++) {
            for (int point : Bits.indexes(end.holding(colour))) {
                held[colour][point]++;
            }
        }
        Result.of(ending, komi).map(Result::winner).ifPresent(winner -> wins[Position.code(winner)]++);
        counted += ending != null && ending.kind() == Ending.Kind.SCORE ? 1 : 0;
    }

    /** Returns the share of the playouts that the side won. */
    double wins(Colour side) {
        return (double) wins[Position.code(side)] / playouts;
    }

    /** Tells whether most playouts ended with a score, as in Go, rather than an outright win or draw. */
    boolean endsInACount() {
        return 2 * counted > playouts;
    }

    /** Tells whether no point is {@link #CONTESTED}. */
    boolean isSettled() {
        for (int point : Bits.indexes(position.geometry().all())) {
            if (Math.min(held[Position.BLACK][point], held[Position.WHITE][point]) > CONTESTED * playouts) {
                return false;
            }
        }
        return true;
    }

    /** Returns the side's stones that are gone at the end of most playouts. */
    List<Point> doomed(Colour side) {
        return survivingBelow(0.5, side);
    }

    /** Returns the side's stones that are there at the end of less than this share of the playouts. */
    List<Point> survivingBelow(double share, Colour side) {
        int colour = Position.code(side);
        List<Point> stones = new ArrayList<>();
        for (int point : Bits.indexes(position.holding(colour))) {
            if (held[colour][point] < share * playouts) {
                stones.add(position.geometry().point(point));
            }
        }
        return stones;
    }
}
