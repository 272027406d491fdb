package dolduk.board;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Lays a board's points out as the bits of a {@link Bits} set, in reading order. Each row is followed by one unused
 * bit, so that a shift by one never wraps into the next row.
 */
public final class Geometry {
    /** This value is used in place of an index when there is no point. */
    public static final int NOWHERE = -1;

    /** The geometry that was made last is kept, since the games of a collection nearly always share a board. */
    private static final AtomicReference<@Nullable Geometry> LATEST = new AtomicReference<>();

    /** Holds a point as a set, the set of its neighbours, and their indexes in reading order. */
    @SuppressWarnings("ArrayRecordComponent") // These records are never compared.
    public record Surroundings(long[] single, long[] around, int[] neighbours) {}

    private final Shape shape;
    private final int rows;
    private final int columns;
    private final int stride;
    /**
     * This is 2^20 / stride, rounded up. Multiplying by it gives the exact row of every index, far faster than
     * dividing.
     */
    private final int reciprocal;

    private final long[] none;
    private final long[] all;
    private final long[][] lines;

    /**
     * The entry at {@code right + columns} holds the points that stay on the board when shifted that far to the right.
     * Each is computed when first needed.
     */
    private final @Nullable Mask[] staying;

    private final Adjacency adjacency;
    private final Rays rays;

    /**
     * Each point's entry is computed when first needed. No lock is needed, because threads that race compute equal
     * entries, whose fields are final.
     */
    private final @Nullable Surroundings[] surroundings;

    public static Geometry of(Shape shape) {
        Geometry geometry = LATEST.get();
        if (geometry == null || !geometry.shape.equals(shape)) {
            geometry = new Geometry(shape);
            LATEST.set(geometry);
        }
        return geometry;
    }

    Geometry(Shape shape) {
        this.shape = shape;
        this.rows = shape.size().rows();
        this.columns = shape.size().columns();
        this.stride = columns + 1;
        this.reciprocal = (1 << 20) / stride + 1;
        this.none = new long[(rows * stride + 63) / 64];
        this.all = columnsBetween(1, columns);
        if (!shape.isFull()) {
            System.arraycopy(setOf(shape.points()), 0, all, 0, all.length);
        }
        this.lines = new long[shape.lines().size()][];
        for (int i = 0; i < lines.length; i++) {
            lines[i] = setOf(shape.lines().get(i));
        }
        this.staying = new Mask[2 * columns];
        this.surroundings = new Surroundings[indexLimit()];
        this.adjacency = Adjacency.of(this, stride);
        this.rays = new Rays(this, stride);
    }

    private long[] columnsBetween(int first, int last) {
        long[] set = new long[none.length];
        for (int row = 1; row <= rows; row++) {
            for (int column = Math.max(1, first); column <= Math.min(columns, last); column++) {
                Bits.add(set, index(row, column));
            }
        }
        return set;
    }

    public Shape shape() {
        return shape;
    }

    public Size size() {
        return shape.size();
    }

    /** Returns the board's declared lines that share a point with the set, in the order they were declared. */
    public List<long[]> linesThrough(long[] set) {
        List<long[]> found = new ArrayList<>();
        for (long[] line : lines) {
            if (Bits.meet(line, set)) {
                found.add(line);
            }
        }
        return found;
    }

    public Adjacency adjacency() {
        return adjacency;
    }

    public Rays rays() {
        return rays;
    }

    /** Returns a number that is greater than every index. */
    public int indexLimit() {
        return rows * stride;
    }

    public long[] none() {
        return none;
    }

    public long[] all() {
        return all;
    }

    /**
     * Returns the index of a place in the board's rectangle, or {@link #NOWHERE} outside it. On a board such as a
     * hexagon, some of those places are not points, and no set contains them.
     */
    public int index(long row, long column) {
        return row < 1 || row > rows || column < 1 || column > columns
                ? NOWHERE
                : ((int) row - 1) * stride + (int) column - 1;
    }

    /**
     * Returns the index of a place as {@link #index(long, long)} does, except that on a torus the coordinates wrap
     * around.
     */
    public int locate(long row, long column) {
        int index = index(row, column);
        return index != NOWHERE || !shape.torus() ? index : index(wrapped(row, rows), wrapped(column, columns));
    }

