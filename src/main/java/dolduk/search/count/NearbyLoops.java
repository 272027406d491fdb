package dolduk.search.count;

import dolduk.board.Move;
import dolduk.search.BreadthFirst;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.Walker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the shortest endless game among the states nearest to the start. A depth-first search reaches much further,
 * but the loop that it meets is seldom one that a person would care to read.
 */
final class NearbyLoops implements BreadthFirst.Listener {
    private record Edge(int from, int move, int to) {}

    private static final int STATES = 30_000;
    private static final int EDGE_BYTES = 32;
    /** Once a loop is known, the search for a shorter one ends after following this many moves in all. */
    private static final long EFFORT = 5_000_000;

    private final SearchControl control;
    private final List<List<Edge>> edges = new ArrayList<>();
    private boolean complete;
    private long effort;
    private @Nullable List<Move> stuck;

    NearbyLoops(SearchControl control) {
        this.control = control;
    }

    @Override
    public void state(long[] key) {
        edges.add(new ArrayList<>());
    }

    @Override
    public void move(int from, int move, int to) {
        control.expect(EDGE_BYTES);
        edges.get(from).add(new Edge(from, move, to));
    }

    /**
     * Returns the shortest endless game among the nearby states, or null if they hold none. If the search is stopped,
     * it still looks through the moves collected so far, and throws only if they hold no loop.
     */
    @Nullable
    Lasso find(Supplier<Walker> walkers) {
        BreadthFirst search = new BreadthFirst(walkers, control, this);
        try {
            search.run(Math.min(STATES, control.maxStates()));
        } catch (SearchStopped stopped) {
            // The moves collected so far may hold a loop. If they do not, control.check() below throws again.
        }
        complete = search.isComplete();
        stuck = search.stuck();
        Lasso best = shortest(search);
        if (best == null) {
            control.check();
        }
        return best;
    }

    private @Nullable Lasso shortest(BreadthFirst search) {
        int[] entering = enteringFromLoops();
        Lasso best = null;
        int bestLength = Integer.MAX_VALUE;
        for (int state = 0; state < edges.size(); state++) {
            if (effort >= EFFORT && (best != null || control.stopped() != null)) {
                break;
            }
            int[] loop = entering[state] == 0 ? null : shortestLoop(state, bestLength - search.depthOf(state) - 1);
            if (loop != null) {
                int[] prefix = search.pathTo(state);
                best = new Lasso(search.moves(prefix), search.moves(loop));
                bestLength = prefix.length + loop.length;
            }
        }
        return best;
    }

    /** Returns whether {@link #find} saw every reachable state, so that finding no loop proves that there is none. */
    boolean wasComplete() {
        return complete;
    }

    /** Returns the shortest game that {@link #find} saw that is not over but has no legal move, or null. */
    @Nullable
    List<Move> stuck() {
        return stuck;
    }

    /**
     * Returns, for each state, how many moves lead to it from states that are on a loop or reachable from one. A state
     * with a count of zero cannot be on a loop.
     */
    private int[] enteringFromLoops() {
        int[] entering = new int[edges.size()];
        edges.forEach(from -> from.forEach(edge -> entering[edge.to]++));
        int[] peeled = new int[edges.size()];
        int count = entering[0] == 0 ? 1 : 0;
        for (int i = 0; i < count; i++) {
            for (Edge edge : edges.get(peeled[i])) {
                if (--entering[edge.to] == 0) {
                    peeled[count++] = edge.to;
                }
            }
        }
        return entering;
    }

    /**
     * Returns the moves of the shortest loop through {@code home} with at most {@code longest} moves, or null. It skips
     * lower-numbered states. Their loops have already been tried, and those states are at least as near to the start.
     */
    private int @Nullable [] shortestLoop(int home, int longest) {
        Map<Integer, Edge> reachedBy = new HashMap<>();
        List<Integer> level = List.of(home);
        for (int length = 1; length <= longest && !level.isEmpty(); length++) {
            List<Integer> next = new ArrayList<>();
            for (int state : level) {
                for (Edge edge : edges.get(state)) {
                    effort++;
                    if (edge.to == home) {
                        return movesTo(edge, length, reachedBy);
                    } else if (edge.to > home && reachedBy.putIfAbsent(edge.to, edge) == null) {
                        next.add(edge.to);
                    }
                }
            }
            level = next;
        }
        return null;
    }

    private static int[] movesTo(Edge last, int length, Map<Integer, Edge> reachedBy) {
        int[] moves = new int[length];
        int place = length;
        for (Edge edge = last; edge != null; edge = reachedBy.get(edge.from)) {
            moves[--place] = edge.move;
        }
        return moves;
    }
}
