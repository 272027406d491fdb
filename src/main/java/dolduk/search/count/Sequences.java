package dolduk.search.count;

import dolduk.runtime.engine.StateKey;
import dolduk.search.SearchControl;
import dolduk.search.StateTable;
import dolduk.search.Walker;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * This search counts the move sequences of one length. Its threads share a memo of the count for each state and number
 * of moves left. The memo only saves time, so it stops growing long before memory runs out.
 */
final class Sequences {
    private final int length;
    /** A game that ends before the wanted length adds this much to the count: 1 or 0. */
    private final BigInteger shorter;

    /** Whether the moves of one turn that reach the same state count as one. */
    private final boolean distinct;

    private final SearchControl control;
    private final Subtrees memo;

    private Sequences(int length, boolean withShorter, boolean distinct, SearchControl control) {
        this.length = length;
        this.distinct = distinct;
        this.shorter = withShorter ? BigInteger.ONE : BigInteger.ZERO;
        this.control = control;
        this.memo = new Subtrees(true, control);
    }

    static Count.Finite count(
            Supplier<Walker> walkers, int length, boolean withShorter, boolean distinct, SearchControl control) {
        Sequences sequences = new Sequences(length, withShorter, distinct, control);
        HelperThreads helpers = new HelperThreads(walkers, control);
        return helpers.runWith(
                () -> sequences.answer(walkers.get()),
                length - 1,
                walker -> sequences.below(walker, true, helpers::checkCancelled));
    }

    private Count.Finite answer(Walker walker) {
        Supplier<Subtree> here = () -> below(walker, false, () -> {});
        Subtree all = here.get();
        return new Count.Finite(all.count(), all.stuck() ? Subtree.firstStuck(walker, here) : null);
    }

    /**
     * Counts the sequences that continue from the walker's current state.
     *
     * @param kept whether to store this count in the memo even if the memo is full
     */
    private Subtree below(Walker walker, boolean kept, Runnable onEachState) {
        int left = length - walker.depth();
        if (left == 0 || walker.isOver()) {
            return left == 0 ? Subtree.ONE : new Subtree(shorter, false);
        }
        onEachState.run();
        StateKey state = walker.key();
        long[] key = Arrays.copyOf(state.words(), state.length() + 1);
        key[state.length()] = left;
        int number = memo.number(key, key.length, kept || control.hasMemoryToSpare());
        Subtree known = number == StateTable.ABSENT ? null : memo.get(number);
        if (known != null) {
            return known;
        }
        boolean inBulk = left == 1 && !distinct;
        long moves = inBulk ? walker.countMoves() : 0;
        Set<List<Object>> reached = new HashSet<>();
        Subtree sum = new Subtree(BigInteger.valueOf(moves), false);
        for (Walker.Branches branches = walker.branches(); !inBulk && branches.playNext(); moves++) {
            if (!distinct || reached.add(outcome(walker))) {
                sum = sum.plus(below(walker, false, onEachState));
            }
        }
        sum = moves == 0 ? new Subtree(shorter, true) : sum;
        if (number != StateTable.ABSENT) {
            memo.put(number, sum);
        }
        return sum;
    }

    /** Returns a value that is equal for two moves if they reach the same state and, at the game's end, the same result. */
    private static List<Object> outcome(Walker walker) {
        StateKey state = walker.key();
        return List.of(
                Arrays.stream(state.words(), 0, state.length()).boxed().toList(),
                Optional.ofNullable(walker.engine().ending()));
    }
}
