package dolduk.search.solve;

import dolduk.search.SearchControl;
import dolduk.search.solve.Attractor.Goal;
import dolduk.search.solve.Solution.Convention;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A retrograde analysis gives bounds for every state of a graph, which may be incomplete. Endless play is a draw. */
final class Retrograde {
    private static final int BYTES_PER_STATE = 56;

    private final GameGraph graph;
    private final Attractor.Predecessors predecessors;

    /**
     * Each array has Black's attractor and then White's. {@code sure} is what the side can force within the graph, and
     * {@code possible} is what it could force if every unexplored state were a win for it.
     */
    private final Attractor[] sure = new Attractor[2];

    private final Attractor[] possible = new Attractor[2];

    Retrograde(GameGraph graph, SearchControl control) {
        control.expect((long) graph.size() * BYTES_PER_STATE);
        this.graph = graph;
        this.predecessors = new Attractor.Predecessors(graph, control);
        for (int sign : new int[] {1, -1}) {
            sure[place(sign)] = new Attractor(graph, predecessors, sign, Goal.LEAVES);
            possible[place(sign)] = graph.isComplete()
                    ? sure[place(sign)]
                    : new Attractor(graph, predecessors, sign, Goal.LEAVES_AND_FRONTIER);
        }
    }

    private static int place(int sign) {
        return sign > 0 ? 0 : 1;
    }

    /**
     * Returns a proved lower bound on the side's value. To get more than a draw, the side must force the game to end.
     * To get a draw or less, it need only keep the opponent from forcing an ending that is better for the opponent.
     */
    int assured(int state, int sign) {
        int own = sure[place(sign)].worth(state);
        return own > GameValue.DRAW ? own : -Math.max(GameValue.DRAW, possible[place(-sign)].worth(state));
    }

    boolean isExact(int state) {
        return assured(state, 1) == -assured(state, -1);
    }

    /** Returns a map from each of the state's move codes, in move order, to the state that the move leads to. */
    Map<Integer, Integer> children(int state) {
        Map<Integer, Integer> children = new LinkedHashMap<>();
        for (long move = graph.firstMove(state); move < graph.endOfMoves(state); move++) {
            children.put(graph.code(move), graph.destination(move));
        }
        return children;
    }

    /**
     * Returns the code of a best move from a state whose value is exact, or {@link BoundTable#NO_MOVE} at a leaf. The
     * winner takes the shortest way, and the loser the longest.
     */
    int bestMove(int state) {
        int value = assured(state, 1);
        int mover = graph.sign(state);
        int best = BoundTable.NO_MOVE;
        for (Map.Entry<Integer, Integer> child : children(state).entrySet()) {
            int next = child.getValue();
            boolean keepsValue = assured(next, mover) >= mover * value;
            Attractor leader = sure[place(value == GameValue.DRAW ? mover : value)];
            if (keepsValue && leader.worth(state) == Math.abs(value) && leader.next(state) == next) {
                return child.getKey();
            } else if (keepsValue && best == BoundTable.NO_MOVE) {
                best = child.getKey();
            }
        }
        return best;
    }

    /**
     * Returns the conventions on which the state's exact value depends. Each is a kind of game that has no result and
     * is counted as a draw.
     */
    Set<Convention> conventions(int state) {
        Set<Convention> needed = EnumSet.noneOf(Convention.class);
        for (int sign : new int[] {1, -1}) {
            int worth = assured(state, sign);
            if (worth > -GameValue.WIN && sure[place(sign)].worth(state) < worth) {
                needed.add(Convention.ENDLESS_PLAY);
            } else if (worth > -GameValue.WIN
                    && new Attractor(graph, predecessors, sign, Goal.RESULTS_ONLY).worth(state) < worth) {
                needed.add(Convention.NO_RESULT);
            }
        }
        return needed;
    }
}
