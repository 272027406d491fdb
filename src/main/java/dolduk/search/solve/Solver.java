package dolduk.search.solve;

import dolduk.board.Move;
import dolduk.runtime.engine.Ending;
import dolduk.search.BreadthFirst;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.StateTable;
import dolduk.search.Walker;
import dolduk.search.solve.Solution.Convention;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The solver proves the result of best play. It tries alpha-beta first, and turns to retrograde analysis when play
 * cycles and no short proof is found. It reuses its proofs for later questions. It is not thread-safe.
 */
public final class Solver {
    private final StartingPoint start;
    private final SearchControl control;
    private final GameValue values;
    private final BoundTable table;
    private final Walker walker;
    private final AlphaBeta alphaBeta;

    /** This is the latest retrograde analysis. The moves in {@code analysedFrom} lead to its state 0. */
    private @Nullable Retrograde analysis;

    private int[] analysedFrom = {};

    /** This is what the solver has proved about the starting point so far. */
    private Solution known;

    public Solver(StartingPoint start, SearchControl control) {
        this.start = start;
        this.control = control;
        this.values = new GameValue(start.setup().komi());
        this.table = new BoundTable(control);
        this.walker = Walker.factory(List.of(start), control).get();
        this.alphaBeta = new AlphaBeta(walker, values, table);
        this.known = new Solution(bounds(-GameValue.WIN, -GameValue.WIN), List.of(), false, Map.of(), Set.of());
    }

    /**
     * Solves the starting point. After a throw, only {@link #known} may be asked.
     *
     * @param allMoves whether to solve each legal move too
     * @throws SearchStopped if it is cut short
     * @throws TurnFailed if the proof meets a run-time error
     */
    public Solution solve(boolean allMoves) {
        return control.run(() -> {
            walker.goTo(new int[0]);
            Map<Integer, Node> children = allMoves ? children() : Map.of();
            Node root = here();
            try {
                prove(root, allMoves);
                known = withLine(solution(root, children));
                for (Node child : children.values()) {
                    if (!provesByAlphaBeta(child)) {
                        analyse(root.path, true);
                    }
                }
            } finally {
                known = solution(root, children);
            }
            return known;
        });
    }

    /** Returns all that {@link #solve} had proved when it returned or threw. */
    public Solution known() {
        return known;
    }

    /**
     * Returns a best move after those moves from the starting point, or empty if none is legal. A side that always
     * plays this move wins every game that it can force.
     *
     * @throws SearchStopped if the search is stopped
     * @throws TurnFailed if the program has a run-time error on a move that the proof needs
     */
    public Optional<Move> bestMove(List<Move> played) {
        return control.run(() -> {
            walker.goTo(walker.codes(played));
            Node place = here();
            prove(place, false);
            int code = place.bestMove();
            return code == BoundTable.NO_MOVE
                    ? Optional.empty()
                    : Optional.of(walker.engine().move(code));
        });
    }

    /**
     * A node is the state where the walker was when it was created. It combines what alpha-beta and retrograde analysis
     * know of that state, and stays valid when the walker moves on.
     */
    private final class Node {
        final int[] path = walker.path();
        final @Nullable Ending ending = walker.engine().ending();
        final int state = ending == null ? table.findOrAdd(walker.key()) : StateTable.ABSENT;

        /** Returns this state's number in the retrograde analysis, or {@link StateTable#ABSENT}. */
        int analysed() {
            int from = analysedFrom.length;
            int node = analysis != null && from <= path.length && Arrays.equals(path, 0, from, analysedFrom, 0, from)
                    ? 0
                    : StateTable.ABSENT;
            for (int i = from; analysis != null && node != StateTable.ABSENT && i < path.length; i++) {
                node = analysis.children(node).getOrDefault(path[i], StateTable.ABSENT);
            }
            return node;
        }

        /** Returns the retrograde analysis if it has this state's exact value, and otherwise null. */
        @Nullable
        Retrograde solvedBy() {
            int node = analysed();
            return analysis != null && node != StateTable.ABSENT && analysis.isExact(node) ? analysis : null;
        }

