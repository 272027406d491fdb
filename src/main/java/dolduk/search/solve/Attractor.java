package dolduk.search.solve;

import dolduk.search.SearchControl;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * An attractor holds, for each state of a graph, the best value that one side can force while also forcing the game to
 * end. That value is the state's worth. It is computed backwards from the leaves (the states with no moves), starting
 * with the leaves that are best for that side, so endless play never counts.
 */
final class Attractor {
    /** A state has this worth if the side cannot force the game to end from there. */
    static final int NOTHING = Integer.MIN_VALUE;

    /** This index lists, for each state, the states that have a move leading to it. */
    static final class Predecessors {
        private final int[] starts;
        private final int[] origins;

        Predecessors(GameGraph graph, SearchControl control) {
            control.expect((long) graph.size() * Integer.BYTES);
            starts = new int[graph.size() + 1];
            forEachMove(graph, (from, to) -> starts[to] = Math.incrementExact(starts[to]));
            for (int state = 0; state < graph.size(); state++) {
                starts[state + 1] = Math.addExact(starts[state + 1], starts[state]);
            }
            control.expect((long) starts[graph.size()] * Integer.BYTES);
            origins = new int[starts[graph.size()]];
            forEachMove(graph, (from, to) -> origins[--starts[to]] = from);
        }

        private interface MoveAction {
            void take(int from, int to);
        }

        private static void forEachMove(GameGraph graph, MoveAction action) {
            for (int state = 0; state < graph.size(); state++) {
                for (long move = graph.firstMove(state); move < graph.endOfMoves(state); move++) {
                    action.take(state, graph.destination(move));
                }
            }
        }
    }

    /** A goal says which states count as the end of a game. */
    enum Goal {
        /** Only the states in which the game has a result count. */
        RESULTS_ONLY,
        /** Every state with no moves counts, whether or not it has a result. */
        LEAVES,
        /**
         * The leaves count as ends. So does each state whose moves are not yet known, and such a state is treated as a
         * win for the side.
         */
        LEAVES_AND_FRONTIER
    }

    private final int[] worth;

    /** This is the successor from which each state got its worth. Following these links ends the game. */
    private final int[] next;

    Attractor(GameGraph graph, Predecessors predecessors, int sign, Goal goal) {
        worth = new int[graph.size()];
        next = new int[graph.size()];
        Arrays.fill(worth, NOTHING);
        int[] escapes = new int[graph.size()];
        for (int state = 0; state < escapes.length; state++) {
            escapes[state] = graph.sign(state) == sign ? 1 : (int) (graph.endOfMoves(state) - graph.firstMove(state));
        }
        long[] goals = goals(graph, sign, goal);
        int[] queue = new int[graph.size()];
        int head = 0;
        int tail = 0;
        for (int i = goals.length - 1; i >= 0; ) {
            int level = (int) (goals[i] >> 32);
            for (; i >= 0 && (int) (goals[i] >> 32) == level; i--) {
                worth[(int) goals[i]] = level;
                queue[tail++] = (int) goals[i];
            }
            for (; head < tail; head++) {
                for (int at = predecessors.starts[queue[head]]; at < predecessors.starts[queue[head] + 1]; at++) {
                    int origin = predecessors.origins[at];
                    if (--escapes[origin] == 0) {
                        worth[origin] = level;
                        next[origin] = queue[head];
                        queue[tail++] = origin;
                    }
                }
            }
        }
    }

    /**
     * Returns the goal states in ascending order of worth. Each long has a state's worth in its high 32 bits and its
     * number in the low 32 bits.
     */
    private static long[] goals(GameGraph graph, int sign, Goal goal) {
        return IntStream.range(0, graph.size())
                .filter(state -> switch (goal) {
                    case RESULTS_ONLY -> graph.hasResult(state);
                    case LEAVES -> graph.isLeaf(state);
                    case LEAVES_AND_FRONTIER -> graph.isLeaf(state) || graph.isFrontier(state);
                })
                .mapToLong(state ->
                        (long) (graph.isFrontier(state) ? GameValue.WIN : sign * graph.value(state)) << 32 | state)
                .sorted()
                .toArray();
    }

    int worth(int state) {
        return worth[state];
    }

    /**
     * Returns the successor that gives the state its worth. The state must have moves, and a worth above
     * {@link #NOTHING}.
     */
    int next(int state) {
        return next[state];
    }
}
