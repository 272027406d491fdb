package dolduk.runtime.engine;

/**
 * This is the SplitMix64 generator, which gives the same numbers for a seed on every Java and in the browser. The JDK's
 * version, {@code SplittableRandom}, is missing from TeaVM, and {@code Random} gives related numbers for neighbouring seeds.
 */
public final class SplitMix {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    /** Makes the generator for one of a seed's numbered streams, which are independent of each other. */
    public SplitMix(long seed, long stream) {
        this.state = mix(mix(seed) + stream * GOLDEN_GAMMA);
    }

    public int below(int bound) {
        return (int) below((long) bound);
    }

    /** Returns a number that is at least 0 and less than the bound. Its bias is under the bound divided by 2^63. */
    public long below(long bound) {
        return Math.multiplyHigh(next() >>> 1, 2 * bound);
    }

    public long next() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    private static long mix(long value) {
        long z = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return z ^ z >>> 31;
    }
}
