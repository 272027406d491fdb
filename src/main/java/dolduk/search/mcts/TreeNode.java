package dolduk.search.mcts;

import org.jspecify.annotations.Nullable;

/**
 * A node is a choice for one side, with statistics for each option, or edge. An edge is either a whole move, or one
 * part that several moves share (such as their starting point), in which case its child chooses among those moves. The
 * arrays are indexed by edge. Rewards are in half points, for the side that chooses.
 */
final class TreeNode {
    /** An edge has this code if it is only a part of a move. */
    static final int PART = Integer.MIN_VALUE;

    private static final double EXPLORATION = 0.3;

    /** An edge's RAVE ("all moves as first") mean weighs at most as much as this many real visits. */
    private static final double RAVE_WEIGHT = 100;

    private static final double ADVISED_EXPLORATION = 0.03;
    private static final double ADVISED_RAVE_WEIGHT = 1000;
    private static final double ASSUMED_VISITS = 20;

    private static final int NODE_BYTES = 220;
    private static final int EDGE_BYTES = 29;
    private static final int LEAD_BYTES = 8;

    final boolean black;
    final int[] codes;
    final char[] keys;
    final short[] proofs;
    final @Nullable TreeNode[] children;

    /**
     * A visit is counted as soon as it is planned. Until it is played it therefore looks like a loss, which steers the
     * other simulations being planned away from that edge.
     */
    final int[] visits;

    final int[] rewards;

    /** For RAVE, this counts the simulations through this node in which its side played the edge's move at any time. */
    final int[] raveVisits;

    final int[] raveRewards;

    /**
     * For each edge, this is 1 if the program's {@code advise} lines call its move urgent, -1 if they call it
     * pointless, and otherwise 0.
     */
    final byte[] urgency;

    /**
     * These say how far ahead the choosing side is after each edge. They replace the rewards if the search uses the
     * program's evaluation function instead of playouts.
     */
    @Nullable
    Leads leads;

    int totalVisits;
    private boolean hasDraw;

    TreeNode(boolean black, int edges) {
        this.black = black;
        this.codes = new int[edges];
        this.keys = new char[edges];
        this.proofs = new short[edges];
        this.children = new TreeNode[edges];
        this.visits = new int[edges];
        this.rewards = new int[edges];
        this.raveVisits = new int[edges];
        this.raveRewards = new int[edges];
        this.urgency = new byte[edges];
    }

    int size() {
        return codes.length;
    }

    long bytes() {
        return NODE_BYTES + (long) (EDGE_BYTES + (leads == null ? 0 : LEAD_BYTES)) * size();
    }

    /** Returns the node's {@link Proof}, as far as its edges decide it. A node with no legal move is a draw. */
    int proof() {
        int best = size() == 0 ? Proof.DRAW : Proof.UNKNOWN;
        boolean open = false;
        for (int proof : proofs) {
            best = Math.max(best, proof);
            open |= proof == Proof.UNKNOWN;
        }
        return open && !Proof.isWin(best) ? Proof.UNKNOWN : best;
    }

    void setProof(int edge, int proof) {
        proofs[edge] = (short) proof;
        hasDraw |= proof == Proof.DRAW;
    }

    /** Records the edge's first visit, and attaches the child node that the visit created. */
    void adopt(int edge, TreeNode child) {
        children[edge] = child;
        visits[edge]++;
        totalVisits++;
        prove(edge, child);
    }

    /** Copies the child's proof to the edge, and returns whether the child had one. */
    boolean prove(int edge, TreeNode child) {
        int proof = child.proof();
        if (proof != Proof.UNKNOWN) {
            int own = child.black == black ? proof : -proof;
            setProof(edge, codes[edge] == PART ? own : Proof.delayed(own));
        }
        return proof != Proof.UNKNOWN;
    }

