package dolduk.board;

import java.util.Arrays;

/**
 * Finds what is connected. It grows one 64-bit word until that is still, and revisits only the words that a neighbour
 * spilt into. It keeps scratch space, so each thread needs its own.
 */
public final class Flood {
    private final int stride;
    private final int words;
    private final long[] scratch;

    public Flood(Geometry geometry) {
        this.stride = geometry.stride();
        this.words = geometry.none().length;
        this.scratch = new long[words];
    }

    /** The piece of the ground that holds the seed, which must lie in it. */
    public long[] fill(int seed, long[] ground) {
        long[] piece = new long[words];
        piece[seed >> 6] = 1L << seed;
        return grow(piece, 1L << (seed >> 6), ground);
    }

    /** All of the ground that is connected to a seed in it. */
    public long[] fill(long[] seeds, long[] ground) {
        long[] piece = new long[words];
        long pending = 0;
        for (int w = 0; w < piece.length; w++) {
            piece[w] = seeds[w] & ground[w];
            pending |= piece[w] == 0 ? 0 : 1L << w;
        }
        return grow(piece, pending, ground);
    }

    /** @param pending a bit for each word that may still grow; the largest board has 44 words */
    private long[] grow(long[] piece, long pending, long[] ground) {
        while (pending != 0) {
            int w = Long.numberOfTrailingZeros(pending);
            long word = growWord(piece[w], ground[w]);
            piece[w] = word;
            pending = (pending & (pending - 1)) | spill(piece, w, word, ground);
        }
        return piece;
    }

    private long growWord(long start, long ground) {
        long word = start;
        long before;
        do {
            before = word;
            // The sum's carry runs along a whole row of the ground at once.
            word |= (((word + ground) ^ ground) | word >>> 1 | word << stride | word >>> stride) & ground;
        } while (word != before);
        return word;
    }

    /** Passes a word's edge to the words beside it, and gives a bit for each that grew. */
    private long spill(long[] piece, int w, long word, long[] ground) {
        long grew = 0;
        if (w > 0) {
            long gained = upward(word) & ground[w - 1] & ~piece[w - 1];
            piece[w - 1] |= gained;
            grew = gained == 0 ? 0 : 1L << (w - 1);
        }
        if (w + 1 < piece.length) {
            long gained = downward(word) & ground[w + 1] & ~piece[w + 1];
            piece[w + 1] |= gained;
            grew |= gained == 0 ? 0 : 2L << w;
        }
        return grew;
    }

    private long upward(long word) {
        return word << 63 | word << (64 - stride);
    }

    private long downward(long word) {
        return word >>> 63 | word >>> (64 - stride);
    }

    /**
     * Whether the piece that holds the seed has a neighbour in the target. It stops at the first it finds. The seed must
     * lie in the ground, and the target must not meet the ground.
     */
    public boolean reaches(int seed, long[] ground, long[] target) {
        int home = seed >> 6;
        if (touches(home, 1L << seed, target)) {
            return true;
        }
        long first = growWord(1L << seed, ground[home]);
        if (touches(home, first, target)) {
            return true;
        }
        long[] piece = new long[words];
        piece[home] = first;
        long pending = spill(piece, home, first, ground);
        while (pending != 0) {
            int w = Long.numberOfTrailingZeros(pending);
            long word = growWord(piece[w], ground[w]);
            if (touches(w, word, target)) {
                return true;
            }
            piece[w] = word;
            pending = (pending & (pending - 1)) | spill(piece, w, word, ground);
        }
        return false;
    }

    /** Whether a point of word {@code w} has a neighbour in the target. */
    private boolean touches(int w, long word, long[] target) {
        long hits = (word << 1 | word >>> 1 | word << stride | word >>> stride) & target[w];
        hits |= w > 0 ? upward(word) & target[w - 1] : 0;
        hits |= w + 1 < target.length ? downward(word) & target[w + 1] : 0;
        return hits != 0;
    }

    /** The pieces of the ground that hold a seed, in reading order of their first points. */
    public long[][] pieces(long[] seeds, long[] ground) {
        long[] rest = scratch;
        for (int w = 0; w < rest.length; w++) {
            rest[w] = seeds[w] & ground[w];
        }
        long[][] pieces = new long[4][];
        int count = 0;
        for (int seed = Bits.next(rest, 0); seed >= 0; seed = Bits.next(rest, seed)) {
            long[] piece = fill(seed, ground);
            for (int w = 0; w < rest.length; w++) {
                rest[w] &= ~piece[w];
            }
            if (count == pieces.length) {
                pieces = Arrays.copyOf(pieces, count * 4);
            }
            int first = Bits.next(piece, 0);
            int place = count++;
            for (; first != seed && place > 0 && Bits.next(pieces[place - 1], 0) > first; place--) {
                pieces[place] = pieces[place - 1];
            }
            pieces[place] = piece;
        }
        return Arrays.copyOf(pieces, count);
    }
}
