package dolduk.search;

import dolduk.runtime.engine.StateKey;

/**
 * A table that numbers state keys from 0, in the order in which they are added. Keys are compared in full, so a hash
 * collision never merges two states. Many threads may look keys up as long as none is adding.
 */
public final class StateTable {
    public static final int ABSENT = -1;

    private final SearchControl control;
    private final PagedLongs words;
    /** Key n lies in {@code words} from {@code starts[n]} up to {@code starts[n + 1]}. */
    private final PagedLongs starts;
    /** This open-addressing index has a key's hash in the high half of a slot, and its number plus one in the low. */
    private PagedLongs slots;

    public StateTable(SearchControl control) {
        this.control = control;
        this.words = new PagedLongs(control);
        this.starts = new PagedLongs(control);
        this.slots = PagedLongs.zeros(1 << 12, control);
        starts.add(0);
    }

    public int size() {
        return (int) starts.size() - 1;
    }

    public int find(StateKey key) {
        return find(key.words(), key.length());
    }

    public int find(long[] key, int length) {
        long hash = hash(key, length);
        long mask = slots.size() - 1;
        for (long place = hash & mask; slots.get(place) != 0; place = (place + 1) & mask) {
            long slot = slots.get(place);
            if (slot >>> 32 == hash && equal((int) slot - 1, key, length)) {
                return (int) slot - 1;
            }
        }
        return ABSENT;
    }

    public int add(StateKey key) {
        return add(key.words(), key.length());
    }

    /** Adds a key that is not yet in the table, and returns its number. */
    public int add(long[] key, int length) {
        int number = size();
        if (number == Integer.MAX_VALUE - 1) {
            control.stop(StopReason.MEMORY);
            control.check();
        }
        if (number >= slots.size() / 4 * 3) {
            enlarge();
        }
        for (int i = 0; i < length; i++) {
            words.add(key[i]);
        }
        starts.add(words.size());
        insert(hash(key, length) << 32 | (number + 1));
        return number;
    }

    private void enlarge() {
        PagedLongs old = slots;
        slots = PagedLongs.zeros(old.size() * 2, control);
        for (long place = 0; place < old.size(); place++) {
            if (old.get(place) != 0) {
                insert(old.get(place));
            }
        }
        old.release();
    }

    private void insert(long slot) {
        long mask = slots.size() - 1;
        long place = slot >>> 32 & mask;
        while (slots.get(place) != 0) {
            place = (place + 1) & mask;
        }
        slots.set(place, slot);
    }

    private boolean equal(int number, long[] key, int length) {
        long start = starts.get(number);
        boolean equal = starts.get(number + 1L) - start == length;
        for (int i = 0; equal && i < length; i++) {
            equal = words.get(start + i) == key[i];
        }
        return equal;
    }

    /** Returns an unsigned 32-bit hash of the first {@code length} longs of the key. */
    public static long hash(long[] key, int length) {
        long hash = length;
        for (int i = 0; i < length; i++) {
            hash = (hash ^ key[i]) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        return (hash * 0xBF58476D1CE4E5B9L) >>> 32;
    }
}
