package dolduk.search.mcts;

import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.MoveCursor;
import java.util.ArrayList;
import java.util.List;

/**
 * An expander creates the tree node for an engine's current state. It plays every legal move, so the node knows which
 * of them end the game.
 */
final class Expander {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Legal(int code, int[] parts, int proof) {}

    /** A state with more legal moves than this gets a tree level for each part of a move, such as origin and target. */
    private static final int MOST_WHOLE_MOVES = 100;

    private final Scorer scorer;

    Expander(Scorer scorer) {
        this.scorer = scorer;
    }

    /** Returns the node for the cursor's moves, or throws {@link RunError} if the program fails on one. */
    TreeNode expand(Engine engine, MoveCursor moves, boolean black) {
        List<Legal> legal = new ArrayList<>();
        while (moves.playNext()) {
            int proof =
                    engine.isWaiting() ? Proof.UNKNOWN : (scorer.reward(engine) - 1) * (black ? Proof.WIN : -Proof.WIN);
            legal.add(new Legal(moves.code(), engine.parts(moves.code()), proof));
        }
        return node(legal, 0, black);
    }

    /**
     * Builds the node that chooses among moves whose parts before index {@code place} are the same. It relies on the
     * cursor's order, in which moves that share a part are adjacent.
     */
    private TreeNode node(List<Legal> moves, int place, boolean black) {
        boolean byPart = moves.size() > MOST_WHOLE_MOVES || place > 0;
        List<List<Legal>> groups = new ArrayList<>();
        for (int from = 0, to = 1; from < moves.size(); from = to++) {
            while (byPart && to < moves.size() && moves.get(to).parts[place] == moves.get(from).parts[place]) {
                to++;
            }
            groups.add(moves.subList(from, to));
        }
        TreeNode node = new TreeNode(black, groups.size());
        for (int edge = 0; edge < groups.size(); edge++) {
            List<Legal> group = groups.get(edge);
            Legal first = group.get(0);
            node.keys[edge] =
                    (char) (byPart ? MoveKeys.ofPart(first.parts, place, black) : MoveKeys.ofMove(first.parts, black));
            if (group.size() == 1) {
                node.codes[edge] = first.code;
                node.setProof(edge, first.proof);
            } else {
                TreeNode child = node(group, place + 1, black);
                node.codes[edge] = TreeNode.PART;
                node.children[edge] = child;
                node.setProof(edge, child.proof());
            }
        }
        return node;
    }
}
