package dolduk.search.playout;

import dolduk.board.Move;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RandomMoves;
import dolduk.runtime.engine.SplitMix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** This class plays random games from an engine's current state, and undoes each one afterwards. */
public final class RandomGames {
    private final Engine engine;
    private final RandomMoves source;
    private SplitMix random = new SplitMix(0, 0);
    private int[] codes = new int[64];
    private int length;
    private boolean drawing;

    public RandomGames(Engine engine, RandomMoves.Draw draw) {
        this.engine = engine;
        this.source = engine.randomMoves(draw);
    }

    /** Starts a game whose moves depend only on the seed and the game's number. {@link #takeBack} ends it. */
    public void begin(long seed, long game) {
        random = new SplitMix(seed, game);
        length = 0;
        source.restart();
        engine.markAll();
    }

    /**
     * Plays a random legal move, or returns false if there is none. The program's {@code stuck} label, which handles a
     * side that has no legal move, is run only when the next move is asked for or by {@link #settle}.
     */
    public boolean move() {
        for (drawing = true; !source.play(random); drawing = true) {
            if (!settle()) {
                return false;
            }
        }
        engine.merge();
        if (length == codes.length) {
            codes = Arrays.copyOf(codes, length * 2);
        }
        codes[length++] = source.code();
        return true;
    }

    /**
     * Runs the program's {@code stuck} label if the latest move has left no legal move, and tells whether it did so.
     */
    public boolean settle() {
        drawing = false;
        return source.settle();
    }

    public void takeBack() {
        engine.undo();
    }

    public int length() {
        return length;
    }

    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            moves.add(engine.move(codes[i]));
        }
        return moves;
    }

    /** Returns the game's moves, up to the one that has just caused an error. */
    List<Move> movesTried() {
        List<Move> moves = moves();
        if (drawing) {
            moves.add(engine.move(source.code()));
        }
        return moves;
    }
}
