package dolduk.runtime.engine;

import dolduk.board.Position;
import java.util.Arrays;

/** A string of bits that is written again and again. No value's code starts another's, so the padding means nothing. */
public final class StateKey {
    private long[] words = new long[8];
    private long bits;

    public void clear() {
        bits = 0;
    }

    /** Only the first {@link #length} are the key, and only until it is written again. */
    public long[] words() {
        return words;
    }

    public int length() {
        return (int) ((bits + 63) >> 6);
    }

    /** How many bits have been written. */
    public long bits() {
        return bits;
    }

    /** Two bits a point, and two a row. */
    public void board(Position position) {
        int limit = position.geometry().indexLimit();
        set(position.holding(Position.BLACK), limit);
        set(position.holding(Position.WHITE), limit);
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

    /** Three bits at a time, each with a fourth that says whether more follow. The number is read as unsigned. */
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

    /** The value must have no bit set beyond its width. */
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
