package dolduk.board;

/**
 * An adjacency says which points of a board are neighbours. Borders, liberties and flood fills are all computed from
 * it. The relation is symmetric, and no point is its own neighbour. Sets of points are laid out as {@link Bits}
 * describes.
 */
public abstract class Adjacency {
    /** A point has at most this many neighbours, so that one {@code long} can hold a bit for each. */
    public static final int MOST_NEIGHBOURS = Long.SIZE;

    Adjacency() {}

    static Adjacency of(Geometry geometry, int stride) {
        if (geometry.shape().torus()) {
            return ListedAdjacency.ofTorus(geometry);
        }
        Shape.Kind kind = geometry.shape().kind();
        return kind == Shape.Kind.LINES
                ? ListedAdjacency.ofLines(geometry)
                : new GridAdjacency(stride, kind.diagonals());
    }

    /** Returns the points of {@code among} that have a neighbour in the set, whether they lie in the set or not. */
    public abstract long[] touching(long[] set, long[] among);

    /** Returns the points of {@code among} that are next to the set and outside it. */
    public long[] around(long[] set, long[] among) {
        long[] result = touching(set, among);
        for (int w = 0; w < result.length; w++) {
            result[w] &= ~set[w];
        }
        return result;
    }

    /** Tells whether the result of {@link #around} would lie within the allowed set. */
    public boolean aroundWithin(long[] set, long[] among, long[] allowed) {
        return Bits.within(around(set, among), allowed);
    }

    /**
     * Flood-fills in place: adds to the set {@code component} every point of {@code region} that a path within the region
     * connects to {@code component}.
     *
     * @param pending a mask with bit i set if {@code component[i]} is not zero; the array has at most 44 elements
     */
    abstract void grow(long[] component, long pending, long[] region);

    /**
     * Tells whether the connected part of the region that holds the seed has a neighbour in the target. The seed must
     * lie in the region.
     */
    public abstract boolean reaches(int seed, long[] region, long[] target);
}
