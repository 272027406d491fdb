package dolduk.search.count;

import dolduk.search.PagedLongs;
import dolduk.search.SearchControl;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** A list of arbitrarily large counts, in which a count that fits a {@code long} takes only eight bytes. */
final class Counts {
    private static final int BIG_OVERHEAD_BYTES = 64;

    private final SearchControl control;
    /** An entry is the count itself or, if it is negative, -n for the nth element of {@code big}. */
    private final PagedLongs entries;

    private final List<BigInteger> big = new ArrayList<>();

    Counts(SearchControl control) {
        this.control = control;
        this.entries = new PagedLongs(control);
    }

    BigInteger get(int index) {
        long entry = entries.get(index);
        return entry >= 0 ? BigInteger.valueOf(entry) : big.get((int) -entry - 1);
    }

    /** Sets a count, and first grows the list if it is too short for the index. */
    void set(int index, BigInteger count) {
        while (entries.size() <= index) {
            entries.add(0);
        }
        if (count.bitLength() < Long.SIZE) {
            entries.set(index, count.longValue());
        } else {
            control.claim(BIG_OVERHEAD_BYTES + count.bitLength() / Byte.SIZE);
            big.add(count);
            entries.set(index, -big.size());
        }
    }
}
