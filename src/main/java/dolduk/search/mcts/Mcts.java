package dolduk.search.mcts;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.SplitMix;
import dolduk.search.Follower;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.StartingPoint;
import dolduk.search.Workers;
import dolduk.search.playout.Playout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo tree search that proves wins, draws and losses as it goes, and keeps its tree while the game moves on.
 *
 * <p>It works in rounds: one thread plans some trials, all threads play them, and one thread learns from them in order. Without
 * a time limit the size of a round depends on the tree alone, so the number of threads changes nothing but the speed.
 */
public final class Mcts implements AutoCloseable {
    /** The moves that were tried: the best first, and then by visits. There are none if none is legal. */
    public record Findings(List<Appraisal> moves, long iterations) {}

    /** A tree's limit. Two trees take no more than a quarter of the heap. */
    public static final long TREE_BYTES =
            Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 8);

    /** A round's trials learn nothing from each other, so it has only one for this many visits of the root. */
    private static final int VISITS_A_TRIAL = 32;

    private static final int LARGEST_ROUND = 256;

    /** With fewer, waking a thread costs more than it saves. */
    private static final int TRIALS_A_THREAD = 2;

    private final SearchControl control;
    private final int threads;
    private final Tree tree;
    private final SureWins sureWins = new SureWins();
    private final List<Follower> followers = new ArrayList<>();
    private final List<Trial> trials = new ArrayList<>();
    private final Workers workers = new Workers();

    /** Where the tree's root is; null if it is to be forgotten. */
    private @Nullable StartingPoint rootPlace;

    private long seed;
    private long planned;
    private int taken;

    public Mcts(SearchControl control, long treeBytes) {
        this.control = control;
        this.threads = control.threads();
        this.tree = new Tree(treeBytes);
    }

    /** A game that is longer than this is taken to be endless. */
    public static int longGame(Size size) {
        return Math.max(200, Playout.usualLimit(size));
    }

    /** Forgets all that it has learnt. What it finds from now on depends on this seed and on what it is asked. */
    public void reset(long newSeed) {
        seed = newSeed;
        planned = 0;
        rootPlace = null;
        sureWins.clear();
    }

    /** Roughly, the memory that the tree takes. */
    public long bytes() {
        return tree.bytes();
    }

    /**
     * Searches until the effort is spent, the outcome is proved or the control stops it. A lone legal move needs no search.
     *
     * @param side who is to play, perhaps out of turn
     * @throws SearchStopped if it is stopped before it knows the legal moves
     * @throws TurnFailed if a game that it tries has a run-time error
     */
    public Findings search(StartingPoint place, Colour side, Effort effort) {
        Deadline deadline = Deadline.after(effort.time());
        List<TrialRunner> runners = new ArrayList<>();
        runners.add(runner(0, place, side));
        Engine engine = followers.get(0).at(place);
        TreeNode kept = kept(place, side, engine);
        rootPlace = null;
        tree.setRoot(kept != null ? kept : runners.get(0).expandRoot());
        TreeNode root = tree.root();
        boolean forced = root.size() == 1 && root.codes[0] != TreeNode.PART;
        int done = 0;
        try {
            while (!forced && done < effort.iterations() && root.proof() == Proof.UNKNOWN && !deadline.hasPassed()) {
                int size = Math.min(effort.iterations() - done, roundSize(effort));
                int sharers = Math.max(1, Math.min(threads, size / TRIALS_A_THREAD));
                while (runners.size() < sharers) {
                    runners.add(runner(runners.size(), place, side));
                }
                done += round(size, runners.subList(0, sharers), deadline);
            }
            rootPlace = side == engine.side() && root.totalVisits <= Effort.MOST_ITERATIONS ? place : null;
        } catch (SearchStopped stopped) {
            // What it has learnt still gives a move.
        }
        return new Findings(Appraisals.of(root, engine), done);
    }

    private TrialRunner runner(int number, StartingPoint place, Colour side) {
        if (number == followers.size()) {
            followers.add(new Follower(control));
        }
        return new TrialRunner(
                followers.get(number).at(place), side, new Scorer(place.setup().komi()), sureWins, control);
    }

    /** The node that the tree already has for this place. */
    private @Nullable TreeNode kept(StartingPoint place, Colour side, Engine engine) {
        List<Move> since =
                rootPlace == null ? null : place.movesSince(rootPlace).orElse(null);
        if (since == null) {
            // Another program's codes would mean nothing.
            sureWins.clear();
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

    private int roundSize(Effort effort) {
        int most = effort.time() == null ? LARGEST_ROUND : threads == 1 ? 1 : 32 * threads;
        return Math.max(1, Math.min(most, tree.root().totalVisits / VISITS_A_TRIAL));
    }

    /** Gives the number of trials that were played. */
    private int round(int size, List<TrialRunner> runners, Deadline deadline) {
        for (int i = 0; i < size; i++) {
            if (i == trials.size()) {
                trials.add(new Trial());
            }
            trials.get(i).reset(new SplitMix(seed, planned++));
            tree.plan(trials.get(i));
        }
        taken = 0;
        if (runners.size() == 1) {
            playTrials(runners.get(0), size, deadline);
        } else {
            workers.run(runners.size(), worker -> playTrials(runners.get(worker), size, deadline));
        }
        int played = 0;
        RuntimeException failure = null;
        for (int i = 0; i < size; i++) {
            Trial trial = trials.get(i);
            failure = failure == null ? trial.failure : failure;
            if (trial.reward == Trial.UNPLAYED) {
                tree.cancel(trial);
            } else {
                tree.learn(trial);
                sureWins.learn(trial);
                played++;
            }
        }
        control.advance(played);
        if (failure != null) {
            throw failure;
        }
        tree.makeRoom();
        return played;
    }

    private void playTrials(TrialRunner runner, int size, Deadline deadline) {
        for (int next = take(); next < size && !deadline.hasPassed(); next = take()) {
            runner.play(trials.get(next), deadline);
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
