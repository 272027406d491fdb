package dolduk.board;

/**
 * What is next to what. No other class knows: borders, liberties and floods all ask here. The relation is symmetric, and no
 * point is its own neighbour.
 */
public abstract class Adjacency {
    /** So that a point's neighbours fit the bits of a word. */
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

    /** The points of {@code among} that have a neighbour in the set, whether they lie in it or not. */
    public abstract long[] touching(long[] set, long[] among);

    /** The points of {@code among} that are next to the set and outside it. */
    public long[] around(long[] set, long[] among) {
        long[] result = touching(set, among);
        for (int w = 0; w < result.length; w++) {
            result[w] &= ~set[w];
        }
        return result;
    }

    /** Whether {@link #around} would lie within the allowed set. */
    public boolean aroundWithin(long[] set, long[] among, long[] allowed) {
        return Bits.within(around(set, among), allowed);
    }

    /**
     * Adds to a piece of the ground all of the ground that is connected to it.
     *
     * @param pending a bit for each word of the piece that has a point; the largest board has 44 words
     */
    abstract void grow(long[] piece, long pending, long[] ground);

    /** Whether a point of the piece that holds the seed, which must lie in the ground, has a neighbour in the target. */
    public abstract boolean reaches(int seed, long[] ground, long[] target);
}
