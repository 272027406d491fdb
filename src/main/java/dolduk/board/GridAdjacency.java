package dolduk.board;

/**
 * Points that share a side are neighbours, and perhaps those on one diagonal, as on hex cells, or on both. A step to one is a shift of the bits, so a whole word takes it at once. A flood
 * grows one word until that is still, and revisits only the words that a neighbour spilt into.
 */
final class GridAdjacency extends Adjacency {
    private final int stride;

    /** Tested at each step, which costs a browser far less than a call to a subclass would. */
    private final boolean slanted;

    private final int rising;

    /** The same as {@link #rising} where only that diagonal counts. */
    private final int falling;

    /** @param diagonals 0; 1 for the one that rises to the right; or 2 */
    GridAdjacency(int stride, int diagonals) {
        this.stride = stride;
        this.slanted = diagonals > 0;
        this.rising = stride - 1;
        this.falling = diagonals == 2 ? stride + 1 : rising;
    }

    /** The neighbours of a word's points that lie in the same word, but in other rows. */
    private long otherRows(long word) {
        long straight = word << stride | word >>> stride;
        return slanted ? straight | word << rising | word >>> rising | word << falling | word >>> falling : straight;
    }

    /** Their neighbours in the word before. */
    private long upward(long word) {
        long straight = word << 63 | word << (64 - stride);
        return slanted ? straight | word << (64 - rising) | word << (64 - falling) : straight;
    }

    /** Their neighbours in the word after. */
    private long downward(long word) {
        long straight = word >>> 63 | word >>> (64 - stride);
        return slanted ? straight | word >>> (64 - rising) | word >>> (64 - falling) : straight;
    }

    /** The bits of a word that neighbour a bit of it, or of the word before or after it. */
    private long spread(long before, long word, long after) {
        return word << 1 | word >>> 1 | otherRows(word) | downward(before) | upward(after);
    }

    @Override
    public long[] touching(long[] set, long[] among) {
        return beside(set, among, 0);
    }

    @Override
    public long[] around(long[] set, long[] among) {
        return beside(set, among, -1);
    }

    /** @param outside all ones to leave out the set's own points, and otherwise 0 */
    private long[] beside(long[] set, long[] among, long outside) {
        long[] result = Bits.blank(set);
        long before = 0;
        long word = set[0];
        for (int w = 0; w < result.length; w++) {
            long after = w + 1 < result.length ? set[w + 1] : 0;
            result[w] = spread(before, word, after) & among[w] & ~(word & outside);
            before = word;
            word = after;
        }
        return result;
    }

    @Override
    public boolean aroundWithin(long[] set, long[] among, long[] allowed) {
        long before = 0;
        long word = set[0];
        long outside = 0;
        for (int w = 0, words = Bits.words(set); w < words; w++) {
            long after = w + 1 < words ? set[w + 1] : 0;
            outside |= spread(before, word, after) & among[w] & ~(word | allowed[w]);
            before = word;
            word = after;
        }
        return outside == 0;
    }

    @Override
    void grow(long[] piece, long pending, long[] ground) {
        while (pending != 0) {
            int w = Long.numberOfTrailingZeros(pending);
            long word = growWord(piece[w], ground[w]);
            piece[w] = word;
            pending = (pending & (pending - 1)) | spill(piece, w, word, ground);
        }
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

    /** One point in each direction; but rightwards the carry of the sum runs along all the unbroken ground at once. */
    private long step(long word, long ground) {
        return word | ((((word + ground) ^ ground) | word >>> 1 | otherRows(word)) & ground);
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

    @Override
    public boolean reaches(int seed, long[] ground, long[] target) {
        int home = seed >> 6;
        if (touches(home, 1L << seed, target)) {
            return true;
        }
        long first = growWord(1L << seed, ground[home]);
        if (touches(home, first, target)) {
            return true;
        }
        long[] piece = Bits.blank(ground);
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
        long hits = (word << 1 | word >>> 1 | otherRows(word)) & target[w];
        hits |= w > 0 ? upward(word) & target[w - 1] : 0;
        hits |= w + 1 < target.length ? downward(word) & target[w + 1] : 0;
        return hits != 0;
    }
}
