package dolduk.board;

/**
 * These are the operations on sets of points that need no geometry. A set is a bare {@code long[]} with one bit for
 * each point, laid out by {@link Geometry}. The interpreter makes millions a second, and a wrapper would double the
 * allocations. No array is changed once it has been returned.
 */
public final class Bits {
    private Bits() {}

    /**
     * Returns the array's length. The switch lists the usual lengths for speed: the JIT compiles only the case that has
     * occurred, so the length becomes a constant and the caller's loop can be unrolled.
     */
    public static int words(long[] set) {
        return switch (set.length) {
            case 1 -> 1;
            case 2 -> 2;
            case 3 -> 3;
            case 4 -> 4;
            case 6 -> 6;
            default -> set.length;
        };
    }

    /** Returns a new empty set whose array is as long as the given one. */
    public static long[] blank(long[] like) {
        return new long[words(like)];
    }

    /** Adds a point in place, which is allowed only while the set is still being built. */
    static void add(long[] set, int index) {
        set[index >> 6] |= 1L << index;
    }

    public static boolean has(long[] set, int index) {
        return (set[index >> 6] >>> index & 1) != 0;
    }

    public static boolean isEmpty(long[] set) {
        long any = 0;
        for (int w = 0, words = words(set); w < words; w++) {
            any |= set[w];
        }
        return any == 0;
    }

    public static int count(long[] set) {
        int count = 0;
        for (int w = 0, words = words(set); w < words; w++) {
            count += Long.bitCount(set[w]);
        }
        return count;
    }

    /** Returns the lowest index in the set that is at least {@code from}, or -1 if there is none. */
    public static int next(long[] set, int from) {
        int w = from >> 6;
        if (w >= set.length) {
            return -1;
        }
        long word = set[w] & (-1L << from);
        while (word == 0) {
            if (++w == set.length) {
                return -1;
            }
            word = set[w];
        }
        return (w << 6) + Long.numberOfTrailingZeros(word);
    }

    /** Returns the set's {@code n}th lowest index, counting from 0. The set must have more than {@code n} members. */
    public static int nth(long[] set, int n) {
        int w = 0;
        int skipped = n;
        while (skipped >= Long.bitCount(set[w])) {
            skipped -= Long.bitCount(set[w++]);
        }
        long word = set[w];
        for (; skipped > 0; skipped--) {
            word &= word - 1;
        }
        return (w << 6) + Long.numberOfTrailingZeros(word);
    }

    /** Returns the set's indexes in ascending order. */
    public static int[] indexes(long[] set) {
        int[] indexes = new int[count(set)];
        for (int i = 0, index = -1; i < indexes.length; i++) {
            index = next(set, index + 1);
            indexes[i] = index;
        }
        return indexes;
    }

    public static boolean equal(long[] a, long[] b) {
        long differing = 0;
        for (int w = 0, words = words(a); w < words; w++) {
            differing |= a[w] ^ b[w];
        }
        return differing == 0;
    }

    /** Returns the number of points that lie in exactly one of the two sets. */
    public static int distance(long[] a, long[] b) {
        int count = 0;
        for (int w = 0, words = words(a); w < words; w++) {
            count += Long.bitCount(a[w] ^ b[w]);
        }
        return count;
    }

    public static boolean within(long[] part, long[] whole) {
        long outside = 0;
        for (int w = 0, words = words(part); w < words; w++) {
            outside |= part[w] & ~whole[w];
        }
        return outside == 0;
    }

    public static boolean meet(long[] a, long[] b) {
        long common = 0;
        for (int w = 0, words = words(a); w < words; w++) {
            common |= a[w] & b[w];
        }
        return common != 0;
    }

    public static long[] union(long[] a, long[] b) {
        long[] result = blank(a);
        for (int w = 0; w < result.length; w++) {
            result[w] = a[w] | b[w];
        }
        return result;
    }

    public static long[] intersection(long[] a, long[] b) {
        long[] result = blank(a);
        for (int w = 0; w < result.length; w++) {
            result[w] = a[w] & b[w];
        }
        return result;
    }

    public static long[] difference(long[] a, long[] b) {
        long[] result = blank(a);
        for (int w = 0; w < result.length; w++) {
            result[w] = a[w] & ~b[w];
        }
        return result;
    }

    public static long[] without(long[] set, int index) {
        long[] result = blank(set);
        for (int w = 0; w < result.length; w++) {
            result[w] = set[w];
        }
        result[index >> 6] &= ~(1L << index);
        return result;
    }

    /**
     * Returns the set with the bit at {@code from} moved to {@code to}: the old bit at {@code to} is overwritten, and
     * the bit at {@code from} is cleared.
     */
    static long[] moved(long[] set, int from, int to) {
        boolean moves = has(set, from);
        if (!moves && !has(set, to)) {
            return set;
        }
        long[] result = blank(set);
        for (int w = 0; w < result.length; w++) {
            result[w] = set[w];
        }
        result[from >> 6] &= ~(1L << from);
        result[to >> 6] = moves ? result[to >> 6] | 1L << to : result[to >> 6] & ~(1L << to);
        return result;
    }

    public static long hash(long[] set, long seed) {
        long hash = seed;
        for (int w = 0, words = words(set); w < words; w++) {
            hash = (hash ^ set[w]) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        return hash;
    }
}
