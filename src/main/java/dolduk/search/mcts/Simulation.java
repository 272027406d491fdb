package dolduk.search.mcts;

import dolduk.runtime.engine.SplitMix;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A simulation is one iteration of the search. The tree chooses its path, any thread plays it, and the tree then
 * records its result.
 */
final class Simulation {
    static final int UNPLAYED = -1;

    /** These nodes, with the edge chosen at each in {@code edges}, form the path down the tree. */
    final List<TreeNode> nodes = new ArrayList<>();

    final IntList edges = new IntList();

    /** These are the codes of all moves from the root: first the path down the tree, and then the playout. */
    final IntList codes = new IntList();

    /** These are the {@link MoveKeys} of the moves in {@code codes} that have been played so far. */
    final IntList keys = new IntList();

    /**
     * These are the keys of the playout's moves and of their parts (single points or words), for the RAVE ("all moves
     * as first") statistics in {@link TreeNode}.
     */
    final IntList raveKeys = new IntList();

    SplitMix random = new SplitMix(0, 0);

    /** This says whether to create a node, {@code grown}, for the state at the end of the path. */
    boolean expands;

    @Nullable
    TreeNode grown;

    /** This is Black's reward as {@link Scorer} gives it, or {@link #UNPLAYED}. */
    int reward;

    /** The simulation uses up this many of the search's iterations. */
    int iterations;

    /** This says whether the last move ended the game. */
    boolean ended;

    /**
     * This is the exception that cut the simulation short, if any. It reports a run-time error, or that the search was
     * stopped.
     */
    @Nullable
    RuntimeException failure;

    void reset(SplitMix numbers) {
        iterations = 1;
        nodes.clear();
        edges.clear();
        codes.clear();
        keys.clear();
        raveKeys.clear();
        random = numbers;
        expands = false;
        ended = false;
        grown = null;
        reward = UNPLAYED;
        failure = null;
    }
}
