package dolduk.search.mcts;

/**
 * Keys are small numbers for moves and parts of moves, under which the search pools statistics from different states. A
 * key includes the side that moves. Unlike an engine's move code, a key is the same in every run, but two different
 * moves may have the same key.
 *
 * <p>A move has one or more <em>parts</em>, each a point or a word: {@code E7-E8-queen} has three.
 */
final class MoveKeys {
    static final int COUNT = 1 << 16;

    /** Keys below twice this number stand for single parts, and higher keys stand for moves of several parts. */
    private static final int PART_KEYS = 1 << 14;

    private static final int PLACES = 4;

    private MoveKeys() {}

    static int ofPart(int[] parts, int place, boolean black) {
        return sided((parts[place] * PLACES + place % PLACES) & (PART_KEYS - 1), black);
    }

    static int ofMove(int[] parts, boolean black) {
        if (parts.length == 1) {
            return ofPart(parts, 0, black);
        }
        int hash = 0;
        for (int part : parts) {
            hash = (hash + part + 1) * 0x9E3779B1;
            hash ^= hash >>> 15;
        }
        return sided(PART_KEYS + (hash & (PART_KEYS - 1)), black);
    }

    static boolean isBlacks(int key) {
        return (key & 1) == 0;
    }

    /** Returns the key of the same move by the other side. */
    static int opponents(int key) {
        return key ^ 1;
    }

    private static int sided(int key, boolean black) {
        return key << 1 | (black ? 0 : 1);
    }
}