    /**
     * Returns the unproved edge to try next. The node must not be proved.
     *
     * @param first the edge at which to start looking, which breaks ties
     */
    int select(int first, Guide guide) {
        double log = StrictMath.log(totalVisits + 2);
        double bonus = (guide == Guide.POINTS ? ADVISED_EXPLORATION : EXPLORATION) * Math.sqrt(log);
        int chosen = first;
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0, edge = first; i < size(); i++, edge = edge + 1 == size() ? 0 : edge + 1) {
            if (proofs[edge] != Proof.UNKNOWN) {
                continue;
            }
            double value = leads != null
                    ? leads.promise(edge, log)
                    : (guide == Guide.POINTS ? advisedMean(edge) : hopefulMean(edge))
                            + bonus / Math.sqrt(visits[edge] + 1.0);
            if (value > best) {
                best = value;
                chosen = edge;
            }
        }
        return chosen;
    }

    /** Returns the edge's mean reward, which depends mostly on its RAVE mean while it has few visits of its own. */
    private double hopefulMean(int edge) {
        double later = raveVisits[edge] + 1.0;
        // One win is assumed, so that a move never seen is tried soon.
        double laterMean = (raveRewards[edge] + 2.0) / (2 * later);
        double weight = later / (1 + later / RAVE_WEIGHT);
        return (rewards[edge] / 2.0 + weight * laterMean) / (visits[edge] + weight);
    }

    /**
     * Returns the edge's mean reward, for a search whose playouts follow the program's advice. The RAVE means of such
     * playouts can be trusted for longer, and the advice on the move itself counts as some visits with a good, an even
     * or a bad result.
     */
    private double advisedMean(int edge) {
        double weight = raveVisits[edge] / (1 + raveVisits[edge] / ADVISED_RAVE_WEIGHT);
        double laterWins = weight * raveRewards[edge] / (2.0 * Math.max(1, raveVisits[edge]));
        double assumedWins = ASSUMED_VISITS * (0.5 + 0.4 * urgency[edge]);
        return (rewards[edge] / 2.0 + laterWins + assumedWins) / (visits[edge] + weight + ASSUMED_VISITS);
    }

    /**
     * Returns the edge to play. The node must have at least one edge. The quickest proved win comes first. Next comes
     * the best unproved edge, unless a proved draw looks better; the best is the most visited or, if there are
     * {@link #leads}, the one with the surest lead. The slowest loss comes last.
     *
     * @param first the edge at which to start looking, which breaks ties
     */
    int best(int first) {
        int proved = first;
        int open = -1;
        for (int i = 0, edge = first; i < size(); i++, edge = (edge + 1) % size()) {
            if (proofs[edge] == Proof.UNKNOWN) {
                open = open < 0 || isAhead(edge, open) ? edge : open;
            } else if (proofs[edge] > proofs[proved] || (proofs[edge] == proofs[proved] && isAhead(edge, proved))) {
                proved = edge;
            }
        }
        if (open < 0 || Proof.isWin(proofs[proved])) {
            return proved;
        }
        return prefersDrawTo(open) ? proved : open;
    }

    /** Returns whether another edge is a proved draw, and this edge has scored less than a draw on average. */
    boolean prefersDrawTo(int edge) {
        return hasDraw && (leads != null ? leads.of(edge) < 0 : rewards[edge] < visits[edge]);
    }

    /** Returns the result that the choosing side can expect from the edge, from 0 for a loss to 1 for a win. */
    double mean(int edge) {
        if (proofs[edge] != Proof.UNKNOWN) {
            return Proof.reward(proofs[edge], true) / 2.0;
        } else if (leads != null) {
            return Leads.share(leads.of(edge));
        }
        return visits[edge] == 0 ? 0.5 : rewards[edge] / (2.0 * visits[edge]);
    }

    private boolean isAhead(int edge, int other) {
        if (leads != null) {
            return leads.secure(edge) > leads.secure(other);
        }
        return visits[edge] != visits[other] ? visits[edge] > visits[other] : rewards[edge] > rewards[other];
    }
}
