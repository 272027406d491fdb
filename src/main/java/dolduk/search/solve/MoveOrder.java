package dolduk.search.solve;

import dolduk.diagnostic.UserError;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.RunError;
import dolduk.search.Walker;
import dolduk.search.playout.RandomPlayer;
import java.util.Arrays;

/**
 * Guesses which moves to try first. It knows no game: a move is promising if it leaves few replies, has refuted the same move
 * before, or has often refuted others; and, where much hangs on the guess, if it wins random games.
 */
final class MoveOrder {
    private static final int SLOTS = 1 << 16;

    /** The search under a state must promise this many states for each random game that is spent on its order. */
    private static final int STATES_A_GAME = 400;

    /** And this many, for the replies to each move to be counted. */
    private static final int STATES_FOR_MOBILITY = 3;

    private static final long BEST_RECORD = (1L << 40) - 1;

    private static final int FEWEST_GAMES = 4;
    private static final int MOST_GAMES = 400;
    private static final int MOVES_A_POINT = 4;

    private final Walker walker;
    private final GameValue values;
    private final RandomPlayer player;
    private final long[] history = new long[SLOTS];
    private final int[] replies = new int[SLOTS];

    /** For each depth, a running mean of the states that a search from there has visited. */
    private double[] effort = new double[64];

    private long games;

    MoveOrder(Walker walker, GameValue values) {
        this.walker = walker;
        this.values = values;
        this.player = new RandomPlayer(walker.engine());
        Arrays.fill(replies, BoundTable.NO_MOVE);
    }

    private static int slot(int code, int sign) {
        return ((code * 2 + (sign > 0 ? 0 : 1)) * 0x9E3779B9) >>> 16;
    }

    /** Sorts the first moves of the array, which are legal where the walker stands, the most promising first. */
    void sort(int[] moves, int count, int sign) {
        int depth = walker.depth();
        double expected = count > 1 && depth < effort.length ? effort[depth] : 0;
        int gamesEach = (int) Math.min(MOST_GAMES, expected / STATES_A_GAME / count);
        int reply = replies[slot(walker.lastMove(), sign)];
        long[] promise = new long[count];
        for (int i = 0; i < count; i++) {
            int move = moves[i];
            long score;
            if (gamesEach >= FEWEST_GAMES) {
                score = wins(move, gamesEach) * sign;
            } else {
                long record = move == reply ? BEST_RECORD : Math.min(BEST_RECORD - 1, history[slot(move, sign)]);
                score = (expected > STATES_FOR_MOBILITY ? mobility(move) * sign * (BEST_RECORD + 1) : 0) + record;
            }
            int place = i;
            for (; place > 0 && promise[place - 1] < score; place--) {
                promise[place] = promise[place - 1];
                moves[place] = moves[place - 1];
            }
            promise[place] = score;
            moves[place] = move;
        }
    }

    /** The number of legal moves after the move; negative if they are White's. */
    private long mobility(int move) {
        walker.replay(move);
        long count = 0;
        try {
            count = walker.engine().moves().count()
                    * GameValue.sign(walker.engine().side());
        } catch (RunError outsideTheProof) {
            // The search reports it, should it ever come this way.
        }
        walker.undo();
        return count;
    }

    /** Black's wins less White's, in random games after the move. */
    private long wins(int move, int count) {
        walker.replay(move);
        int longest = MOVES_A_POINT * walker.position().size().points();
        long lead = 0;
        for (int i = 0; i < count; i++) {
            player.begin(0, games++);
            try {
                while (player.length() < longest && player.move()) {
                    // The game plays on.
                }
                Ending ending = walker.engine().ending();
                lead += ending == null ? 0 : Integer.signum(values.of(ending));
            } catch (RunError | UserError outsideTheProof) {
                // The search reports it, should it ever come this way.
            }
            player.takeBack();
        }
        walker.undo();
        return lead;
    }

    /** The move has settled the state where the walker stands. */
    void refuted(int move, int sign, int height) {
        history[slot(move, sign)] += (long) height * height;
        replies[slot(walker.lastMove(), sign)] = move;
    }

    /** The search from where the walker stands has visited that many states. */
    void searched(long states) {
        int depth = walker.depth();
        effort = depth < effort.length ? effort : Arrays.copyOf(effort, depth * 2);
        effort[depth] = effort[depth] == 0 ? states : effort[depth] + (states - effort[depth]) / 16;
    }
}
