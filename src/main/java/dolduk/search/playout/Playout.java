package dolduk.search.playout;

import dolduk.board.Size;
import dolduk.game.Result;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.LongMoveTable;
import dolduk.runtime.engine.RandomMoves.Draw;
import dolduk.runtime.engine.RunError;
import dolduk.search.GameQueue;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.StartingPoint;
import dolduk.search.TurnFailed;
import dolduk.search.Workers;

/**
 * This search plays random games. Each game depends only on the seed and the game's number, so any thread may
 * play it.
 */
public final class Playout {
    /** A thread takes up to this many games at a time, so that short games do not make the threads queue for more. */
    private static final int MAX_BATCH = 64;

    private static final int MOVES_PER_POINT = 5;

    /**
     * The default limit on a game's moves is never below this, because a game in which pieces move can be long even on
     * a small board.
     */
    private static final int LEAST_LIMIT = 1000;

    private final StartingPoint start;
    private final long games;
    private final long seed;
    private final int maxMoves;
    private final Draw draw;
    private final SearchControl control;
    private final GameQueue queue;
    private final Tally total = new Tally();

    private Playout(StartingPoint start, long games, long seed, int maxMoves, Draw draw, SearchControl control) {
        this.draw = draw;
        this.start = start;
        this.games = games;
        this.seed = seed;
        this.maxMoves = maxMoves;
        this.control = control;
        this.queue = new GameQueue(games);
    }

    /** Returns the default number of moves after which a game on a board of this size is cut off. */
    public static int usualLimit(Size size) {
        return Math.max(LEAST_LIMIT, MOVES_PER_POINT * size.points());
    }

    /**
     * Plays the games. If the search is stopped, its partial answer tallies those that were complete. If several games
     * fail, it reports the one with the lowest number.
     *
     * @param maxMoves the number of moves after which a game is cut off
     */
    public static Outcome<Tally> play(
            StartingPoint start, long games, long seed, int maxMoves, Draw draw, SearchControl control) {
        Playout playout = new Playout(start, games, seed, maxMoves, draw, control);
        return control.run(playout::playAll, () -> playout.total);
    }

    private Tally playAll() {
        if (control.threads() > 1) {
            settleSharedObjects(start);
        }
        try (Workers workers = new Workers()) {
            workers.run((int) Math.min(control.threads(), games), worker -> work());
        }
        queue.throwFirstFailure();
        if (total.games() < games) {
            control.check();
        }
        return total;
    }

    /**
     * Builds the interpreter's nodes, which all threads read, and runs the garbage collector so that the nodes move to
     * the old generation. Otherwise they end up in the same cache lines as one thread's changing state, which made a
     * run on two threads a fifth slower.
     */
    private static void settleSharedObjects(StartingPoint start) {
        start.setup().newEngine(start.program());
        System.gc();
    }

    private void work() {
        long batch = Math.max(1, Math.min(MAX_BATCH, games / control.threads() / 256));
        Tally tally = new Tally();
        long game = 0;
        try {
            Engine engine = control.engine(start);
            RandomGames player = new RandomGames(engine, draw);
            while ((game = queue.take(batch)) >= 0) {
                long size = Math.min(batch, games - game);
                for (long end = game + size; game < end; game++) {
                    playOne(engine, player, game, tally);
                }
                control.advance(size);
            }
        } catch (TurnFailed failure) {
            queue.fail(game, failure);
        } catch (SearchStopped stopped) {
            // The games that this thread completed still count.
        }
        total.addAll(tally);
    }

    private void playOne(Engine engine, RandomGames player, long game, Tally tally) {
        // Move codes are not kept from one game to the next, so the table that holds the codes of earlier games' long
        // moves can be discarded.
        engine.useLongMoveTable(new LongMoveTable());
        player.begin(seed, game);
        try {
            do {
                control.check();
            } while (player.length() < maxMoves && player.move());
            player.settle();
        } catch (RunError error) {
            throw control.failure(error, player.movesTried());
        }
        Result result = Result.of(engine.ending(), start.setup().komi()).orElse(null);
        boolean cutOff = engine.isWaiting() && player.length() == maxMoves;
        tally.add(player.length(), result, cutOff);
        if (result == null && !cutOff) {
            tally.noteStuck(game, player::moves);
        }
        player.takeBack();
    }
}
