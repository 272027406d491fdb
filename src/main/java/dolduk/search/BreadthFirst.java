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
 * Numbers every state that play can reach, from 0 at the start: nearest first, and then in the order of the moves.
 *
 * <p>It works in rounds. The threads share out a run of states and try their moves; then one thread takes in what they
 * found, in order, so the numbers and the answer do not depend on the threads. Only a state's key is stored, and a thread
 * gets to a state by playing the moves that lead there. Consecutive states share most of those, so that costs little.
 */
public final class BreadthFirst {
    /** Hears what is found, in order, on the thread that runs the search. */
    public interface Listener {
        /** A new state, whose key lasts only for the call. */
        default void state(long[] key) {}

        default void move(int from, int move, int to) {}

        /** Asked after each round: whether to stop there. */
        default boolean hasEnough() {
            return false;
        }
    }

    /** The tries of a move in one thread's share of a round. */
    private static final int TRIES_A_SLICE = 2048;

    private static final int SLICES_A_THREAD = 8;

    /** The accepted moves from a run of states, up to the first dispute or failure. */
    private static final class Slice {
        /** For each: the state and the move; then the state reached or, for a new one, its key's length negated and the key. */
        final Longs found;

        @Nullable
        List<Move> dispute;

        @Nullable
        TurnFailed failure;

        /** The first state that waits for a move and has none. */
        int stuck;

        Slice(SearchControl control) {
            found = new Longs(control);
        }
    }

    /** A walker, and the states that it passed on its way from the start. */
    private final class Navigator {
        final Walker walker = factory.get();
        private int[] passed = new int[64];
        private int[] ahead = new int[64];

        /** Goes back to the latest common ancestor, and on from there. A state's number is above its parent's. */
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
    /** For each state, the one it was first reached from and the move. */
    private final Longs links;

    private final List<Navigator> navigators = new ArrayList<>();
    private final List<Slice> slices = new ArrayList<>();
    private final int statesASlice;
    private long[] key = new long[0];
    private int expanded;
    private int stuck = StateTable.ABSENT;

    /** The first of the shortest games whose last move the programs judge differently, or a {@link Lookout} seeks. */
    private @Nullable List<Move> dispute;

    public BreadthFirst(Supplier<Walker> factory, SearchControl control, Listener listener) {
        this.control = control;
        this.factory = factory;
        this.listener = listener;
        this.table = new StateTable(control);
        this.links = new Longs(control);
        navigators.add(new Navigator());
        Walker first = navigators.get(0).walker;
        this.statesASlice = Math.max(1, TRIES_A_SLICE / first.position().size().points());
        StateKey start = first.key();
        add(start.words(), start.length(), 0);
    }

    /**
     * Searches to the first {@link #dispute}; empty if there is none. If it is stopped, {@link SearchControl#established} is the
     * length up to which every game has been tried.
     */
    public static Optional<List<Move>> firstDispute(Supplier<Walker> factory, SearchControl control) {
        BreadthFirst search = new BreadthFirst(factory, control, new Listener() {});
        try {
            search.run(Long.MAX_VALUE);
        } catch (SearchStopped stopped) {
            control.establish(search.depthCovered());
            throw stopped;
        }
        return Optional.ofNullable(search.dispute);
    }

    /** Goes on until every state is done, the programs part, or one more state would be more than {@code enough}. */
    public void run(long enough) {
        try (Workers workers = new Workers()) {
            for (boolean more = true; more && !isComplete(); ) {
                int count = Math.min(Math.floorDiv(table.size() - expanded - 1, statesASlice) + 1, maxSlices());
                int end = (int) Math.min(table.size(), expanded + (long) count * statesASlice);
                expandAll(count, end, workers);
                for (int i = 0; more && i < count; i++) {
                    more = takeIn(slices.get(i), enough);
                }
                expanded = more ? end : expanded;
                more = more && !listener.hasEnough();
            }
        }
    }

    private int maxSlices() {
        return control.threads() * SLICES_A_THREAD;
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
                int from = expanded + i * statesASlice;
                more = expand(navigators.get(worker), from, from + Math.min(statesASlice, end - from), slices.get(i));
            }
        });
    }

    /** False if the search ends within this slice, so that later ones are not needed. */
    private boolean expand(Navigator navigator, int from, int to, Slice slice) {
        slice.found.clear();
        slice.stuck = StateTable.ABSENT;
        try {
            for (int state = from; state < to && slice.dispute == null; state++) {
                navigator.goTo(state);
                tryMoves(navigator.walker, state, slice);
            }
        } catch (TurnFailed failure) {
            slice.failure = failure;
        }
        return slice.dispute == null && slice.failure == null;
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
        Move disputed = branches.disputed();
        if (disputed != null) {
            slice.dispute = walker.gameWith(disputed);
        } else if (slice.found.size() == before && slice.stuck == StateTable.ABSENT && !walker.isOver()) {
            slice.stuck = state;
        }
    }

    private boolean takeIn(Slice slice, long enough) {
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
                if (to == StateTable.ABSENT && table.size() >= enough) {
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
        dispute = slice.dispute;
        return dispute == null;
    }

    private int add(long[] words, int length, long link) {
        control.countState();
        links.add(link);
        listener.state(words);
        return table.add(words, length);
    }

    /** The first of the shortest games that lead to a state. */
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

    /** Every game of up to this many moves has been tried. Only while it is not complete. */
    public int depthCovered() {
        return depthOf(expanded);
    }

    /** The first of the shortest games so far that have no legal move and no result. */
    public @Nullable List<Move> stuck() {
        return stuck == StateTable.ABSENT ? null : moves(pathTo(stuck));
    }
}
