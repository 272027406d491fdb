package dolduk.search.mcts;

import dolduk.runtime.engine.Adviser;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.MoveCursor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * An expander creates the tree node for an engine's current state. It plays every legal move, so the node knows which
 * of them end the game.
 */
final class Expander {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Legal(int code, int[] parts, int proof, long lead, int urgency) {
        Legal with(Adviser.Priority priority) {
            int sign = priority == Adviser.Priority.URGENT ? 1 : priority == Adviser.Priority.POINTLESS ? -1 : 0;
            return new Legal(code, parts, proof, lead, sign);
        }
    }

    /**
     * If a state has more legal moves than this, its moves are chosen in stages, with one level of the tree for each
     * part of a move (such as its origin and its target).
     */
    private static final int MOST_WHOLE_MOVES = 100;

    private final Engine engine;
    private final Adviser adviser;
    private final Scorer scorer;
    private final Guide guide;

    Expander(Engine engine, Adviser adviser, Scorer scorer, Guide guide) {
        this.engine = engine;
        this.adviser = adviser;
        this.scorer = scorer;
        this.guide = guide;
    }

    /**
     * Returns the node for those of the cursor's moves whose codes are allowed.
     *
     * @throws RunError if the program fails on a move, or while it evaluates the position after the move
     */
    TreeNode expand(MoveCursor moves, boolean black, IntPredicate allowed) {
        List<Legal> legal = new ArrayList<>();
        int sign = black ? 1 : -1;
        try {
            while (moves.playNext()) {
                if (allowed.test(moves.code())) {
                    boolean goesOn = engine.isWaiting();
                    int proof = goesOn ? Proof.UNKNOWN : (scorer.reward(engine) - 1) * sign * Proof.WIN;
                    long lead = goesOn && guide == Guide.WORTH ? sign * adviser.blacksLead() : 0;
                    legal.add(new Legal(moves.code(), engine.parts(moves.code()), proof, lead, 0));
                }
            }
        } catch (Adviser.Failed failed) {
            throw failed.error();
        } finally {
            moves.close();
        }
        if (guide != Guide.RULES && !legal.isEmpty()) {
            int[] codes = new int[legal.size()];
            Arrays.setAll(codes, i -> legal.get(i).code);
            Adviser.Priority[] priorities = adviser.priorities(codes, black);
            for (int i = 0; i < codes.length; i++) {
                legal.set(i, legal.get(i).with(priorities[i]));
            }
        }
        return node(legal, 0, black);
    }

    /**
     * Builds the node that chooses among moves that have the same first {@code place} parts (such as the same origin).
     * It relies on the cursor's order, in which moves that share a part are adjacent.
     */
    private TreeNode node(List<Legal> moves, int place, boolean black) {
        boolean byPart = (moves.size() > MOST_WHOLE_MOVES && guide != Guide.WORTH) || place > 0;
        List<List<Legal>> groups = new ArrayList<>();
        for (int from = 0, to = 1; from < moves.size(); from = to++) {
            while (byPart && to < moves.size() && moves.get(to).parts[place] == moves.get(from).parts[place]) {
                to++;
            }
            groups.add(moves.subList(from, to));
        }
        TreeNode node = new TreeNode(black, groups.size());
        node.leads = guide == Guide.WORTH ? new Leads(node) : null;
        for (int edge = 0; edge < groups.size(); edge++) {
            List<Legal> group = groups.get(edge);
            Legal first = group.get(0);
            node.keys[edge] =
                    (char) (byPart ? MoveKeys.ofPart(first.parts, place, black) : MoveKeys.ofMove(first.parts, black));
            if (group.size() == 1) {
                node.codes[edge] = first.code;
                node.setProof(edge, first.proof);
                node.urgency[edge] = (byte) first.urgency;
                if (node.leads != null) {
                    node.leads.set(edge, first.lead);
                }
            } else {
                TreeNode child = node(group, place + 1, black);
                node.codes[edge] = TreeNode.PART;
                node.children[edge] = child;
                node.urgency[edge] =
                        (byte) group.stream().mapToInt(Legal::urgency).max().orElse(0);
                node.setProof(edge, child.proof());
            }
        }
        return node;
    }
}
