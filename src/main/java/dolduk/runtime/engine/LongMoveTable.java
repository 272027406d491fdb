package dolduk.runtime.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives a number to each move that is too long to be packed into an {@link Engine#code code}, such as a multiple jump
 * in draughts. A move's parts are its points and words, and moves are numbered in the order they are first seen. A
 * table only grows, so it should be dropped together with the codes that refer to it. Threads may share a table.
 */
public final class LongMoveTable {
    private final Map<List<Integer>, Integer> numbers = new HashMap<>();
    private final List<int[]> moves = new ArrayList<>();

    /** Returns the number of the move that has these parts, adding the move if it is new. The array must not change afterwards. */
    public synchronized int numberOf(int[] parts) {
        return numbers.computeIfAbsent(Arrays.stream(parts).boxed().toList(), unseen -> {
            moves.add(parts);
            return moves.size() - 1;
        });
    }

    /** Returns the parts of the move that has this number. The caller must not change the array. */
    public synchronized int[] parts(int number) {
        return moves.get(number);
    }
}
