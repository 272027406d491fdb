package dolduk.runtime.interpreter.state;

import dolduk.board.Bits;
import dolduk.board.Flood;
import dolduk.board.Geometry;
import dolduk.board.Position;
import dolduk.runtime.engine.Family;
import org.jspecify.annotations.Nullable;

/**
 * Caches the sets that one thread asks for again and again. Each depends only on arrays that never change, so none goes
 * stale.
 */
public final class Memo {
    private final Geometry geometry;
    private final Flood flood;
    private final long[] @Nullable [] singles;
    private final long[] @Nullable [] arounds;
    /**
     * For each colour, {@code rooms} holds the latest result of {@link #room}, and {@code roomsMadeFrom} the array of
     * opposing stones that it was computed from.
     */
    private final long[][] rooms;

    private final long[][] roomsMadeFrom;
    private final int[] @Nullable [] neighbours;

    private long[] lastPiece;
    private long @Nullable [] lastPieceRegion;

    private Family lastPieces = Family.EMPTY;
    private long @Nullable [] lastSeeds;
    private long @Nullable [] lastRegion;

    Memo(Geometry geometry, Flood flood) {
        this.geometry = geometry;
        this.flood = flood;
        this.singles = new long[geometry.indexLimit()][];
        this.arounds = new long[geometry.indexLimit()][];
        this.neighbours = new int[geometry.indexLimit()][];
        this.lastPiece = geometry.none();
        this.rooms = new long[][] {geometry.all(), geometry.all()};
        this.roomsMadeFrom = new long[][] {geometry.none(), geometry.none()};
    }

    public long[] single(int index) {
        long[] set = singles[index];
        if (set == null) {
            set = geometry.single(index);
            singles[index] = set;
        }
        return set;
    }

    public long[] around(int index) {
        long[] set = arounds[index];
        if (set == null) {
            set = geometry.adjacency().around(single(index), geometry.all());
            arounds[index] = set;
        }
        return set;
    }

    /** Returns the indexes of a point's neighbours, in reading order. */
    public int[] neighbours(int index) {
        int[] indexes = neighbours[index];
        if (indexes == null) {
            indexes = Bits.indexes(around(index));
            neighbours[index] = indexes;
        }
        return indexes;
    }

    /** Returns the connected part of the region that holds the seed, which must lie in the region. */
    public long[] pieceAt(int seed, long[] region) {
        if (region != lastPieceRegion || !Bits.has(lastPiece, seed)) {
            lastPiece = flood.fill(seed, region);
            lastPieceRegion = region;
        }
        return lastPiece;
    }

    /**
     * Returns a colour's stones together with the empty points. It returns the same array until the other colour's
     * stones change.
     */
    public long[] room(Position position, int colour) {
        long[] others = position.holding(colour ^ 1);
        if (roomsMadeFrom[colour] != others) {
            rooms[colour] = Bits.difference(geometry.all(), others);
            roomsMadeFrom[colour] = others;
        }
        return rooms[colour];
    }

    public Family pieces(long[] seeds, long[] region) {
        if (seeds != lastSeeds || region != lastRegion) {
            lastPieces = new Family(flood.pieces(seeds, region));
            lastSeeds = seeds;
            lastRegion = region;
        }
        return lastPieces;
    }
}
