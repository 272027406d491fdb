package dolduk.runtime.interpreter.state;

import dolduk.board.Bits;
import dolduk.board.Flood;
import dolduk.board.Geometry;
import dolduk.board.Position;
import dolduk.runtime.engine.Family;
import org.jspecify.annotations.Nullable;

/** Sets that one thread asks for again and again. Each depends only on arrays that never change, so none goes stale. */
public final class Memo {
    private final Geometry geometry;
    private final Flood flood;
    private final long[] @Nullable [] singles;
    private final long[] @Nullable [] arounds;
    /** For each colour, its latest {@link #room} and the very array of the other's stones that it was made from. */
    private final long[][] rooms;

    private final long[][] roomsMadeFrom;
    private final int[] @Nullable [] neighbours;

    private long[] lastPiece;
    private long @Nullable [] lastPieceGround;

    private Family lastPieces = Family.EMPTY;
    private long @Nullable [] lastSeeds;
    private long @Nullable [] lastGround;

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

    /** The indexes of {@link #around}, in reading order. */
    public int[] neighbours(int index) {
        int[] indexes = neighbours[index];
        if (indexes == null) {
            indexes = Bits.indexes(around(index));
            neighbours[index] = indexes;
        }
        return indexes;
    }

    /** The piece of the ground that holds the seed, which must lie in it. */
    public long[] pieceAt(int seed, long[] ground) {
        if (ground != lastPieceGround || !Bits.has(lastPiece, seed)) {
            lastPiece = flood.fill(seed, ground);
            lastPieceGround = ground;
        }
        return lastPiece;
    }

    /** A colour's stones and the empty points: the same array until the other colour's stones change. */
    public long[] room(Position position, int colour) {
        long[] others = position.holding(colour ^ 1);
        if (roomsMadeFrom[colour] != others) {
            rooms[colour] = Bits.difference(geometry.all(), others);
            roomsMadeFrom[colour] = others;
        }
        return rooms[colour];
    }

    public Family pieces(long[] seeds, long[] ground) {
        if (seeds != lastSeeds || ground != lastGround) {
            lastPieces = new Family(flood.pieces(seeds, ground));
            lastSeeds = seeds;
            lastGround = ground;
        }
        return lastPieces;
    }
}
