package dolduk.search;

import dolduk.record.RecordEntry;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * An immutable list of a game's steps, which are its moves and setup changes. A list shares its storage with the lists
 * that continue it, so that adding a move, or comparing two points of one game, takes the same time however long the
 * game is.
 */
final class Steps extends AbstractList<RecordEntry> implements RandomAccess {
    /** This list only grows, and is its own lock. Its first {@code size} entries are these steps. */
    private final List<RecordEntry> store;

    private final int size;

    private Steps(List<RecordEntry> store, int size) {
        this.store = store;
        this.size = size;
    }

    static Steps from(List<RecordEntry> entries) {
        return entries instanceof Steps steps ? steps : new Steps(new ArrayList<>(entries), entries.size());
    }

    Steps plus(RecordEntry entry) {
        synchronized (store) {
            if (store.size() == size) {
                store.add(entry);
            }
            return store.get(size).equals(entry)
                    ? new Steps(store, size + 1)
                    : from(store.subList(0, size)).plus(entry);
        }
    }

    /** Returns how many leading steps the two lists have in common. */
    @SuppressWarnings("ReferenceEquality") // Lists in one store are prefixes of each other.
    int shared(Steps other) {
        int shorter = Math.min(size, other.size);
        int shared = store == other.store ? shorter : 0;
        while (shared < shorter && get(shared).equals(other.get(shared))) {
            shared++;
        }
        return shared;
    }

    @Override
    public RecordEntry get(int index) {
        synchronized (store) {
            return store.get(Objects.checkIndex(index, size));
        }
    }

    @Override
    public int size() {
        return size;
    }
}
