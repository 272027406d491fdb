package dolduk.board;

/**
 * Casts rays over a board, as a rook or a bishop moves. A ray repeats one step until it lands on a point outside a
 * given set of open points. That blocking point is part of the ray.
 */
public final class Rays {
    private final Geometry geometry;
    private final int stride;

    /**
     * This is true if a set fits in two longs and the board is not a torus, so that bit shifts can advance all the rays
     * at once.
     */
    private final boolean small;

    Rays(Geometry geometry, int stride) {
        this.geometry = geometry;
        this.stride = stride;
        this.small = geometry.none().length <= 2 && !geometry.shape().torus();
    }

    /**
     * Returns the points covered by a ray from each point of the set. Each step goes {@code down} rows and {@code
     * right} columns.
     */
    public long[] cast(long[] set, long[] open, long down, long right) {
        if (Bits.isEmpty(set)) {
            return geometry.none();
        }
        long[] seen = Bits.blank(set);
        add(seen, set, open, down, right);
        return seen;
    }

    /**
     * Returns the points covered by rays in several directions. The array {@code steps} holds two numbers for each
     * direction: rows down, then columns right.
     */
    public long[] cast(long[] set, long[] open, long[] steps) {
        if (Bits.isEmpty(set)) {
            return geometry.none();
        }
        long[] seen = Bits.blank(set);
        for (int i = 0; i < steps.length; i += 2) {
            add(seen, set, open, steps[i], steps[i + 1]);
        }
        return seen;
    }

    private void add(long[] seen, long[] set, long[] open, long down, long right) {
        // A step of one column off the edge lands on the row's unused bit, which stops the ray.
        long distance = small && right >= -1 && right <= 1 && down >= -1 && down <= 1 ? down * stride + right : 0;
        if (distance != 0) {
            sweep(seen, set, open, (int) distance);
        } else {
            long[] walked = walk(set, open, down, right);
            for (int w = 0; w < seen.length; w++) {
                seen[w] |= walked[w];
            }
        }
    }

    /**
     * Advances all the rays together, by shifting a set of at most two longs. The distance is in bits, and must be from
     * -63 to 63.
     */
    private void sweep(long[] seen, long[] set, long[] open, int distance) {
        long[] all = geometry.all();
        int last = set.length - 1;
        long boardLow = all[0];
        long boardHigh = last == 0 ? 0 : all[1];
        long openLow = open[0] & boardLow;
        long openHigh = open[last] & boardHigh;
        long low = set[0];
        long high = set[last] & boardHigh;
        long seenLow = 0;
        long seenHigh = 0;
        do {
            if (distance > 0) {
                high = high << distance | low >>> (64 - distance);
                low <<= distance;
            } else {
                low = low >>> -distance | high << (64 + distance);
                high >>>= -distance;
            }
            seenLow |= low;
            seenHigh |= high;
            low &= openLow;
            high &= openHigh;
        } while ((low | high) != 0);
        seen[0] |= seenLow & boardLow;
        seen[last] |= seenHigh & boardHigh;
    }

    /** Follows each ray point by point. */
    private long[] walk(long[] set, long[] open, long down, long right) {
        int rows = geometry.size().rows();
        int columns = geometry.size().columns();
        boolean torus = geometry.shape().torus();
        long rowStep = torus ? Math.floorMod(down, rows) : Math.max(-rows, Math.min(rows, down));
        long columnStep = torus ? Math.floorMod(right, columns) : Math.max(-columns, Math.min(columns, right));
        long[] seen = Bits.blank(set);
        for (int from = Bits.next(set, 0); from >= 0; from = Bits.next(set, from + 1)) {
            long row = geometry.row(from);
            long column = geometry.column(from);
            for (boolean goesOn = true; goesOn; ) {
                row += rowStep;
                column += columnStep;
                int index = geometry.locate(row, column);
                if (index == Geometry.NOWHERE || !Bits.has(geometry.all(), index) || Bits.has(seen, index)) {
                    break;
                }
                Bits.add(seen, index);
                goesOn = Bits.has(open, index);
            }
        }
        return seen;
    }
}