    private static int wrapped(long coordinate, int length) {
        int rest = Math.floorMod(coordinate, length);
        return rest == 0 ? length : rest;
    }

    /** Returns a point's index, or {@link #NOWHERE} if the board has no such point. */
    public int index(Point point) {
        int index = index(point.row(), point.column());
        return index != NOWHERE && Bits.has(all, index) ? index : NOWHERE;
    }

    public int row(int index) {
        return ((index * reciprocal) >>> 20) + 1;
    }

    public int column(int index) {
        return index - (row(index) - 1) * stride + 1;
    }

    public Point point(int index) {
        return new Point(row(index), column(index));
    }

    public long[] single(int index) {
        long[] set = new long[none.length];
        set[index >> 6] = 1L << index;
        return set;
    }

    public Surroundings surroundings(int index) {
        Surroundings known = surroundings[index];
        if (known == null) {
            long[] single = single(index);
            long[] around = adjacency.around(single, all);
            known = new Surroundings(single, around, Bits.indexes(around));
            surroundings[index] = known;
        }
        return known;
    }

    /** Returns the set of these points, which must lie on the board. */
    public long[] setOf(Collection<Point> points) {
        long[] set = new long[none.length];
        for (Point point : points) {
            int index = index(point);
            if (index == NOWHERE) {
                throw new IllegalArgumentException(point + " is off the board, " + shape);
            }
            Bits.add(set, index);
        }
        return set;
    }

    /** Returns a set's points in reading order. */
    public List<Point> points(long[] set) {
        List<Point> points = new ArrayList<>();
        for (int index = Bits.next(set, 0); index >= 0; index = Bits.next(set, index + 1)) {
            points.add(point(index));
        }
        return points;
    }

    /** Returns the set moved {@code down} rows and {@code right} columns, without the points that leave the board. */
    public long[] shift(long[] set, long down, long right) {
        if (shape.torus()) {
            return shiftRound(set, Math.floorMod(down, rows), Math.floorMod(right, columns));
        }
        if (set == none || down <= -rows || down >= rows || right <= -columns || right >= columns) {
            return none;
        }
        return shiftWithin(set, (int) down, (int) right);
    }

    /**
     * Shifts a set on a torus, as the union of four plain shifts: a point may wrap vertically, horizontally, both ways
     * or not at all.
     */
    private long[] shiftRound(long[] set, int down, int right) {
        return Bits.union(
                Bits.union(shiftWithin(set, down, right), shiftWithin(set, down, right - columns)),
                Bits.union(shiftWithin(set, down - rows, right), shiftWithin(set, down - rows, right - columns)));
    }

    private long[] shiftWithin(long[] set, int down, int right) {
        long[] kept = staying(right);
        int distance = down * stride + right;
        long[] result = Bits.blank(set);
        if (result.length == 2 && distance != 0 && distance > -64 && distance < 64) {
            // This is a fast path: boards from 8×8 to 10×11 take two longs, and nearly every shift is by fewer than 64
            // bits.
            long low = set[0] & kept[0];
            long high = set[1] & kept[1];
            result[0] = (distance > 0 ? low << distance : low >>> -distance | high << (64 + distance)) & all[0];
            result[1] = (distance > 0 ? high << distance | low >>> (64 - distance) : high >>> -distance) & all[1];
            return result;
        }
        int words = distance >> 6;
        int bits = distance & 63;
        for (int w = 0; w < result.length; w++) {
            long carried = bits == 0 ? 0 : wordAt(set, kept, w - words - 1) >>> (64 - bits);
            result[w] = (wordAt(set, kept, w - words) << bits | carried) & all[w];
        }
        return result;
    }

    private long[] staying(int right) {
        Mask kept = staying[right + columns];
        if (kept == null) {
            kept = new Mask(columnsBetween(1 - right, columns - right));
            staying[right + columns] = kept;
        }
        return kept.bits;
    }

    /** This wrapper's final field lets threads share the array without a lock. */
    private static final class Mask {
        final long[] bits;

        Mask(long[] bits) {
            this.bits = bits;
        }
    }

    private static long wordAt(long[] set, long[] mask, int w) {
        return w >= 0 && w < set.length ? set[w] & mask[w] : 0;
    }
}