        boolean isExact() {
            return ending != null || solvedBy() != null || table.isExact(state);
        }

        int assured(int sign) {
            if (ending != null) {
                return sign * values.of(ending);
            }
            int node = analysed();
            return Math.max(
                    table.assured(state, sign),
                    analysis == null || node == StateTable.ABSENT ? -GameValue.WIN : analysis.assured(node, sign));
        }

        int bestMove() {
            Retrograde solved = solvedBy();
            return ending != null
                    ? BoundTable.NO_MOVE
                    : solved != null ? solved.bestMove(analysed()) : table.move(state);
        }

        Set<Convention> conventions() {
            Retrograde solved = solvedBy();
            if (solved != null) {
                return solved.conventions(analysed());
            }
            boolean noResult = ending != null
                    ? ending.kind() == Ending.Kind.NO_RESULT
                    : table.needsNoResult(state, 1) || table.needsNoResult(state, -1);
            return noResult ? Set.of(Convention.NO_RESULT) : Set.of();
        }
    }

    private Node here() {
        return new Node();
    }

    private Map<Integer, Node> children() {
        Map<Integer, Node> children = new LinkedHashMap<>();
        for (Walker.Branches branches = walker.branches(); branches.playNext(); ) {
            children.put(branches.code(), here());
        }
        return children;
    }

    /**
     * Proves the node's value. If that needs retrograde analysis, {@code withChildren} makes it solve each move too.
     */
    private void prove(Node place, boolean withChildren) {
        if (!provesByAlphaBeta(place)) {
            analyse(place.path, withChildren);
        }
    }

    private boolean provesByAlphaBeta(Node place) {
        if (place.isExact()) {
            return true;
        }
        walker.goTo(place.path);
        return alphaBeta.solve();
    }

    /** Runs retrograde analysis from the end of the path, on a graph that grows until it is enough for a proof. */
    private void analyse(int[] path, boolean withChildren) {
        StartingPoint from = start.then(walker.moves(path));
        GameGraph graph = new GameGraph(control, grown -> {
            Retrograde partial = new Retrograde(grown, control);
            analysis = partial;
            analysedFrom = path;
            return partial.isExact(0)
                    && (!withChildren || partial.children(0).values().stream().allMatch(partial::isExact));
        });
        BreadthFirst search = new BreadthFirst(
                Walker.labelled(from, control, engine -> GameGraph.label(engine, values)), control, graph);
        search.run(Long.MAX_VALUE);
        if (search.isComplete()) {
            graph.complete();
            analysis = new Retrograde(graph, control);
            analysedFrom = path;
        }
    }

    /** Returns what is proved so far of the root and its children, with the line of best play that is already known. */
    private Solution solution(Node root, Map<Integer, Node> children) {
        Map<Move, Bounds> moves = new LinkedHashMap<>();
        children.forEach(
                (code, child) -> moves.put(walker.engine().move(code), bounds(child.assured(1), child.assured(-1))));
        Set<Convention> conventions = EnumSet.noneOf(Convention.class);
        conventions.addAll(root.isExact() ? root.conventions() : Set.of());
        return new Solution(
                bounds(root.assured(1), root.assured(-1)), known.line(), known.lineIsEndless(), moves, conventions);
    }

    private Solution withLine(Solution solution) {
        walker.goTo(new int[0]);
        Set<Integer> seen = new HashSet<>();
        boolean endless = false;
        for (Node place = here(); !endless; place = here()) {
            endless = !seen.add(place.state);
            prove(place, false);
            int move = endless ? BoundTable.NO_MOVE : place.bestMove();
            if (move == BoundTable.NO_MOVE) {
                break;
            }
            walker.goTo(place.path);
            walker.replay(move);
        }
        return new Solution(
                solution.bounds(), walker.moves(walker.path()), endless, solution.moves(), solution.conventions());
    }

    private Bounds bounds(int assuredToBlack, int assuredToWhite) {
        return new Bounds(values.result(assuredToBlack), values.result(-assuredToWhite));
    }
}
