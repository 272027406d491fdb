package dolduk.search.mcts;

import dolduk.runtime.engine.SplitMix;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One iteration. The tree plans it, any thread may play it, and then the tree learns from it. */
final class Trial {
    static final int UNPLAYED = -1;

    /** The way down the tree. */
    final List<TreeNode> nodes = new ArrayList<>();

    final Ints edges = new Ints();

    /** The whole game from the root: first the moves of the way down, and then those of the playout. */
    final Ints codes = new Ints();

    /** The key of each of those moves that has been played. */
    final Ints keys = new Ints();

    /** The keys of the playout's moves, and of their parts. */
    final Ints laterKeys = new Ints();

    SplitMix random = new SplitMix(0, 0);

    /** Whether the state at the end of the way is to have a node. */
    boolean expands;

    @Nullable
    TreeNode grown;

    /** Black's, as {@link Scorer} gives it. */
    int reward;

    /** Whether its last move ended the game. */
    boolean ended;

    /** Why it could not be played. */
    @Nullable
    RuntimeException failure;

    void reset(SplitMix numbers) {
        nodes.clear();
        edges.clear();
        codes.clear();
        keys.clear();
        laterKeys.clear();
        random = numbers;
        expands = false;
        ended = false;
        grown = null;
        reward = UNPLAYED;
        failure = null;
    }
}
