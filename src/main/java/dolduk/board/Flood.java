package dolduk.board;

/**
 * Finds what is connected. It grows one 64-bit word until that is still, and revisits only the words that a neighbour
 * spilt into. It keeps scratch space, so each thread needs its own.
 */
public final class Flood {
    private final int stride;
    private final int words;
    private final long[] scratch;
    /** Room for as many pieces as a chequered board has. */
    private final long[][] found;
    /** The latest answer of {@link #pieceAt}, and the very array that was its ground. */
    private long[] lastPiece;

    private long[] lastGround;

    public Flood(Geometry geometry) {
        this.stride = geometry.stride();
        this.words = geometry.none().length;
        this.scratch = new long[words];
        this.found = new long[geometry.size().points() / 2 + 1][];
        this.lastPiece = geometry.none();
        this.lastGround = geometry.none();
    }

    /** The piece of the ground that holds the seed, which must lie in it. Rules often ask for one piece again and again. */
    public long[] pieceAt(int seed, long[] ground) {
        if (ground != lastGround || !Bits.has(lastPiece, seed)) {
            lastPiece = fill(seed, ground);
            lastGround = ground;
        }
        return lastPiece;
    }

    private long[] fill(int seed, long[] ground) {
        long[] piece = Bits.blank(words);
        piece[seed >> 6] = 1L << seed;
        return grow(piece, 1L << (seed >> 6), ground);
    }

    /** All of the ground that is connected to a seed in it. */
    public long[] fill(long[] seeds, long[] ground) {
        long[] piece = Bits.blank(words);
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
        long once = step(start, ground);
        long word = step(once, ground);
        if (word == once) {
            return word;
        }
        // It is no small piece, so it is worth striding leftwards too, over 2, 4 and 8 points of unbroken ground.
        long two = ground & ground >>> 1;
        long four = two & two >>> 2;
        long eight = four & four >>> 4;
        long before;
        do {
            before = word;
            word = step(word, ground);
            word |= word >>> 2 & two;
            word |= word >>> 4 & four;
            word |= word >>> 8 & eight;
        } while (word != before);
        return word;
    }

    /** One point up, down and left; and rightwards the sum's carry runs along all the unbroken ground at once. */
    private long step(long word, long ground) {
        return word | ((((word + ground) ^ ground) | word >>> 1 | word << stride | word >>> stride) & ground);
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
     * Whether a point of the piece that holds the seed, which must lie in the ground, has a neighbour in the target. It
     * stops at the first it finds.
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
        long[] piece = Bits.blank(words);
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
        long[][] pieces = found;
        int count = 0;
        for (int seed = Bits.next(rest, 0); seed >= 0; seed = Bits.next(rest, seed)) {
            long[] piece = fill(seed, ground);
            for (int w = 0; w < rest.length; w++) {
                rest[w] &= ~piece[w];
            }

            int first = Bits.next(piece, 0);
            int place = count++;
            for (; first != seed && place > 0 && Bits.next(pieces[place - 1], 0) > first; place--) {
                pieces[place] = pieces[place - 1];
            }
            pieces[place] = piece;
        }
        long[][] exact = new long[count][];
        System.arraycopy(pieces, 0, exact, 0, count);
        return exact;
    }
}
