package dolduk.search.count;

import dolduk.search.SearchControl;
import dolduk.search.StateTable;
import dolduk.search.StopReason;
import java.math.BigInteger;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A table that numbers state keys, and stores each state's {@link Subtree} once it is known. Threads may share it, as
 * it is split into shards that each have a lock.
 */
final class Subtrees {
    private static final int SHARD_BITS = 4;

    private static final class Shard {
        final StateTable table;
        final Counts counts;
        final BitSet known = new BitSet();
        final BitSet stuck = new BitSet();

        Shard(SearchControl control) {
            table = new StateTable(control);
            counts = new Counts(control);
        }
    }

    private final SearchControl control;
    private final boolean counting;
    private final int bits;
    private final Shard[] shards;

    /** Creates an empty table. If {@code counting} is false, it stores no counts, and every count reads as 0. */
    Subtrees(boolean counting, SearchControl control) {
        this.control = control;
        this.counting = counting;
        this.bits = HelperThreads.count(control) == 0 ? 0 : SHARD_BITS;
        this.shards = new Shard[1 << bits];
        for (int i = 0; i < shards.length; i++) {
            shards[i] = new Shard(control);
        }
    }

    /**
     * Returns the key's number. A new key counts towards the limit on states, and is stored if {@code add} is true. For
     * a new key that is not stored, the result is {@link StateTable#ABSENT}.
     */
    int number(long[] key, int length, boolean add) {
        int which = (int) (StateTable.hash(key, length) >>> (Integer.SIZE - bits));
        Shard shard = shards[which];
        synchronized (shard) {
            int place = shard.table.find(key, length);
            if (place == StateTable.ABSENT) {
                if (shard.table.size() == Integer.MAX_VALUE >> bits) {
                    control.stop(StopReason.MEMORY);
                }
                control.countState();
                place = add ? shard.table.add(key, length) : place;
            }
            return place == StateTable.ABSENT ? place : place << bits | which;
        }
    }

    /** Returns the state's subtree, or null if no thread has finished searching it. */
    @Nullable
    Subtree get(int number) {
        Shard shard = shards[number & (shards.length - 1)];
        int place = number >> bits;
        synchronized (shard) {
            return shard.known.get(place)
                    ? new Subtree(counting ? shard.counts.get(place) : BigInteger.ZERO, shard.stuck.get(place))
                    : null;
        }
    }

    void put(int number, Subtree subtree) {
        Shard shard = shards[number & (shards.length - 1)];
        int place = number >> bits;
        synchronized (shard) {
            if (counting) {
                shard.counts.set(place, subtree.count());
            }
            shard.known.set(place);
            if (subtree.stuck()) {
                shard.stuck.set(place);
            }
        }
    }
}
