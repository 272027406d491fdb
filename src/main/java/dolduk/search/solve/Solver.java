package dolduk.search.solve;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.game.Result;
import dolduk.runtime.engine.Ending;
import dolduk.search.BreadthFirst;
import dolduk.search.Outcome;
import dolduk.search.Puzzle;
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
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The solver proves the result of best play. It tries alpha-beta first, and turns to retrograde analysis when play
 * cycles and no short proof is found. It reuses its proofs for later questions. It is not thread-safe.
 */
public final class Solver {
    public static final Solution NOTHING_KNOWN = new Solution(Bounds.UNKNOWN, List.of(), false, Map.of(), Set.of());

    /** A line is best play by both sides. An endless one stops where it first repeats a state. */
    private record Line(List<Move> moves, boolean isEndless) {}

    private final StartingPoint start;
    private final Puzzle puzzle;
    private final SearchControl control;
    private final GameValue values;
    private final BoundTable table;
    private final Walker walker;
    private final AlphaBeta alphaBeta;

    /** This is the latest retrograde analysis. The moves in {@code analysedFrom} lead to its state 0. */
    private @Nullable Retrograde analysis;

    private int[] analysedFrom = {};

    public Solver(StartingPoint start, SearchControl control) {
        this(start, Puzzle.WHOLE_GAME, control);
    }

    private Solver(StartingPoint start, Puzzle puzzle, SearchControl control) {
        this.start = start;
        this.puzzle = puzzle;
        this.control = control;
        this.values = new GameValue(start.setup().komi());
        this.table = new BoundTable(control);
        this.walker = Walker.solving(start, puzzle, control, null).get();
        this.alphaBeta = new AlphaBeta(walker, values, table);
    }

    /**
     * Proves the result of best play. The partial answer of a stopped search has the bounds proved so far.
     *
     * @param allMoves whether to solve each legal move too
     */
    public static Outcome<Solution> solve(StartingPoint start, boolean allMoves, SearchControl control) {
        return solve(start, Puzzle.WHOLE_GAME, allMoves, control);
    }

    /** Solves a puzzle. If it has a goal, the result is a win for the goal's side or else a win for the other. */
    public static Outcome<Solution> solve(StartingPoint start, Puzzle puzzle, boolean allMoves, SearchControl control) {
        AtomicReference<Solution> known = new AtomicReference<>(NOTHING_KNOWN);
        return control.run(
                () -> new Solver(puzzle.observing(start, control), puzzle, control).solve(allMoves, known), known::get);
    }

    /** Solves the starting point, and leaves what it has proved in {@code known} even if it throws. */
    private Solution solve(boolean allMoves, AtomicReference<Solution> known) {
        Map<Integer, Node> children = allMoves ? children() : Map.of();
        Node root = new Node();
        Line line = new Line(List.of(), false);
        try {
            prove(root, allMoves);
            line = bestLine();
            for (Node child : children.values()) {
                if (!provesByAlphaBeta(child)) {
                    analyse(root.path, true);
                }
            }
        } finally {
            known.set(solution(root, children, line));
        }
        return Objects.requireNonNull(known.get());
    }

    /**
     * Returns the exact result of best play after those moves from the starting point. Its lower and upper bounds are
     * equal.
     *
     * @throws SearchStopped if the search is stopped
     * @throws TurnFailed if the program has a run-time error on a move that the proof needs
     */
    public Bounds value(List<Move> played) {
        return bounds(proved(played));
    }

    /**
     * Returns a best move after those moves from the starting point, or empty if none is legal. A side that always
     * plays this move wins every game that it can force.
     *
     * @throws SearchStopped if the search is stopped
     * @throws TurnFailed if the program has a run-time error on a move that the proof needs
     */
    public Optional<Move> bestMove(List<Move> played) {
        int code = proved(played).bestMove();
        return code == BoundTable.NO_MOVE
                ? Optional.empty()
                : Optional.of(walker.engine().move(code));
    }

    private Node proved(List<Move> played) {
        walker.goTo(walker.codes(played));
        Node node = new Node();
        prove(node, false);
        return node;
    }

    /**
     * A node is the state where the walker was when it was created. It combines what alpha-beta and retrograde analysis
     * know of that state, and stays valid when the walker moves on.
     */
    private final class Node {
        final int[] path = walker.path();
        final @Nullable Ending ending = walker.ending();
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
                    ? ending.isUndecided()
                    : table.needsNoResult(state, 1) || table.needsNoResult(state, -1);
            return noResult ? Set.of(Convention.NO_RESULT) : Set.of();
        }
    }

    private Map<Integer, Node> children() {
        Map<Integer, Node> children = new LinkedHashMap<>();
        for (Walker.Branches branches = walker.branches(); branches.playNext(); ) {
            children.put(branches.code(), new Node());
        }
        return children;
    }

    /**
     * Proves the node's value. If that needs retrograde analysis, {@code withChildren} makes it solve each move too.
     */
    private void prove(Node node, boolean withChildren) {
        if (!provesByAlphaBeta(node)) {
            analyse(node.path, withChildren);
        }
    }

    private boolean provesByAlphaBeta(Node node) {
        if (node.isExact()) {
            return true;
        }
        walker.goTo(node.path);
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
                Walker.solving(from, puzzle, control, each -> GameGraph.label(each, values)), control, graph);
        search.run(Long.MAX_VALUE);
        if (search.isComplete()) {
            graph.complete();
            analysis = new Retrograde(graph, control);
            analysedFrom = path;
        }
    }

    private Solution solution(Node root, Map<Integer, Node> children, Line line) {
        Map<Move, Bounds> moves = new LinkedHashMap<>();
        children.forEach((code, child) -> moves.put(walker.engine().move(code), bounds(child)));
        Set<Convention> conventions = EnumSet.noneOf(Convention.class);
        conventions.addAll(root.isExact() ? root.conventions() : Set.of());
        return new Solution(bounds(root), line.moves, line.isEndless, moves, conventions);
    }

    private Line bestLine() {
        walker.goTo(new int[0]);
        Set<Integer> seen = new HashSet<>();
        boolean endless = false;
        for (Node node = new Node(); !endless; node = new Node()) {
            endless = !seen.add(node.state);
            prove(node, false);
            int move = endless ? BoundTable.NO_MOVE : node.bestMove();
            if (move == BoundTable.NO_MOVE) {
                break;
            }
            walker.goTo(node.path);
            walker.replay(move);
        }
        return new Line(walker.moves(walker.path()), endless);
    }

    private Bounds bounds(Node node) {
        return new Bounds(result(node.assured(1)), result(-node.assured(-1)));
    }

    /**
     * Converts a value to a result. In a puzzle with a goal, a draw means that play is endless or runs out of legal
     * moves, so the goal has not been reached.
     */
    private Result result(int value) {
        Colour seeker = puzzle.seeker();
        return seeker != null && value == GameValue.DRAW ? new Result(seeker.opposite(), null) : values.result(value);
    }
}
