package dolduk.app.web.page;

import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.FlowGraph;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Builds the flow chart of a program's main statements (those outside any procedure). Its nodes are the entry, each
 * label and each {@code get} (the statement that reads a move) in source order, and the two exits: {@code end} and
 * {@code refuse}. A link says that control can pass from one to another without meeting a third.
 */
final class FlowChart {
    static final int ENTRY = 0;
    static final int NONE = -1;
    static final int MOST_NODES = 60;

    /** A node of the chart.
     *
     * @param name the label or keyword; empty for the entry
     * @param line the line in the listing; 0 for the entry and the exits */
    record Node(String name, boolean isLabel, int line) {}

    record Drawing(List<Node> nodes, Set<List<Integer>> links) {}

    private final List<Node> nodes = new ArrayList<>(List.of(new Node("", false, 0)));
    private final Set<List<Integer>> links = new LinkedHashSet<>();
    /**
     * Maps a compiled statement's offset in the source listing to its node. A statement marked {@code (p/q)} applies to
     * both players, and is compiled once for each. Both copies have the same offset, and so share a node.
     */
    private final Map<Integer, Integer> nodeAt = new HashMap<>();

    private final SourceListing listing;
    private final int refuse;
    private final int end;

    @SuppressWarnings("Untranslated") // A node is named by its keywords.
    FlowChart(CheckedProgram program, SourceListing listing) {
        this.listing = listing;
        FlowGraph flow = new FlowGraph(program.main().body());
        for (Step step : flow.steps()) {
            boolean isLabel = step.action() == Action.LABEL;
            if ((isLabel || step.action() == Action.GET) && nodeOf(step) == NONE) {
                nodeAt.put(listing.offset(step.span()), nodes.size());
                nodes.add(new Node(
                        isLabel ? step.label().name() : step.continuesMove() ? "then get" : "get",
                        isLabel,
                        listing.line(step.span())));
            }
        }
        Set<Action> used = program.actions();
        boolean ends = !flow.end().previous().isEmpty() || used.stream().anyMatch(FlowChart::endsGame);
        refuse = used.contains(Action.REFUSE) ? wayOut("refuse") : NONE;
        end = ends ? wayOut("end") : NONE;
        if (!isTooLarge()) {
            linkFrom(ENTRY, flow.entry());
            flow.steps().stream()
                    .filter(step -> nodeOf(step) != NONE)
                    .forEach(step -> linkFrom(nodeOf(step), flow.node(step)));
        }
    }

    private static boolean endsGame(Action action) {
        return action == Action.END || action == Action.WIN || action == Action.SCORE || action == Action.VOID;
    }

    private int wayOut(String name) {
        nodes.add(new Node(name, false, 0));
        return nodes.size() - 1;
    }

    private void linkFrom(int from, FlowGraph.Node source) {
        Set<FlowGraph.Node> seen = new HashSet<>();
        Deque<FlowGraph.Node> waiting = new ArrayDeque<>(source.next());
        while (!waiting.isEmpty()) {
            FlowGraph.Node next = waiting.remove();
            Step step = next.step();
            int to = step == null ? end : reachedBy(step);
            if (to != NONE) {
                link(from, to);
            } else if (seen.add(next)) {
                waiting.addAll(next.next());
            }
        }
    }

    /**
     * Returns the node that control enters when this compiled statement begins, or {@link #NONE} if the statement has
     * no node.
     */
    int reachedBy(Step step) {
        return step.action() == Action.REFUSE ? refuse : endsGame(step.action()) ? end : nodeOf(step);
    }

    private int nodeOf(Step step) {
        return nodeAt.getOrDefault(listing.offset(step.span()), NONE);
    }

    boolean isWayOut(int node) {
        return node == refuse || node == end;
    }

    int end() {
        return end;
    }

    /**
     * Returns the link between two nodes, and adds it if it is new. An exit inside a procedure is discovered only when
     * a turn takes it.
     */
    List<Integer> link(int from, int to) {
        List<Integer> link = List.of(from, to);
        links.add(link);
        return link;
    }

    boolean isTooLarge() {
        return nodes.size() > MOST_NODES;
    }

    /**
     * Returns the chart for the page. It is empty if it would be too large to read, or has neither a label nor a {@code
     * get} to show.
     */
    Drawing drawing() {
        return isTooLarge() || nodeAt.isEmpty() ? new Drawing(List.of(), Set.of()) : new Drawing(nodes, links);
    }
}
