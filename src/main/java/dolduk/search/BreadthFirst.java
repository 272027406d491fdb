package dolduk.search;

import dolduk.board.Move;
import dolduk.runtime.engine.StateKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A breadth-first search that numbers every reachable state. The start is state 0; the others are numbered by their
 * distance from it, and then in move order.
 *
 * <p>The search works in rounds. Each thread tries the moves of a slice of consecutive states, and then one thread
 * merges the slices in order, so neither the numbers nor the answer depend on the number of threads. Only a state's key
 * is stored, and a thread reaches a state by replaying the moves that lead there. That is cheap, because consecutive
 * states share most of those moves.
 */
public final class BreadthFirst {
    /** A listener is told of each state and move in order, on the thread that started the search. */
    public interface Listener {
        /** Reports a new state. The key's array is reused after the call. */
        default void state(long[] key) {}

        /** Reports a legal move, by its code, between two numbered states. */
        default void move(int from, int move, int to) {}

        /** The search calls this method after each round, and ends if the result is true. */
        default boolean hasEnough() {
            return false;
        }
    }

    /** A slice is sized so that its thread tries about this many moves. */
    private static final int TRIES_PER_SLICE = 2048;

    private static final int SLICES_PER_THREAD = 8;

    /**
     * The legal moves found from a range of consecutive states. The slice ends early at a run-time error, or at a move
     * that the search is looking for.
     */
    private static final class Slice {
        /**
         * Each move takes two longs. The first holds the state that it starts from and its move code, and the second
         * the number of the state that it reaches. If that state is new, the second is instead the negated length of
         * its key, and the key follows.
         */
        final PagedLongs found;

        @Nullable
        List<Move> target;

        @Nullable
        TurnFailed failure;

        /**
         * This is the slice's first state in which the game is not over but no move is legal, or ABSENT if there is
         * none.
         */
        int stuck;

        Slice(SearchControl control) {
            found = new PagedLongs(control);
        }
    }

    /**
     * A navigator moves a walker (one thread's copy of the game) from one numbered state to another, and remembers the
     * states on its path.
     */
    private final class Navigator {
        final Walker walker = factory.get();
        private int[] passed = new int[64];
        private int[] ahead = new int[64];

        /** Undoes moves back to the common ancestor, and replays from there. A child's number exceeds its parent's. */
        void goTo(int state) {
            int count = 0;
            for (int at = state; at != passed[walker.depth()]; ) {
                if (at < passed[walker.depth()]) {
                    walker.undo();
                } else {
                    ahead = count < ahead.length ? ahead : Arrays.copyOf(ahead, count * 2);
                    ahead[count++] = at;
                    at = parent(at);
                }
            }
            while (count > 0) {
                int next = ahead[--count];
                walker.replay((int) links.get(next));
                passed = walker.depth() < passed.length ? passed : Arrays.copyOf(passed, passed.length * 2);
                passed[walker.depth()] = next;
            }
        }
    }

    private final SearchControl control;
    private final Supplier<Walker> factory;
    private final Listener listener;
    private final StateTable table;
    /**
     * Each state's entry has its parent's number in the high 32 bits, and the code of the move from the parent in the
     * low 32 bits.
     */
    private final PagedLongs links;

    private final List<Navigator> navigators = new ArrayList<>();
    private final List<Slice> slices = new ArrayList<>();
    private final int statesPerSlice;
    private long[] key = new long[0];
    private int expanded;
    private int stuck = StateTable.ABSENT;

    /** This is the first game found that ends with a {@linkplain Walker.Branches#target target move}, or null. */
    private @Nullable List<Move> target;

    public BreadthFirst(Supplier<Walker> factory, SearchControl control, Listener listener) {
        this.control = control;
        this.factory = factory;
        this.listener = listener;
        this.table = new StateTable(control);
        this.links = new PagedLongs(control);
        navigators.add(new Navigator());
        Walker first = navigators.get(0).walker;
        this.statesPerSlice =
                Math.max(1, TRIES_PER_SLICE / first.position().size().points());
        StateKey start = first.key();
        add(start.words(), start.length(), 0);
    }

    /**
     * Returns the shortest game that ends with a {@linkplain Walker.Branches#target target move}, or empty if there is
     * none. If the search is stopped, it records in {@link SearchControl#establish} the length up to which every game
     * has been tried.
     */
    public static Optional<List<Move>> shortestToTarget(Supplier<Walker> factory, SearchControl control) {
        BreadthFirst search = new BreadthFirst(factory, control, new Listener() {});
        try {
            search.run(Long.MAX_VALUE);
        } catch (SearchStopped stopped) {
            control.establish(search.depthCovered());
            throw stopped;
        }
        return Optional.ofNullable(search.target);
    }

