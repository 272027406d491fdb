package dolduk.search.mcts;

/**
 * Holds the <em>lead</em> of each edge (candidate move) of a search node: how far ahead the choosing side would be
 * after that move. A lead starts as the program's own evaluation of the position after the move, which its
 * {@code advise worth} lines compute from such things as material. As the subtree grows, the lead becomes the subtree's
 * minimax value.
 */
final class Leads {
    /** This lead stands for a proved win, and no other lead is as large. */
    private static final int WON = 1_000_000;

    /**
     * This scales the exploration bonus that is added to an edge's lead. The bonus shrinks as the edge gets more
     * visits.
     */
    private static final double EXPLORATION = 100;

    /**
     * When the move to play is chosen, this is subtracted from the lead of an edge with one visit. The penalty shrinks
     * as the edge gets more visits.
     */
    private static final double DOUBT = 200;

    /**
     * An unvisited edge gets this bonus if the program advises that its move is urgent, and this penalty if it advises
     * that the move is pointless.
     */
    private static final double BIAS = 200;

    /** A side that leads by this much is taken to have odds of ten to one of winning, as with Elo ratings. */
    private static final double TENFOLD = 400;

    private final TreeNode node;
    private final int[] leads;

    /**
     * For each edge, this counts the simulations that have been sent through it but whose results are not yet recorded.
     */
    private final short[] pending;

    Leads(TreeNode node) {
        this.node = node;
        this.leads = new int[node.size()];
        this.pending = new short[node.size()];
    }

    /** Returns the expected result for a side with this lead, from 0 for a sure loss to 1 for a sure win. */
    static double share(int lead) {
        return 1 / (1 + StrictMath.exp(-lead / TENFOLD * StrictMath.log(10)));
    }

    void set(int edge, long lead) {
        leads[edge] = (int) Math.max(1 - WON, Math.min(WON - 1, lead));
    }

    int of(int edge) {
        int proof = node.proofs[edge];
        return proof == Proof.UNKNOWN ? leads[edge] : WON * Integer.signum(proof);
    }

    /** Gives the edge the lead of its child's best edge, if it has a child. */
    void backUp(int edge) {
        TreeNode child = node.children[edge];
        if (child != null && child.leads != null) {
            int best = child.size() == 0 ? 0 : child.leads.of(child.leads.best());
            set(edge, child.black == node.black ? best : -best);
        }
    }

    /** Returns the edge with the greatest lead. The node must have one. */
    int best() {
        int best = 0;
        for (int edge = 1; edge < leads.length; edge++) {
            best = of(edge) > of(best) ? edge : best;
        }
        return best;
    }

    void addPending(int edge, int simulations) {
        pending[edge] = (short) (pending[edge] + simulations);
    }

    /**
     * Returns how much the edge deserves the next simulation. Each pending simulation through the edge lowers the
     * value, so that parallel simulations spread over different edges.
     */
    double promise(int edge, double logOfVisits) {
        double visits = node.visits[edge] + 1;
        double crowding = node.children[edge] == null ? WON : EXPLORATION / visits;
        return leads[edge]
                + EXPLORATION * Math.sqrt(logOfVisits / visits)
                + BIAS * node.urgency[edge] / visits
                - crowding * pending[edge];
    }

    /** Returns a cautious estimate of the edge's lead, by which the move to play is chosen. */
    double secure(int edge) {
        return node.visits[edge] == 0 ? of(edge) - 2.0 * WON : of(edge) - DOUBT / Math.sqrt(node.visits[edge]);
    }
}
