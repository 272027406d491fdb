package dolduk.app.web.page;

import dolduk.board.Bits;
import dolduk.board.Geometry;
import dolduk.board.Point;
import dolduk.board.Position;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Stores each distinct set of points on a page once. The rest of the recording refers to a set by its index in this
 * table.
 */
final class SetTable {
    private final Geometry geometry;
    private final Map<String, Integer> places = new LinkedHashMap<>();

    SetTable(Geometry geometry) {
        this.geometry = geometry;
    }

    /** Adds the position's black stones and its white stones, and returns the indexes of the two sets. */
    List<Integer> add(Position position) {
        return List.of(add(position.holding(Position.BLACK)), add(position.holding(Position.WHITE)));
    }

    int add(List<Point> points) {
        return add(geometry.setOf(points));
    }

    int add(long[] set) {
        return places.computeIfAbsent(encoded(set), unused -> places.size());
    }

    /** Adds a set or a position, and returns the set's index or the position's pair of indexes. */
    Object addValue(Object value) {
        return value instanceof Position position ? add(position) : add((long[]) value);
    }

    /** Returns the number of bytes that {@link #addValue} would add to the table. */
    int cost(Object value) {
        if (value instanceof Position position) {
            return cost(position.holding(Position.BLACK)) + cost(position.holding(Position.WHITE));
        }
        String entry = encoded((long[]) value);
        return places.containsKey(entry) ? 0 : entry.length() + "\"\",".length();
    }

    /**
     * Encodes a set with one bit for each point, as the number of leading zero bytes, a colon, and the other bytes in
     * Base64.
     */
    private String encoded(long[] set) {
        BitSet bits = new BitSet();
        for (int index = Bits.next(set, 0); index >= 0; index = Bits.next(set, index + 1)) {
            bits.set(BoardShape.place(geometry.point(index), geometry.size()));
        }
        byte[] bytes = bits.toByteArray();
        int skipped = Math.max(0, bits.nextSetBit(0)) / Byte.SIZE;
        byte[] rest = Arrays.copyOfRange(bytes, skipped, bytes.length);
        return skipped + ":" + Base64.getEncoder().withoutPadding().encodeToString(rest);
    }

    List<String> entries() {
        return List.copyOf(places.keySet());
    }
}
