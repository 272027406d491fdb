package dolduk.search.mcts;

/**
 * Holds, for each edge of a node, how far the side that chooses would lead in worth after it. A lead starts as the
 * program's own figure for the state after the move, and becomes the minimax value of the subtree as that grows.
 */
final class Leads {
    /** This lead stands for a proved win, and no other lead is as large. */
    private static final int WON = 1_000_000;

    /** An edge is tried again while its lead is within about this much of the best, less as its visits grow. */
    private static final double EXPLORATION = 100;

    /** An edge's lead is trusted this much less if it has had no visit, and less so as its visits grow. */
    private static final double DOUBT = 200;

    /** An urgent edge's lead is raised by this much while it has had no visit, and a pointless one's is lowered. */
    private static final double BIAS = 200;

    /** A side that leads by this much is expected to score ten times as many points as the other. */
    private static final double TENFOLD = 400;

    private final TreeNode node;
    private final int[] leads;

    /** This counts the simulations through each edge that have been planned and have not been learned from. */
    private final short[] pending;

    Leads(TreeNode node) {
        this.node = node;
        this.leads = new int[node.size()];
        this.pending = new short[node.size()];
    }

    /** Returns the share of the points that a side with this lead can expect. */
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

    /** Returns how much the edge deserves the next simulation. One that is under way steers the next elsewhere. */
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
