package dolduk.lang.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which step can follow which within one body. Every condition may go either way, and a call comes back. */
public final class FlowGraph {
    /** A step's head, or the entry or the far end of the body, which have no step. */
    public static final class Node {
        private final @Nullable Step step;
        private final List<Node> next = new ArrayList<>();
        private final List<Node> previous = new ArrayList<>();

        private Node(@Nullable Step step) {
            this.step = step;
        }

        public @Nullable Step step() {
            return step;
        }

        private boolean waits() {
            return step != null && step.action() == Step.Action.GET;
        }

        public List<Node> next() {
            return next;
        }

        public List<Node> previous() {
            return previous;
        }
    }

    private final Node entry = new Node(null);
    private final Node end = new Node(null);
    private final IdentityHashMap<Step, Node> nodes = new IdentityHashMap<>();
    private final Map<Label, Node> labels = new HashMap<>();
    private final List<Step> steps = new ArrayList<>();

    public FlowGraph(List<Step> body) {
        Step.walk(body, step -> {
            Node node = new Node(step);
            steps.add(step);
            nodes.put(step, node);
            if (step.action() == Step.Action.LABEL) {
                labels.put(step.label(), node);
            }
        });
        link(entry, block(body, end));
    }

    /** Links a block that goes on to {@code after}, and gives its first node. */
    private Node block(List<Step> block, Node after) {
        Node next = after;
        for (int i = block.size() - 1; i >= 0; i--) {
            Step step = block.get(i);
            Node node = node(step);
            for (Node successor : successors(step, node, next)) {
                link(node, successor);
            }
            next = node;
        }
        return next;
    }

    /** Links the step's own blocks too. */
    private List<Node> successors(Step step, Node node, Node next) {
        return switch (step.action().flow()) {
            case NEXT -> List.of(next);
            case BRANCH -> List.of(block(step.then(), next), block(step.otherwise(), next));
            case REPEAT -> List.of(block(step.then(), node), block(step.otherwise(), node), next);
            case BLOCK -> List.of(block(step.then(), next));
            case JUMP -> targets(step);
            case WAIT -> {
                List<Node> ways = targets(step);
                if (step.offer().form() != null) {
                    ways.add(0, next);
                }
                yield ways;
            }
            case RETURN, STOP -> List.of();
        };
    }

    private List<Node> targets(Step jump) {
        List<Node> targets = new ArrayList<>();
        for (Label label : jump.targets()) {
            targets.add(node(label));
        }
        return targets;
    }

    public Node node(Label label) {
        return labels.getOrDefault(label, end);
    }

    private static void link(Node from, Node to) {
        from.next.add(to);
        to.previous.add(from);
    }

    public Node entry() {
        return entry;
    }

    /** Reached by falling off the end of the body. */
    public Node end() {
        return end;
    }

    public Node node(Step step) {
        return Objects.requireNonNull(nodes.get(step));
    }

    /** Every step, in the order it was written. */
    public List<Step> steps() {
        return steps;
    }

    /** These nodes and all that can follow them. */
    public Set<Node> reachableFrom(Collection<Node> starts) {
        return closure(starts, true, true);
    }

    /** These nodes and all that they can follow. */
    public Set<Node> leadingTo(Collection<Node> goals) {
        return closure(goals, false, true);
    }

    /** These nodes, and all that can follow them before the program waits. The gets at which it does are included. */
    public Set<Node> reachableBeforeWaiting(Collection<Node> starts) {
        return closure(starts, true, false);
    }

    /** The gets whose part may be followed by another part of the same move. */
    public Set<Node> getsThatMayContinue() {
        List<Node> before = new ArrayList<>();
        for (Step step : steps) {
            if (step.continuesMove()) {
                before.addAll(node(step).previous);
            }
        }
        Set<Node> gets = closure(before, false, false);
        gets.removeIf(node -> !node.waits());
        return gets;
    }

    private static Set<Node> closure(Collection<Node> starts, boolean forwards, boolean throughGets) {
        Set<Node> seen = new LinkedHashSet<>(starts);
        Deque<Node> waiting = new ArrayDeque<>(starts);
        while (!waiting.isEmpty()) {
            Node node = waiting.remove();
            if (node.waits() && !throughGets) {
                continue;
            }
            for (Node next : forwards ? node.next : node.previous) {
                if (seen.add(next)) {
                    waiting.add(next);
                }
            }
        }
        return seen;
    }
}
