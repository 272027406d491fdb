package dolduk.search.solve;

import dolduk.diagnostic.UserError;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.RandomMoves.Draw;
import dolduk.runtime.engine.RunError;
import dolduk.search.Walker;
import dolduk.search.playout.RandomGames;
import java.util.Arrays;

/**
 * This heuristic guesses which moves alpha-beta should try first, without knowing the game. A move is promising if it
 * leaves few replies, has refuted the opponent's last move before, or has often refuted other moves. If a state is
 * expected to have a large subtree, its moves are ranked by the results of random games instead.
 */
final class MoveOrder {
    private static final int SLOTS = 1 << 16;

    /**
     * To order a state's moves, one random game is played for every this many states that its subtree is expected to
     * have.
     */
    private static final int STATES_PER_GAME = 400;

    /** The replies to each move are counted only if more than this many states are expected below the state. */
    private static final int STATES_FOR_MOBILITY = 3;

    private static final long BEST_RECORD = (1L << 40) - 1;

    private static final int FEWEST_GAMES = 4;
    private static final int MOST_GAMES = 400;
    private static final int MOVES_PER_POINT = 4;

    private final Walker walker;
    private final GameValue values;
    private final RandomGames player;
    private final long[] history = new long[SLOTS];
    private final int[] replies = new int[SLOTS];

    /** This holds, for each depth, a running mean of the states that a search from that depth has visited. */
    private double[] effort = new double[64];

    private long games;

    MoveOrder(Walker walker, GameValue values) {
        this.walker = walker;
        this.values = values;
        this.player = new RandomGames(walker.engine(), Draw.BY_PARTS);
        Arrays.fill(replies, BoundTable.NO_MOVE);
    }

    private static int slot(int code, int sign) {
        return ((code * 2 + (sign > 0 ? 0 : 1)) * 0x9E3779B9) >>> 16;
    }

    /**
     * Sorts the first {@code count} moves, the most promising first. They must be legal in the walker's current state.
     */
    void sort(int[] moves, int count, int sign) {
        int depth = walker.depth();
        // Random games and counts of replies are no guide in a puzzle, since they ignore its restricted moves and its
        // goal.
        double expected = walker.playsWholeGame() && count > 1 && depth < effort.length ? effort[depth] : 0;
        int gamesEach = (int) Math.min(MOST_GAMES, expected / STATES_PER_GAME / count);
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

    /** Returns the number of legal moves after the move, negated if they are White's. */
    private long mobility(int move) {
        walker.replay(move);
        long count = 0;
        try {
            count = walker.engine().moves().count()
                    * GameValue.sign(walker.engine().side());
        } catch (RunError outsideTheProof) {
            // A guess must not fail the search. The proof reports this error if it ever needs this move.
        }
        walker.undo();
        return count;
    }

    /** Returns Black's wins minus White's in {@code count} random games after the move. */
    private long wins(int move, int count) {
        walker.replay(move);
        int longest = MOVES_PER_POINT * walker.position().size().points();
        long lead = 0;
        for (int i = 0; i < count; i++) {
            player.begin(0, games++);
            try {
                while (player.length() < longest && player.move()) {
                    // The loop's condition plays the moves.
                }
                Ending ending = walker.engine().ending();
                lead += ending == null ? 0 : Integer.signum(values.of(ending));
            } catch (RunError | UserError outsideTheProof) {
                // A guess must not fail the search. The proof reports this error if it ever needs this game.
            }
            player.takeBack();
        }
        walker.undo();
        return lead;
    }

    /**
     * Records that the move was good enough to end the search of the walker's current state. {@code height} is the
     * length of the longest game in its proof.
     */
    void refuted(int move, int sign, int height) {
        history[slot(move, sign)] += (long) height * height;
        replies[slot(walker.lastMove(), sign)] = move;
    }

    /** Records that the search from the walker's current state visited that many states. */
    void searched(long states) {
        int depth = walker.depth();
        effort = depth < effort.length ? effort : Arrays.copyOf(effort, depth * 2);
        effort[depth] = effort[depth] == 0 ? states : effort[depth] + (states - effort[depth]) / 16;
    }
}
