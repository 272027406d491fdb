package dolduk.runtime.interpreter.state;

import dolduk.board.Bits;
import dolduk.board.Flood;
import dolduk.board.Geometry;
import dolduk.board.Position;
import dolduk.runtime.engine.Family;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Caches the sets that one thread asks for again and again. Each result depends only on arrays that never change, so it
 * cannot become out of date.
 */
public final class Memo {
    private final Geometry geometry;
    private final Flood flood;
    /**
     * For each colour, {@code rooms} holds the latest result of {@link #room}, and {@code roomsMadeFrom} the array of
     * opposing stones that it was computed from.
     */
    private final long[][] rooms;

    private final long[][] roomsMadeFrom;

    private long[] lastComponent;
    private long @Nullable [] lastComponentRegion;

    private Family lastComponents = Family.EMPTY;
    private long @Nullable [] lastSeeds;
    private long @Nullable [] lastRegion;

    private final @Nullable Family[] linesAt;
    private long[] @Nullable [][] tables = {};

    Memo(Geometry geometry, Flood flood) {
        this.geometry = geometry;
        this.flood = flood;
        this.linesAt = new Family[geometry.indexLimit()];
        this.lastComponent = geometry.none();
        this.rooms = new long[][] {geometry.all(), geometry.all()};
        this.roomsMadeFrom = new long[][] {geometry.none(), geometry.none()};
    }

    /** Returns the connected component of the region that contains the seed point. The seed must lie in the region. */
    public long[] componentAt(int seed, long[] region) {
        if (region != lastComponentRegion || !Bits.has(lastComponent, seed)) {
            lastComponent = flood.fill(seed, region);
            lastComponentRegion = region;
        }
        return lastComponent;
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

    /**
     * Returns the cache of sets that has this number. It has an entry for each point of the board and one for the empty
     * set, all null at first.
     */
    public long[] @Nullable [] table(int number) {
        return number < tables.length && tables[number] != null ? tables[number] : newTable(number);
    }

    private long[] @Nullable [] newTable(int number) {
        tables = number < tables.length ? tables : Arrays.copyOf(tables, 2 * number + 1);
        tables[number] = new long[geometry.indexLimit() + 1][];
        return tables[number];
    }

    /**
     * Returns those of the board's lines, such as the mills that a Morris program declares with {@code line}, that
     * share a point with the set.
     */
    public Family linesThrough(long[] set) {
        int point = Bits.count(set) == 1 ? Bits.next(set, 0) : Geometry.NOWHERE;
        Family found = point == Geometry.NOWHERE ? null : linesAt[point];
        if (found == null) {
            found = new Family(geometry.linesThrough(set).toArray());
            if (point != Geometry.NOWHERE) {
                linesAt[point] = found;
            }
        }
        return found;
    }

    public Family components(long[] seeds, long[] region) {
        if (seeds != lastSeeds || region != lastRegion) {
            lastComponents = new Family(flood.components(seeds, region));
            lastSeeds = seeds;
            lastRegion = region;
        }
        return lastComponents;
    }
}
