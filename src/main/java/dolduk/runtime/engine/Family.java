package dolduk.runtime.engine;

import dolduk.board.Bits;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A numbered list of sets or positions, as it was when it was asked for. */
public final class Family {
    public static final Family EMPTY = new Family(new Object[0]);

    private final Object[] members;
    /** Each member's row in the high half and its number in the low, ascending; null if they count from 1. */
    private final long @Nullable [] keys;

    /** The slots to skip. {@code from} and {@code to} count only those that are in use. */
    private final @Nullable Gaps gaps;

    private final int from;
    private final int to;

    public Family(Object[] members) {
        this(members, null, null, 0, members.length);
    }

    /** A view of part of the arrays, which must not change there while it is in use. */
    public Family(Object[] members, long @Nullable [] keys, @Nullable Gaps gaps, int from, int to) {
        this.members = members;
        this.keys = keys;
        this.gaps = gaps;
        this.from = from;
        this.to = to;
    }

    /** What orders the members of a register: the row, and then the number. */
    public static long key(long row, long number) {
        return row << 32 | number;
    }

    public int size() {
        return to - from;
    }

    /** The member at that place, counted from 0: a {@code long[]} set or a {@code Position}. */
    public Object member(int place) {
        return members[slot(place)];
    }

    private int slot(int place) {
        return gaps == null ? from + place : gaps.slotOf(from + place);
    }

    public int number(int place) {
        return keys == null ? place + 1 : (int) keys[slot(place)];
    }

    /** In a table, the turn that added the member; otherwise 0. */
    public int row(int place) {
        return keys == null ? 0 : (int) (keys[slot(place)] >>> 32);
    }

    /** The place of the member with this number, or -1. The family must be a list, or one row. */
    public int placeOf(long number) {
        if (size() == 0 || number < 1 || number > Integer.MAX_VALUE) {
            return -1;
        }
        if (keys == null) {
            return number <= size() ? (int) number - 1 : -1;
        }
        long key = key(row(0), number);
        int place = placeFrom(key);
        return place < size() && keys[slot(place)] == key ? place : -1;
    }

    /** The place of the first member that has this key or a later one; the size, if none has. Only for a register's members. */
    public int placeFrom(long key) {
        long[] all = Objects.requireNonNull(keys);
        if (gaps == null) {
            int found = Arrays.binarySearch(all, from, to, key);
            return (found < 0 ? -found - 1 : found) - from;
        }
        // A deleted member's key may have been given out again, so the gaps can mislead this search; but a hit is a
        // hit.
        int hit = size() == 0 ? -1 : Arrays.binarySearch(all, slot(0), slot(size() - 1) + 1, key);
        if (hit >= 0 && !gaps.has(hit)) {
            return hit - gaps.before(hit) - from;
        }
        int low = 0;
        for (int high = size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (all[slot(middle)] < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The member at that place alone, with its number and its row. */
    public Family only(int place) {
        return new Family(members, keys, gaps, from + place, from + place + 1);
    }

    /** One row of a table. */
    public Family inRow(long row) {
        if (keys == null || row < 0 || row >= Integer.MAX_VALUE) {
            return EMPTY;
        }
        return new Family(members, keys, gaps, from + placeFrom(key(row, 1)), from + placeFrom(key(row + 1, 1)));
    }

    /** The members with this number, from every row of a table. */
    public Family inColumn(long number) {
        Object[] found = new Object[size()];
        long[] foundKeys = new long[size()];
        int count = 0;
        for (int place = 0; place < size(); place++) {
            if (number(place) == number) {
                found[count] = member(place);
                foundKeys[count++] = key(row(place), number);
            }
        }
        return new Family(found, foundKeys, null, 0, count);
    }

    public long[] union(long[] none) {
        if (size() < 2) {
            return size() == 0 ? none : (long[]) member(0);
        }
        long[] union = Bits.blank(none);
        for (int place = 0; place < size(); place++) {
            long[] member = (long[]) member(place);
            for (int w = 0; w < union.length; w++) {
                union[w] |= member[w];
            }
        }
        return union;
    }
}
