package dolduk.runtime.interpreter.state;

import dolduk.board.Bits;
import dolduk.runtime.engine.Family;
import dolduk.runtime.engine.Gaps;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Holds one of the lists that a program fills with sets or positions, such as {@code R(p)}. Each member has a key made
 * of its row (the turn that added it, or 0 if the list has no rows) and its subscript; see {@link Family}. The arrays
 * only grow, or are cut back by a rollback; a deletion either leaves a gap or makes a new list. So a {@link Family} can
 * share the arrays, and any number of changes can be undone by keeping this object and its {@link #extent}.
 */
public final class Members {
    /** Holds all the gaps as they were after one deletion, and links to the deletion before it. */
    private record Deletion(Gaps gaps, @Nullable Deletion earlier) {}

    /** If a deletion leaves at most this many members, copying them is faster than keeping gaps. */
    private static final int COPIED = 32;

    /** With at most this many members, comparing every hash is faster than keeping an index. */
    private static final int UNINDEXED = 8;

    /**
     * A rollback leaves up to this many removed members in the array, where an explanation of the refused turn may
     * still read them. Any beyond that are cleared, so that they can be collected.
     */
    private static final int KEPT_AFTER_CUT = 1 << 16;

    private static final Object[] NO_MEMBERS = {};
    private static final long[] NO_KEYS = {};
    private static final int[] NO_NUMBERS = {};

    private Object[] members = NO_MEMBERS;
    private long[] keys = NO_KEYS;
    private int[] hashes = NO_NUMBERS;
    /** This many slots have been filled, counting the gaps. */
    private int size;

    private @Nullable Deletion deleted;

    /**
     * This is a hash index over the first {@code indexed} slots. {@code newest} gives each bucket's latest slot, and
     * {@code older} links a slot to the one before it. Both store the slot plus one, so 0 ends a chain.
     */
    private int[] newest = NO_NUMBERS;

    private int[] older = NO_NUMBERS;
    private int indexed;

    /**
     * This is the value that was last looked for and not found. A program often adds that value next, and the addition
     * then needs no second look-up.
     */
    private @Nullable Object lastMissed;

    private @Nullable Family view;
    private long @Nullable [] union;

    public int size() {
        return size - Gaps.count(gaps());
    }

    private @Nullable Gaps gaps() {
        return deleted == null ? null : deleted.gaps;
    }

    /** Returns the number of gaps and of filled slots, packed into one value for {@link #restore}. */
    long extent() {
        return (long) Gaps.count(gaps()) << 32 | size;
    }

    private int slot(int place) {
        return deleted == null ? place : deleted.gaps.slotOf(place);
    }

    public Family family() {
        Family family = view;
        if (family == null) {
            family = new Family(members, keys, gaps(), 0, size());
            view = family;
        }
        return family;
    }

    public long[] union(long[] none) {
        long[] all = union;
        if (all == null) {
            all = family().union(none);
            union = all;
        }
        return all;
    }

    static int hash(Object member) {
        return member instanceof long[] set ? (int) Bits.hash(set, 0) : member.hashCode();
    }

    /**
     * Tells whether this same object is the last member and is in that row. It is a shortcut, and may say no when
     * {@link #holds} would say yes.
     */
    @SuppressWarnings("ReferenceEquality")
    boolean endsWith(Object member, long row) {
        return size > 0 && members[size - 1] == member && deleted == null && keys[size - 1] >>> 32 == row;
    }

    /**
     * Tells whether an equal member has a key of at least {@code fromKey}. The hash only narrows the search; the
     * comparison is exact.
     */
    @SuppressWarnings("ReferenceEquality") // The test of identity only saves work.
    public boolean holds(Object member, int hash, long fromKey) {
        if (member == lastMissed) {
            return false;
        }
        boolean found = finds(member, hash, fromKey);
        lastMissed = found || fromKey != 0 ? null : member;
        return found;
    }

    private boolean finds(Object member, int hash, long fromKey) {
        if (size <= UNINDEXED && deleted == null) {
            for (int place = size - 1; place >= 0 && keys[place] >= fromKey; place--) {
                if (hashes[place] == hash && equal(members[place], member)) {
                    return true;
                }
            }
            return false;
        }
        index();
        for (int link = newest[hash & (newest.length - 1)]; link > 0; link = older[link - 1]) {
            if (hashes[link - 1] == hash && equal(members[link - 1], member)) {
                if (deleted == null || !deleted.gaps.has(link - 1)) {
                    return keys[link - 1] >= fromKey;
                }
                // The match has been deleted. A row never holds two equal members at once, so any older match in the
                // same row had been deleted before this one was added.
                if (keys[link - 1] >>> 32 <= fromKey >>> 32) {
                    return false;
                }
            }
        }
        return false;
    }

    /** Counts the members that equal the given one. Call it only on a list from which nothing has been deleted. */
    int count(Object member, int hash) {
        int count = 0;
        for (int slot = 0; slot < size; slot++) {
            count += hashes[slot] == hash && equal(members[slot], member) ? 1 : 0;
        }
        return count;
    }

    private static boolean equal(Object a, Object b) {
        return a instanceof long[] set ? b instanceof long[] other && Bits.equal(set, other) : a.equals(b);
    }

    private void index() {
        if (older.length < size) {
            older = new int[members.length];
            newest = new int[members.length * 4];
            indexed = 0;
        }
        for (; indexed < size; indexed++) {
            int bucket = hashes[indexed] & (newest.length - 1);
            older[indexed] = newest[bucket];
            newest[bucket] = indexed + 1;
        }
    }

    /** Returns the key for a new member of the row, which must be the last row or a later one. */
    long nextKey(long row) {
        long last = size() == 0 ? -1 : keys[slot(size() - 1)];
        return last >> 32 == row ? last + 1 : Family.key(row, 1);
    }

    void append(Object member, int hash, long key) {
        if (members.length == 0) {
            members = new Object[4];
            keys = new long[4];
            hashes = new int[4];
        } else if (size == members.length) {
            members = Arrays.copyOf(members, size * 2);
            keys = Arrays.copyOf(keys, size * 2);
            hashes = Arrays.copyOf(hashes, size * 2);
        }
        members[size] = member;
        keys[size] = key;
        hashes[size++] = hash;
        lastMissed = null;
        view = null;
        union = union != null && member instanceof long[] set ? Bits.union(union, set) : null;
    }

    /**
     * Removes the given members, whose keys must all be in this list. It returns either this list, with gaps, or a new
     * one.
     */
    Members without(Family gone) {
        int left = size() - gone.size();
        if (left <= COPIED || left < size / 2) {
            return copyWithout(gone);
        }
        Family before = family();
        Gaps gaps = gaps();
        for (int i = 0; i < gone.size(); i++) {
            gaps = Gaps.with(gaps, slot(before.placeFrom(Family.key(gone.row(i), gone.number(i)))));
        }
        deleted = new Deletion(Objects.requireNonNull(gaps), deleted);
        view = null;
        union = null;
        return this;
    }

    private Members copyWithout(Family gone) {
        Members rest = new Members();
        int next = 0;
        for (int place = 0, count = size(); place < count; place++) {
            int slot = slot(place);
            if (next < gone.size() && keys[slot] == Family.key(gone.row(next), gone.number(next))) {
                next++;
            } else {
                rest.append(members[slot], hashes[slot], keys[slot]);
            }
        }
        return rest;
    }

    /** Takes back all additions and deletions since this list had the given {@link #extent}. */
    void restore(long extent) {
        lastMissed = null;
        while (deleted != null && Gaps.count(deleted.gaps) > extent >>> 32) {
            deleted = deleted.earlier;
            view = null;
            union = null;
        }
        int newSize = (int) extent;
        if (newSize == size) {
            return;
        }
        for (; indexed > newSize; indexed--) {
            newest[hashes[indexed - 1] & (newest.length - 1)] = older[indexed - 1];
        }
        if (size - newSize > KEPT_AFTER_CUT) {
            Arrays.fill(members, newSize + KEPT_AFTER_CUT, size, null);
        }
        size = newSize;
        view = null;
        union = null;
    }
}
