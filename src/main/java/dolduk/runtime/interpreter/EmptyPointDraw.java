package dolduk.runtime.interpreter;

import dolduk.board.Bits;
import dolduk.board.Geometry;

/** The candidates of a get that takes an empty point or the pass. They are kept from move to move, since few of them change. */
final class EmptyPointDraw {

    /** The pass and the empty points, in any order. */
    private final int[] candidates;

    /** Each candidate's place, at its code less {@link MoveCodes#PASS}. */
    private final int[] places;

    private final long[] none;
    private int count;

    /** The empty points that the candidates stand for. */
    private long[] listed;

    EmptyPointDraw(Geometry geometry) {
        this.none = geometry.none();
        this.candidates = new int[geometry.size().points() + 1];
        this.places = new int[geometry.indexLimit() - MoveCodes.PASS];
        this.listed = none;
        restart();
    }

    void restart() {
        count = 0;
        put(MoveCodes.PASS, count++);
        listed = none;
    }

    int count() {
        return count;
    }

    int get(int place) {
        return candidates[place];
    }

    void swap(int a, int b) {
        int first = candidates[a];
        put(candidates[b], a);
        put(first, b);
    }

    /**
     * Brings the candidates up to date, at a cost that goes with the points that have changed.
     *
     * @param played the candidate that was drawn last
     */
    void follow(long[] empty, int played) {
        if (played >= 0 && Bits.distance(empty, listed) == 1 && Bits.has(listed, played) && !Bits.has(empty, played)) {
            // The usual change, which the loop would find only after mispredicted branches.
            remove(played);
        } else {
            followChanges(empty);
        }
        listed = empty;
    }

    private void followChanges(long[] empty) {
        for (int w = 0, words = Bits.words(empty); w < words; w++) {
            for (long changed = empty[w] ^ listed[w]; changed != 0; changed &= changed - 1) {
                int index = (w << 6) + Long.numberOfTrailingZeros(changed);
                if ((empty[w] >>> index & 1) != 0) {
                    put(index, count++);
                } else {
                    remove(index);
                }
            }
        }
    }

    private void remove(int point) {
        put(candidates[--count], places[point - MoveCodes.PASS]);
    }

    private void put(int candidate, int place) {
        candidates[place] = candidate;
        places[candidate - MoveCodes.PASS] = place;
    }
}
