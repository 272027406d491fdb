package dolduk.search.mcts;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.LongMoveTable;
import dolduk.runtime.engine.SplitMix;
import dolduk.search.EngineTracker;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.StartingPoint;
import dolduk.search.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A Monte Carlo tree search that also proves wins, draws and losses, and reuses its tree as the game moves on.
 *
 * <p>It works in rounds: one thread plans some simulations, all threads play them, and one thread learns from them in
 * order. Without a time limit the size of a round depends only on the tree, so the number of threads changes nothing
 * but the speed.
 */
public final class Mcts implements AutoCloseable {
    /**
     * The findings list the moves that were tried: the best first, and then the rest with the most visited first. The
     * list is empty if no move is legal.
     */
    public record Findings(List<MoveStats> moves, long iterations) {}

    /** A tree may take this many bytes, so that two players' trees fit in a quarter of the heap. */
    public static final long TREE_BYTES =
            Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 8);

    /**
     * A round has one simulation for every this many visits that the root has had. Rounds are kept small because the
     * simulations in one round cannot learn from each other.
     */
    private static final int VISITS_PER_SIMULATION = 32;

    private static final int LARGEST_ROUND = 256;

    /** A thread joins a round only if it gets this many simulations; for fewer, waking it costs more than it saves. */
    private static final int SIMULATIONS_PER_THREAD = 2;

    private final SearchControl control;
    private final boolean takesAdvice;
    private final int threads;
    private final Tree tree;
    private final DecisiveMoves decisiveMoves = new DecisiveMoves();
    private final List<EngineTracker> trackers = new ArrayList<>();
    private final List<Simulation> simulations = new ArrayList<>();
    private final Workers workers = new Workers();

    /** This is the point of the game that the tree's root stands for, or null if the tree must not be reused. */
    private @Nullable StartingPoint rootPlace;

    /** The codes in the tree refer to this table, so it is replaced whenever the tree is forgotten. */
    private LongMoveTable longMoves = new LongMoveTable();

    private long seed;
    private long planned;
    private int taken;

    /** @param takesAdvice whether the search follows the program's {@code advise} lines */
    public Mcts(SearchControl control, long treeBytes, boolean takesAdvice) {
        this.takesAdvice = takesAdvice;
        this.control = control;
        this.threads = control.threads();
        this.tree = new Tree(treeBytes);
    }

    /** Returns the number of moves after which a playout of the search counts as a draw. */
    public static int longGame(Size size) {
        return Math.max(200, 5 * size.points());
    }

    /** Discards the tree. From now on the results depend only on this seed and on the searches that are requested. */
    public void reset(long newSeed) {
        seed = newSeed;
        planned = 0;
        rootPlace = null;
        decisiveMoves.clear();
    }

    /** Returns roughly how many bytes the tree takes. */
    public long bytes() {
        return tree.bytes();
    }

    /**
     * Searches until the budget is spent, the result is proved or the control stops it. If only one move is legal, it
     * returns that at once.
     *
     * @param side the side to play, which may be out of turn
     * @throws SearchStopped if it is stopped before it knows the legal moves
     * @throws TurnFailed if the program has a run-time error in a simulated game
     */
    public Findings search(StartingPoint place, Colour side, Budget budget) {
        return search(place, side, budget, null);
    }

    /** Searches only the side's moves that {@code allowed} accepts, or all of its moves if {@code allowed} is null. */
    public Findings search(StartingPoint place, Colour side, Budget budget, @Nullable Predicate<Move> allowed) {
        Deadline deadline = Deadline.after(budget.time());
        List<Simulator> simulators = new ArrayList<>();
        simulators.add(simulator(0, place, side));
        Engine engine = trackers.get(0).at(place);
        rootPlace = allowed == null ? rootPlace : null;
        TreeNode kept = kept(place, side, engine);
        rootPlace = null;
        IntPredicate codes = code -> allowed == null || allowed.test(engine.move(code));
        tree.setRoot(kept != null ? kept : simulators.get(0).expandRoot(codes), guide(place));
        TreeNode root = tree.root();
        boolean forced = allowed == null && root.size() == 1 && root.codes[0] != TreeNode.PART;
        int done = 0;
        try {
            while (!forced && done < budget.iterations() && root.proof() == Proof.UNKNOWN && !deadline.hasPassed()) {
                int size = Math.min(budget.iterations() - done, roundSize(budget));
                int sharers = Math.max(1, Math.min(threads, size / SIMULATIONS_PER_THREAD));
                while (simulators.size() < sharers) {
                    simulators.add(simulator(simulators.size(), place, side));
                }
                done += round(size, simulators.subList(0, sharers), deadline);
            }
            boolean isWhole = allowed == null && side == engine.side();
            rootPlace = isWhole && root.totalVisits <= Budget.MOST_ITERATIONS ? place : null;
        } catch (SearchStopped stopped) {
            // The tree built so far still gives a move.
        }
        return new Findings(
                RootMoves.of(root, engine, new SplitMix(seed, planned)), Math.min(done, budget.iterations()));
    }

    /**
     * Returns how a search from this starting point estimates positions: by playouts, or by the program's evaluation
     * function.
     */
    public Guide guide(StartingPoint place) {
        return takesAdvice ? Guide.of(place.program()) : Guide.RULES;
    }

    private Simulator simulator(int number, StartingPoint place, Colour side) {
        if (number == trackers.size()) {
            trackers.add(new EngineTracker(control));
        }
        Engine engine = trackers.get(number).at(place);
        engine.useLongMoveTable(longMoves);
        return new Simulator(engine, side, new Scorer(place.setup().komi()), guide(place), decisiveMoves, control);
    }

    /** Returns the existing tree's node for this point of the game, or null if it has none. */
    private @Nullable TreeNode kept(StartingPoint place, Colour side, Engine engine) {
        List<Move> since =
                rootPlace == null ? null : place.movesSince(rootPlace).orElse(null);
        if (since == null) {
            // The game may now run under another program, for which the stored move codes mean nothing.
            decisiveMoves.clear();
            longMoves = new LongMoveTable();
            engine.useLongMoveTable(longMoves);
            return null;
        }
        TreeNode node = tree.root();
        for (int i = 0; node != null && i < since.size(); i++) {
            Move move = since.get(i);
            boolean inTurn = move.colour() == null || (move.colour() == Colour.BLACK) == node.black;
            node = inTurn ? Tree.after(node, engine.code(move)) : null;
        }
        return node != null && node.black == (side == Colour.BLACK) ? node : null;
    }

    private int roundSize(Budget budget) {
        int most = budget.time() == null ? LARGEST_ROUND : threads == 1 ? 1 : 32 * threads;
        return Math.max(1, Math.min(most, tree.root().totalVisits / VISITS_PER_SIMULATION));
    }

    /** Runs one round, and returns how many iterations its finished simulations count as. */
    private int round(int size, List<Simulator> simulators, Deadline deadline) {
        for (int i = 0; i < size; i++) {
            if (i == simulations.size()) {
                simulations.add(new Simulation());
            }
            simulations.get(i).reset(new SplitMix(seed, planned++));
            tree.plan(simulations.get(i));
        }
        taken = 0;
        if (simulators.size() == 1) {
            simulate(simulators.get(0), size, deadline);
        } else {
            workers.run(simulators.size(), worker -> simulate(simulators.get(worker), size, deadline));
        }
        int played = 0;
        RuntimeException failure = null;
        for (int i = 0; i < size; i++) {
            Simulation simulation = simulations.get(i);
            failure = failure == null ? simulation.failure : failure;
            if (simulation.reward == Simulation.UNPLAYED) {
                tree.cancel(simulation);
            } else {
                tree.learn(simulation);
                decisiveMoves.learn(simulation);
                played += simulation.iterations;
            }
        }
        control.advance(played);
        if (failure != null) {
            throw failure;
        }
        tree.makeRoom();
        return played;
    }

    private void simulate(Simulator simulator, int size, Deadline deadline) {
        for (int next = take(); next < size && !deadline.hasPassed(); next = take()) {
            simulator.play(simulations.get(next), deadline);
        }
    }

    private synchronized int take() {
        return taken++;
    }

    @Override
    public void close() {
        workers.close();
    }
}
