package dolduk.search.mcts;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The search tree chooses the path of each simulation, records its result, and stays within a limit on memory. It is
 * not thread-safe.
 */
final class Tree {
    /**
     * The tree grows no deeper than this. Without a limit, the tree of an endless game with few choices would become
     * one long path, which every simulation would have to walk.
     */
    private static final int DEEPEST = 1000;

    /**
     * A state gets a node only once it has had this many visits, because a node costs about as much as a playout and
     * most states are visited only once.
     */
    private static final int VISITS_TO_EXPAND = 2;

    /**
     * If the program's {@code advise} lines guide the search, an edge needs this many visits before it is expanded. A
     * node then costs more to create, and each playout tells more.
     */
    private static final int ADVISED_VISITS_TO_EXPAND = 5;

    private final long mostBytes;
    private Guide guide = Guide.RULES;

    /** For each move key, this holds the number of the latest simulation that played such a move. */
    private final int[] seenIn = new int[MoveKeys.COUNT];

    private int simulations;
    private TreeNode root = new TreeNode(true, 0);
    private long bytes;

    Tree(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    TreeNode root() {
        return root;
    }

    long bytes() {
        return bytes;
    }

    void setRoot(TreeNode node, Guide builtBy) {
        guide = builtBy;
        root = node;
        bytes = prune(node, 0);
    }

    /** Returns the node that the move with that code leads to, or null if the tree has none. */
    static @Nullable TreeNode after(TreeNode node, int code) {
        for (int edge = 0; edge < node.size(); edge++) {
            TreeNode child = node.children[edge];
            TreeNode found = child != null && node.codes[edge] == TreeNode.PART
                    ? after(child, code)
                    : node.codes[edge] == code ? child : null;
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Chooses the simulation's path from the root to a leaf. The root must not be proved yet. */
    void plan(Simulation simulation) {
        int visitsToExpand = switch (guide) {
            case RULES -> VISITS_TO_EXPAND;
            case POINTS -> ADVISED_VISITS_TO_EXPAND;
            case WORTH -> 1;
        };
        for (TreeNode node = root; node != null; ) {
            int edge = node.select(simulation.random.below(node.size()), guide);
            simulation.nodes.add(node);
            simulation.edges.add(edge);
            node.totalVisits++;
            node.visits[edge]++;
            if (node.leads != null) {
                node.leads.addPending(edge, 1);
            }
            if (node.codes[edge] != TreeNode.PART) {
                simulation.codes.add(node.codes[edge]);
            }
            simulation.expands = node.visits[edge] >= visitsToExpand && simulation.codes.size() < DEEPEST;
            node = node.children[edge];
        }
    }

    /** Takes back the visits that {@link #plan} counted for a simulation that was then not played. */
    void cancel(Simulation simulation) {
        for (int i = 0; i < simulation.nodes.size(); i++) {
            TreeNode node = simulation.nodes.get(i);
            node.totalVisits--;
            node.visits[simulation.edges.get(i)]--;
            if (node.leads != null) {
                node.leads.addPending(simulation.edges.get(i), -1);
            }
        }
    }

    void learn(Simulation simulation) {
        simulations++;
        for (int i = simulation.raveKeys.size() - 1; i >= 0; i--) {
            notePlayed(simulation.raveKeys.get(i));
        }
        TreeNode proved = attach(simulation);
        int blacks = simulation.reward;
        for (int i = simulation.nodes.size() - 1; i >= 0; i--) {
            TreeNode node = simulation.nodes.get(i);
            int edge = simulation.edges.get(i);
            proved = proved != null && node.prove(edge, proved) ? node : null;
            if (node.leads != null) {
                node.leads.addPending(edge, -1);
                node.leads.backUp(edge);
                continue;
            }
            int reward = node.black ? blacks : 2 - blacks;
            node.rewards[edge] += reward;
            notePlayed(node.keys[edge]);
            for (int other = 0; other < node.size(); other++) {
                // A move that the program calls pointless here gets no RAVE credit. A playout makes such a move only
                // after the position has changed, so the result says nothing about making it now.
                if (seenIn[node.keys[other]] == simulations && node.urgency[other] >= 0) {
                    node.raveVisits[other]++;
                    node.raveRewards[other] += reward;
                }
            }
            // If this side can force a draw and the edge scores worse than a draw, the side would choose the draw. The
            // nodes above are therefore credited with a draw.
            blacks = node.prefersDrawTo(edge) ? 1 : blacks;
        }
    }

    /**
     * Notes that the finished simulation played this move. The moves are noted from last to first. Playouts that follow
     * the program's advice run until the board is full, so both sides often play on one point, and only the side that
     * played there first is credited.
     */
    private void notePlayed(int key) {
        seenIn[key] = simulations;
        if (guide == Guide.POINTS) {
            seenIn[MoveKeys.opponents(key)] = 0;
        }
    }

    /**
     * Adds the simulation's new node and returns it. Returns null if the simulation created no node, or if another
     * simulation has already added one for that state.
     */
    private @Nullable TreeNode attach(Simulation simulation) {
        int last = simulation.nodes.size() - 1;
        TreeNode parent = simulation.nodes.get(last);
        if (simulation.grown == null || parent.children[simulation.edges.get(last)] != null) {
            return null;
        }
        parent.children[simulation.edges.get(last)] = simulation.grown;
        bytes += prune(simulation.grown, 0);
        return simulation.grown;
    }

    /** If the tree is full, drops the least visited nodes until it is half full. No simulation may be running. */
    void makeRoom() {
        if (bytes > mostBytes) {
            for (long fewest = 4; bytes > mostBytes / 2 && fewest <= 2L * root.totalVisits; fewest *= 2) {
                bytes = prune(root, fewest);
            }
        }
    }

    /**
     * Drops the nodes with fewer than {@code fewest} visits, and returns the bytes left. Edges keep their statistics.
     */
    private static long prune(TreeNode top, long fewest) {
        long kept = 0;
        Deque<TreeNode> waiting = new ArrayDeque<>();
        for (TreeNode node = top; node != null; node = waiting.poll()) {
            kept += node.bytes();
            for (int edge = 0; edge < node.size(); edge++) {
                TreeNode child = node.children[edge];
                if (child != null && node.codes[edge] != TreeNode.PART && node.visits[edge] < fewest) {
                    node.children[edge] = null;
                } else if (child != null) {
                    waiting.push(child);
                }
            }
        }
        return kept;
    }
}
