package dolduk.board;

/**
 * Finds the connected components of a region of the board.
 * An instance keeps scratch space, so each thread needs its own.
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
        long[] component = Bits.blank(region);
        component[seed >> 6] = 1L << seed;
        adjacency.grow(component, 1L << (seed >> 6), region);
        return component;
    }

    /**
     * Returns every point of the region that is connected to one of the seeds. Seeds outside the region are ignored.
     */
    public long[] fill(long[] seeds, long[] region) {
        long[] component = Bits.blank(region);
        long pending = 0;
        for (int w = 0; w < component.length; w++) {
            component[w] = seeds[w] & region[w];
            pending |= component[w] == 0 ? 0 : 1L << w;
        }
        adjacency.grow(component, pending, region);
        return component;
    }

    /** Returns the connected components of the region that contain a seed, in reading order of their first points. */
    public long[][] components(long[] seeds, long[] region) {
        long[] rest = scratch;
        int words = Bits.words(rest);
        for (int w = 0; w < words; w++) {
            rest[w] = seeds[w] & region[w];
        }
        long[][] components = found;
        int count = 0;
        for (int seed = Bits.next(rest, 0); seed >= 0; seed = Bits.next(rest, seed)) {
            long[] component = fill(seed, region);
            for (int w = 0; w < words; w++) {
                rest[w] &= ~component[w];
            }

            int first = Bits.next(component, 0);
            int place = count++;
            for (; first != seed && place > 0 && Bits.next(components[place - 1], 0) > first; place--) {
                components[place] = components[place - 1];
            }
            components[place] = component;
        }
        long[][] exact = new long[count][];
        System.arraycopy(components, 0, exact, 0, count);
        return exact;
    }
}
