package dolduk.board;

/**
 * Finds the connected components of a region of the board. The names in this class call a component a "piece", which
 * has nothing to do with playing pieces. An instance keeps scratch space, so each thread needs its own.
 */
public final class Flood {
    private final Adjacency adjacency;
    private final long[] scratch;
    private final long[][] found;

    public Flood(Geometry geometry) {
        this.adjacency = geometry.adjacency();
        this.scratch = new long[geometry.none().length];
        this.found = new long[geometry.size().points()][];
    }

    /** Returns the connected component of the region that contains the seed. The seed must lie in the region. */
    public long[] fill(int seed, long[] region) {
        long[] piece = Bits.blank(region);
        piece[seed >> 6] = 1L << seed;
        adjacency.grow(piece, 1L << (seed >> 6), region);
        return piece;
    }

    /**
     * Returns every point of the region that is connected to one of the seeds. Seeds outside the region are ignored.
     */
    public long[] fill(long[] seeds, long[] region) {
        long[] piece = Bits.blank(region);
        long pending = 0;
        for (int w = 0; w < piece.length; w++) {
            piece[w] = seeds[w] & region[w];
            pending |= piece[w] == 0 ? 0 : 1L << w;
        }
        adjacency.grow(piece, pending, region);
        return piece;
    }

    /** Returns the connected components of the region that contain a seed, in reading order of their first points. */
    public long[][] pieces(long[] seeds, long[] region) {
        long[] rest = scratch;
        int words = Bits.words(rest);
        for (int w = 0; w < words; w++) {
            rest[w] = seeds[w] & region[w];
        }
        long[][] pieces = found;
        int count = 0;
        for (int seed = Bits.next(rest, 0); seed >= 0; seed = Bits.next(rest, seed)) {
            long[] piece = fill(seed, region);
            for (int w = 0; w < words; w++) {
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
