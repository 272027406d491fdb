package dolduk.search.mcts;

import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.SplitMix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** This class reads the statistics of the root's moves from a search tree. */
final class RootMoves {
    private static final int NONE = -1;

    private RootMoves() {}

    /** Returns the best move, followed by the other visited moves with the most visited first. */
    static List<MoveStats> of(TreeNode root, Engine engine, SplitMix random) {
        List<MoveStats> moves = new ArrayList<>();
        if (root.size() > 0) {
            // Leads are often equal. Ties in reading order would send one colour's pieces forward and the other's back.
            add(root, root.best(root.leads == null ? 0 : random.below(root.size())), engine, moves);
            moves.subList(1, moves.size())
                    .sort(Comparator.comparingInt(MoveStats::visits).reversed());
        }
        return moves;
    }

    /** Adds the node's visited moves to the list. The best edge, unless it is NONE, goes first, visited or not. */
    private static void add(TreeNode node, int best, Engine engine, List<MoveStats> moves) {
        if (best != NONE) {
            add(node, best, true, engine, moves);
        }
        for (int edge = 0; edge < node.size(); edge++) {
            if (edge != best && node.visits[edge] > 0) {
                add(node, edge, false, engine, moves);
            }
        }
    }

    private static void add(TreeNode node, int edge, boolean isBest, Engine engine, List<MoveStats> moves) {
        if (node.codes[edge] == TreeNode.PART) {
            TreeNode child = Objects.requireNonNull(node.children[edge]);
            add(child, isBest ? child.best(0) : NONE, engine, moves);
            return;
        }
        int proof = node.proofs[edge];
        MoveStats.Outlook outlook = proof == Proof.UNKNOWN
                ? MoveStats.Outlook.OPEN
                : proof == Proof.DRAW
                        ? MoveStats.Outlook.DRAW
                        : Proof.isWin(proof) ? MoveStats.Outlook.WIN : MoveStats.Outlook.LOSS;
        moves.add(new MoveStats(engine.move(node.codes[edge]), node.visits[edge], node.mean(edge), outlook));
    }
}
