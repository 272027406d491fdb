package dolduk.search;

import dolduk.board.Bits;
import dolduk.board.Position;
import dolduk.eval.Machine;
import dolduk.eval.Machine.Verdict;
import java.util.Arrays;

/**
 * Plays random games on one machine, and allocates nothing for a move. It draws from the empty points and the pass,
 * without replacement, until the program accepts one: the first legal move of a random order is uniform among the legal.
 */
final class RandomPlayer {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private final Machine machine;
    /** The pass and the empty points, in any order. */
    private final int[] candidates;
    /** Each candidate's place, at its number less {@link Machine#PASS}. */
    private final int[] places;

    private int count;
    /** The empty points that the candidates stand for. */
    private long[] listed;

    private long random;
    private int[] moves = new int[64];
    private int length;

    RandomPlayer(Machine machine) {
        this.machine = machine;
        this.candidates = new int[machine.geometry().size().points() + 1];
        this.places = new int[machine.geometry().indexLimit() - Machine.PASS];
        this.listed = machine.geometry().none();
    }

    /** Starts a game whose moves depend on these two numbers alone. {@link #takeBack} ends it. */
    void begin(long seed, long game) {
        random = mix(mix(seed) + game * GOLDEN_GAMMA);
        length = 0;
        count = 0;
        put(Machine.PASS, count++);
        listed = machine.position().holding(Position.EMPTY);
        for (int index = Bits.next(listed, 0); index >= 0; index = Bits.next(listed, index + 1)) {
            put(index, count++);
        }
        machine.mark();
    }

    /** Plays one move; false if there is none. */
    boolean move() {
        if (!machine.isWaiting()) {
            return false;
        }
        if (length == moves.length) {
            moves = Arrays.copyOf(moves, length * 2);
        }
        for (int untried = count; untried > 0; untried--) {
            int place = below(untried);
            int move = candidates[place];
            moves[length] = move;
            if (machine.play(move) == Verdict.ACCEPTED) {
                machine.merge();
                length++;
                follow(machine.position().holding(Position.EMPTY));
                return true;
            }
            put(candidates[untried - 1], place);
            put(move, untried - 1);
        }
        return false;
    }

    void takeBack() {
        machine.undo();
    }

    int length() {
        return length;
    }

    /** After {@link #move} has thrown: the game's moves, with the one that failed. */
    int[] movesTried() {
        return Arrays.copyOf(moves, length + 1);
    }

    private void follow(long[] empty) {
        for (int w = 0; w < empty.length; w++) {
            for (long changed = empty[w] ^ listed[w]; changed != 0; changed &= changed - 1) {
                int index = (w << 6) + Long.numberOfTrailingZeros(changed);
                if ((empty[w] >>> index & 1) != 0) {
                    put(index, count++);
                } else {
                    put(candidates[--count], places[index - Machine.PASS]);
                }
            }
        }
        listed = empty;
    }

    private void put(int move, int place) {
        candidates[place] = move;
        places[move - Machine.PASS] = place;
    }

    /** SplitMix64 is spelled out so that a seed gives the same games on every Java. The bias is under 2^-50. */
    private int below(int bound) {
        random += GOLDEN_GAMMA;
        return (int) Math.multiplyHigh(mix(random) >>> 1, 2L * bound);
    }

    private static long mix(long value) {
        long z = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return z ^ z >>> 31;
    }
}
