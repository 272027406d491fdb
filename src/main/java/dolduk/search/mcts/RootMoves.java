package dolduk.search.mcts;

import dolduk.runtime.engine.Engine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** This class reads the statistics of the root's moves from a search tree. */
final class RootMoves {
    private RootMoves() {}

    /** Returns the best move, followed by the other visited moves with the most visited first. */
    static List<MoveStats> of(TreeNode root, Engine engine) {
        List<MoveStats> moves = new ArrayList<>();
        if (root.size() > 0) {
            add(root, true, engine, moves);
            moves.subList(1, moves.size())
                    .sort(Comparator.comparingInt(MoveStats::visits).reversed());
        }
        return moves;
    }

    /** Adds the node's visited moves to the list. If {@code withBest}, its best move goes first, visited or not. */
    private static void add(TreeNode node, boolean withBest, Engine engine, List<MoveStats> moves) {
        int best = withBest ? node.best() : -1;
        if (withBest) {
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
            add(Objects.requireNonNull(node.children[edge]), isBest, engine, moves);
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