    /** Searches until every state is expanded, a target move is found, or {@code maxStates} states are numbered. */
    public void run(long maxStates) {
        try (Workers workers = new Workers()) {
            for (boolean more = true; more && !isComplete(); ) {
                int count = Math.min(Math.floorDiv(table.size() - expanded - 1, statesPerSlice) + 1, maxSlices());
                int end = (int) Math.min(table.size(), expanded + (long) count * statesPerSlice);
                expandAll(count, end, workers);
                for (int i = 0; more && i < count; i++) {
                    more = merge(slices.get(i), maxStates);
                }
                expanded = more ? end : expanded;
                more = more && !listener.hasEnough();
            }
        }
    }

    private int maxSlices() {
        return control.threads() * SLICES_PER_THREAD;
    }

    private void expandAll(int count, int end, Workers workers) {
        int threads = Math.min(count, control.threads());
        while (slices.size() < count) {
            slices.add(new Slice(control));
        }
        while (navigators.size() < threads) {
            navigators.add(new Navigator());
        }
        AtomicInteger next = new AtomicInteger();
        workers.run(threads, worker -> {
            boolean more = true;
            for (int i; more && (i = next.getAndIncrement()) < count; ) {
                int from = expanded + i * statesPerSlice;
                more = expand(navigators.get(worker), from, from + Math.min(statesPerSlice, end - from), slices.get(i));
            }
        });
    }

    /** Fills the slice. Returns false if the search ends within it, so that later slices are not needed. */
    private boolean expand(Navigator navigator, int from, int to, Slice slice) {
        slice.found.clear();
        slice.stuck = StateTable.ABSENT;
        try {
            for (int state = from; state < to && slice.target == null; state++) {
                navigator.goTo(state);
                tryMoves(navigator.walker, state, slice);
            }
        } catch (TurnFailed failure) {
            slice.failure = failure;
        }
        return slice.target == null && slice.failure == null;
    }

    private void tryMoves(Walker walker, int state, Slice slice) {
        long before = slice.found.size();
        Walker.Branches branches = walker.branches();
        while (branches.playNext()) {
            StateKey reached = walker.key();
            int known = table.find(reached);
            slice.found.add((long) state << 32 | Integer.toUnsignedLong(branches.code()));
            slice.found.add(known == StateTable.ABSENT ? -reached.length() : known);
            for (int i = 0; known == StateTable.ABSENT && i < reached.length(); i++) {
                slice.found.add(reached.words()[i]);
            }
        }
        Move target = branches.target();
        if (target != null) {
            slice.target = walker.gameWith(target);
        } else if (slice.found.size() == before && slice.stuck == StateTable.ABSENT && !walker.isOver()) {
            slice.stuck = state;
        }
    }

    /** Numbers the slice's new states and reports its moves. Returns false if the search is to end. */
    private boolean merge(Slice slice, long maxStates) {
        for (long at = 0; at < slice.found.size(); ) {
            long link = slice.found.get(at++);
            int to = (int) slice.found.get(at++);
            if (to < 0) {
                int length = -to;
                key = length <= key.length ? key : new long[length * 2];
                for (int i = 0; i < length; i++) {
                    key[i] = slice.found.get(at++);
                }
                to = table.find(key, length);
                if (to == StateTable.ABSENT && table.size() >= maxStates) {
                    return false;
                }
                to = to == StateTable.ABSENT ? add(key, length, link) : to;
            }
            listener.move((int) (link >> 32), (int) link, to);
        }
        if (slice.failure != null) {
            throw slice.failure;
        }
        stuck = stuck == StateTable.ABSENT ? slice.stuck : stuck;
        target = slice.target;
        return target == null;
    }

    private int add(long[] words, int length, long link) {
        control.countState();
        links.add(link);
        listener.state(words);
        return table.add(words, length);
    }

    /** Returns the move codes of a shortest game that leads to the state. */
    public int[] pathTo(int state) {
        int[] path = new int[depthOf(state)];
        for (int at = state, i = path.length - 1; at != 0; at = parent(at)) {
            path[i--] = (int) links.get(at);
        }
        return path;
    }

    public List<Move> moves(int[] codes) {
        return navigators.get(0).walker.moves(codes);
    }

    private int parent(int state) {
        return (int) (links.get(state) >> 32);
    }

    public int depthOf(int state) {
        int depth = 0;
        for (int at = state; at != 0; at = parent(at)) {
            depth++;
        }
        return depth;
    }

    public boolean isComplete() {
        return expanded == table.size();
    }

    /** Returns the length up to which every game has been tried. The search must not be complete. */
    public int depthCovered() {
        return depthOf(expanded);
    }

    /** Returns the shortest game found that is not over but has no legal move, or null if none was found. */
    public @Nullable List<Move> stuck() {
        return stuck == StateTable.ABSENT ? null : moves(pathTo(stuck));
    }
}
