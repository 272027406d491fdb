package dolduk.runtime.engine;

import org.jspecify.annotations.Nullable;

/**
 * Records which slots of an array hold deleted members. It is an immutable binary tree: adding a gap makes a new tree
 * that shares all but one path with the old. So a deletion, and a look-up among the remaining members, take logarithmic
 * time.
 */
public final class Gaps {
    private static final int LEAF_BITS = 6;

    /**
     * This node covers {@code 2^bits} slots. There is no gap beyond those slots, and a null child means that its half
     * has no gap.
     */
    private final int bits;

    private final int count;
    private final long leaf;
    private final @Nullable Gaps low;
    private final @Nullable Gaps high;

    private Gaps(long leaf) {
        this.bits = LEAF_BITS;
        this.count = Long.bitCount(leaf);
        this.leaf = leaf;
        this.low = null;
        this.high = null;
    }

    private Gaps(int bits, @Nullable Gaps low, @Nullable Gaps high) {
        this.bits = bits;
        this.count = count(low) + count(high);
        this.leaf = 0;
        this.low = low;
        this.high = high;
    }

    /** Returns the number of gaps. Throughout this class, null stands for no gaps. */
    public static int count(@Nullable Gaps gaps) {
        return gaps == null ? 0 : gaps.count;
    }

    /** Returns the given gaps with one more at the slot. */
    public static Gaps with(@Nullable Gaps gaps, int slot) {
        Gaps root = gaps == null ? new Gaps(0) : gaps;
        while (slot >> root.bits != 0) {
            root = new Gaps(root.bits + 1, root, null);
        }
        return with(root, root.bits, slot);
    }

    private static Gaps with(@Nullable Gaps node, int bits, int slot) {
        if (bits == LEAF_BITS) {
            return new Gaps((node == null ? 0 : node.leaf) | 1L << slot);
        }
        Gaps low = node == null ? null : node.low;
        Gaps high = node == null ? null : node.high;
        return (slot >> (bits - 1) & 1) == 0
                ? new Gaps(bits, with(low, bits - 1, slot), high)
                : new Gaps(bits, low, with(high, bits - 1, slot));
    }

    public boolean has(int slot) {
        return before(slot + 1) > before(slot);
    }

    /** Returns the number of gaps before the slot. */
    int before(int slot) {
        if (slot >> bits != 0) {
            return count;
        }
        int passed = 0;
        Gaps node = this;
        while (node != null && node.bits > LEAF_BITS) {
            boolean inHigh = (slot >> (node.bits - 1) & 1) != 0;
            passed += inHigh ? count(node.low) : 0;
            node = inHigh ? node.high : node.low;
        }
        return passed + (node == null ? 0 : Long.bitCount(node.leaf & ((1L << slot) - 1)));
    }

    /** Returns the slot of the remaining member that has {@code place} remaining members before it. */
    public int slotOf(int place) {
        if (place >= (1 << bits) - count) {
            return place + count;
        }
        int base = 0;
        int left = place;
        Gaps node = this;
        while (node != null && node.bits > LEAF_BITS) {
            int half = 1 << (node.bits - 1);
            int inLow = half - count(node.low);
            if (left < inLow) {
                node = node.low;
            } else {
                left -= inLow;
                base += half;
                node = node.high;
            }
        }
        if (node == null) {
            return base + left;
        }
        long used = ~node.leaf;
        for (; left > 0; left--) {
            used &= used - 1;
        }
        return base + Long.numberOfTrailingZeros(used);
    }
}
