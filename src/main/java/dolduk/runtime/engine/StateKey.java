package dolduk.runtime.engine;

import dolduk.board.Layers;
import dolduk.board.Position;
import java.util.Arrays;

/**
 * A key is a reusable buffer into which a game state is encoded as bits. No value's encoding is a prefix of another's,
 * so the zeros that pad the last {@code long} cannot make two states look equal.
 */
public final class StateKey {
    private long[] words = new long[8];
    private long bits;

    public void clear() {
        bits = 0;
    }

    /**
     * Returns the internal array. Only its first {@link #length} elements belong to the key, and the next write changes
     * them.
     */
    public long[] words() {
        return words;
    }

    public int length() {
        return (int) ((bits + 63) >> 6);
    }

    /** Returns how many bits have been written. */
    public long bits() {
        return bits;
    }

    /**
     * Writes a position's stones, the kinds of its pieces, its marked points and the counts that the program declares
     * with {@code number}. It leaves out those declared with {@code counter}. Every position of one game takes the same
     * number of bits.
     */
    public void board(Position position) {
        int limit = position.geometry().indexLimit();
        set(position.holding(Position.BLACK), limit);
        set(position.holding(Position.WHITE), limit);
        Layers layers = position.layers();
        for (int layer = 0; layer < layers.setCount(); layer++) {
            set(layers.set(layer), limit);
        }
        for (int number = 0; number < layers.numberCount(); number++) {
            int[] cells = layers.cells(number);
            for (int cell = 0; cell < cells.length && !layers.isCounter(number); cell++) {
                write(cells[cell] & 0xFFFFFFFFL, Integer.SIZE);
            }
        }
    }

    /** Writes the numbers that a program declares with {@code counter}, which {@link #board} leaves out. */
    public void counters(Position position) {
        Layers layers = position.layers();
        for (int number = 0; number < layers.numberCount(); number++) {
            if (layers.isCounter(number)) {
                integer(layers.cells(number)[0]);
            }
        }
    }

    public void set(long[] set, int indexLimit) {
        for (int w = 0; w < set.length; w++) {
            write(set[w], Math.min(64, indexLimit - w * 64));
        }
    }

    public void flag(boolean flag) {
        write(flag ? 1 : 0, 1);
    }

    public void word(long word) {
        write(word, Long.SIZE);
    }

    /** Writes an unsigned number three bits at a time, each group with a fourth bit that says whether more follow. */
    public void natural(long number) {
        long rest = number;
        for (; rest >>> 3 != 0; rest >>>= 3) {
            write((rest & 7) | 8, 4);
        }
        write(rest, 4);
    }

    public void integer(long number) {
        natural(number << 1 ^ number >> 63);
    }

    public void text(String text) {
        natural(text.length());
        for (int i = 0; i < text.length(); i++) {
            write(text.charAt(i), Character.SIZE);
        }
    }

    /** Writes the value in {@code width} bits. The value must have no higher bit set. */
    private void write(long value, int width) {
        int w = (int) (bits >> 6);
        int used = (int) bits & 63;
        if (w + 1 >= words.length) {
            words = Arrays.copyOf(words, words.length * 2);
        }
        if (used == 0) {
            words[w] = value;
        } else {
            words[w] |= value << used;
            words[w + 1] = value >>> (64 - used);
        }
        bits += width;
    }
}
