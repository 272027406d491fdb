package dolduk.runtime.engine;

import dolduk.board.Bits;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A family is a numbered list of sets or of positions, such as the contents of a register at one moment. A register is
 * a pair of lists, one for each colour, that a program fills. A member's <em>place</em> is its index in the list, from
 * 0. Its <em>number</em> is the subscript by which the program refers to it, and numbers may have gaps after a
 * deletion. A <em>table</em> is a register whose members are grouped into one <em>row</em> for each turn, and numbers
 * start again in each row.
 */
public final class Family {
    public static final Family EMPTY = new Family(new Object[0]);

    private final Object[] members;
    /**
     * Each member's {@link #key} is here, in ascending order. The array is null if the members are simply numbered from
     * 1.
     */
    private final long @Nullable [] keys;

    /**
     * This records which slots of the arrays hold deleted members. {@code from} and {@code to} count only the other
     * slots.
     */
    private final @Nullable Gaps gaps;

    private final int from;
    private final int to;

    public Family(Object[] members) {
        this(members, null, null, 0, members.length);
    }

    /** Makes a view of part of the arrays. That part must not change while the view is in use. */
    public Family(Object[] members, long @Nullable [] keys, @Nullable Gaps gaps, int from, int to) {
        this.members = members;
        this.keys = keys;
        this.gaps = gaps;
        this.from = from;
        this.to = to;
    }

    /** Returns the key that orders the members of a register: by row, and then by number. */
    public static long key(long row, long number) {
        return row << 32 | number;
    }

    public int size() {
        return to - from;
    }

    /** Returns the member at that place, which is a {@code long[]} set or a {@code Position}. */
    public Object member(int place) {
        return members[slot(place)];
    }

    private int slot(int place) {
        return gaps == null ? from + place : gaps.slotOf(from + place);
    }

    public int number(int place) {
        return keys == null ? place + 1 : (int) keys[slot(place)];
    }

    /** Returns the member's row, which in a table is the turn that added it, and elsewhere is 0. */
    public int row(int place) {
        return keys == null ? 0 : (int) (keys[slot(place)] >>> 32);
    }

    /** Returns the place of the member that has this number, or -1. The family must not span several rows. */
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

    /**
     * Returns the place of the first member whose key is at least this one, or the size if there is none. The family
     * must have keys, as a register's does.
     */
    public int placeFrom(long key) {
        long[] all = Objects.requireNonNull(keys);
        if (gaps == null) {
            int found = Arrays.binarySearch(all, from, to, key);
            return (found < 0 ? -found - 1 : found) - from;
        }
        // A deleted member's key may have been used again, so the keys may be out of order and this quick search may
        // miss. If it does find a member that is not deleted, that answer is right.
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

    /** Returns a family of just the member at that place, which keeps its number and its row. */
    public Family only(int place) {
        return new Family(members, keys, gaps, from + place, from + place + 1);
    }

    /** Returns the members in one row of a table. */
    public Family inRow(long row) {
        if (keys == null || row < 0 || row >= Integer.MAX_VALUE) {
            return EMPTY;
        }
        return new Family(members, keys, gaps, from + placeFrom(key(row, 1)), from + placeFrom(key(row + 1, 1)));
    }

    /** Returns the members that have this number, from every row of a table. */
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
