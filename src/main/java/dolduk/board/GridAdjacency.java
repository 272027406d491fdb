package dolduk.board;

/**
 * On a grid, points that share a side are neighbours. So are the points along one diagonal if the cells are hexagons,
 * and along both on a diagonal board.
 *
 * <p>A set of points is an array of 64-bit words, with one bit for each point. Stepping to a neighbour is a bit shift,
 * so all the points in a word step at once. A flood fill grows one word until the word stops changing, and revisits
 * only the words that gained points from an adjacent word.
 */
final class GridAdjacency extends Adjacency {
    private final int stride;

    /**
     * This is true if some diagonal points are neighbours. A flag is used instead of a subclass because, in a browser,
     * a virtual call costs far more than the test.
     */
    private final boolean slanted;

    private final int rising;

    /**
     * This is the bit shift along the diagonal that falls to the right. If that diagonal does not join neighbours, the
     * value equals {@link #rising}, and so adds no points.
     */
    private final int falling;

    /**
     * @param diagonals how many diagonals join neighbours: 0, 1 (the diagonal that rises to the right) or 2
     */
    GridAdjacency(int stride, int diagonals) {
        this.stride = stride;
        this.slanted = diagonals > 0;
        this.rising = stride - 1;
        this.falling = diagonals == 2 ? stride + 1 : rising;
    }

    /**
     * Given one word of a set, returns its points' neighbours in the rows above and below, as far as they fall in the
     * same word.
     */
    private long otherRows(long word) {
        long straight = word << stride | word >>> stride;
        return slanted ? straight | word << rising | word >>> rising | word << falling | word >>> falling : straight;
    }

    /** Given one word of a set, returns the bits that its points' neighbours occupy in the previous word. */
    private long upward(long word) {
        long straight = word << 63 | word << (64 - stride);
        return slanted ? straight | word << (64 - rising) | word << (64 - falling) : straight;
    }

    /** Given one word of a set, returns the bits that its points' neighbours occupy in the next word. */
    private long downward(long word) {
        long straight = word >>> 63 | word >>> (64 - stride);
        return slanted ? straight | word >>> (64 - rising) | word >>> (64 - falling) : straight;
    }

    /**
     * Given three consecutive words of a set, returns the bits that their points' neighbours occupy in the middle word.
     */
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

    /**
     * @param outside -1 (all bits set) to exclude the set's own points from the result, or 0 to allow them
     */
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
    void grow(long[] component, long pending, long[] region) {
        while (pending != 0) {
            int w = Long.numberOfTrailingZeros(pending);
            long word = growWord(component[w], region[w]);
            component[w] = word;
            pending = (pending & (pending - 1)) | spill(component, w, word, region);
        }
    }

    private long growWord(long start, long region) {
        long once = step(start, region);
        long word = step(once, region);
        if (word == once) {
            return word;
        }
        // The component is still growing after two steps, so it is probably large. To finish sooner, each round also
        // jumps left over runs of 2, 4 and 8 consecutive points of the region.
        long two = region & region >>> 1;
        long four = two & two >>> 2;
        long eight = four & four >>> 4;
        long before;
        do {
            before = word;
            word = step(word, region);
            word |= word >>> 2 & two;
            word |= word >>> 4 & four;
            word |= word >>> 8 & eight;
        } while (word != before);
        return word;
    }

    /**
     * Grows a word's points by one step in each direction, within the region. To the right they grow further: the
     * addition's carry runs through all the consecutive points of the region at once.
     */
    private long step(long word, long region) {
        return word | ((((word + region) ^ region) | word >>> 1 | otherRows(word)) & region);
    }

    /**
     * Grows the component from word {@code w} into the words on either side, and returns a mask with a bit for each word
     * that grew.
     */
    private long spill(long[] component, int w, long word, long[] region) {
        long grew = 0;
        if (w > 0) {
            long gained = upward(word) & region[w - 1] & ~component[w - 1];
            component[w - 1] |= gained;
            grew = gained == 0 ? 0 : 1L << (w - 1);
        }
        if (w + 1 < component.length) {
            long gained = downward(word) & region[w + 1] & ~component[w + 1];
            component[w + 1] |= gained;
            grew |= gained == 0 ? 0 : 2L << w;
        }
        return grew;
    }

    @Override
    public boolean reaches(int seed, long[] region, long[] target) {
        int home = seed >> 6;
        // Two steps cost less than the mispredicted branch that a test of the seed alone would often be.
        long near = step(step(1L << seed, region[home]), region[home]);
        if (touches(home, near, target)) {
            return true;
        }
        long first = growWord(near, region[home]);
        if (touches(home, first, target)) {
            return true;
        }
        long[] component = Bits.blank(region);
        component[home] = first;
        long pending = spill(component, home, first, region);
        while (pending != 0) {
            int w = Long.numberOfTrailingZeros(pending);
            long word = growWord(component[w], region[w]);
            if (touches(w, word, target)) {
                return true;
            }
            component[w] = word;
            pending = (pending & (pending - 1)) | spill(component, w, word, region);
        }
        return false;
    }

    /** Tells whether a point of word {@code w} has a neighbour in the target. */
    private boolean touches(int w, long word, long[] target) {
        long hits = (word << 1 | word >>> 1 | otherRows(word)) & target[w];
        hits |= w > 0 ? upward(word) & target[w - 1] : 0;
        hits |= w + 1 < target.length ? downward(word) & target[w + 1] : 0;
        return hits != 0;
    }
}
