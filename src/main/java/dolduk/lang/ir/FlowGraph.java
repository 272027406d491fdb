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
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The control-flow graph of one procedure. It assumes that every condition can go either way and that every call
 * returns. Its nodes are steps, which are checked statements. A {@code get} waits for a move, and a {@code then get}
 * waits for more input for the same move, such as a piece's destination.
 */
public final class FlowGraph {
    /** A node stands for one step without its blocks. The entry and end nodes have no step. */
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

    /** Links the steps of a block, which continues at {@code after}, and returns the block's first node. */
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

    /** Returns the nodes that can follow a step. As a side effect, it links the blocks nested in the step. */
    private List<Node> successors(Step step, Node node, Node next) {
        return switch (step.action().flow()) {
            case NEXT -> List.of(next);
            case BRANCH -> List.of(block(step.then(), next), block(step.otherwise(), next));
            case REPEAT -> List.of(block(step.then(), node), block(step.otherwise(), node), next);
            case BLOCK -> List.of(block(step.then(), next));
            case JUMP -> targets(step);
            case WAIT -> {
                List<Node> ways = targets(step);
                if (step.offer().goesOn()) {
                    ways.add(0, next);
                }
                yield ways;
            }
            case RETURN, STOP -> List.of();
        };
    }

    private List<Node> targets(Step jump) {
        return jump.targets().stream().map(this::node).collect(Collectors.toCollection(ArrayList::new));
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

    /** Returns the node that control reaches when it runs past the last statement. */
    public Node end() {
        return end;
    }

    public Node node(Step step) {
        return Objects.requireNonNull(nodes.get(step));
    }

    /** Returns every step, including nested ones, in source order. */
    public List<Step> steps() {
        return steps;
    }

    /** Returns the given nodes and every node that can be reached from them. */
    public Set<Node> reachableFrom(Collection<Node> starts) {
        return closure(starts, true, true);
    }

    /** Returns the given nodes and every node from which one of them can be reached. */
    public Set<Node> leadingTo(Collection<Node> goals) {
        return closure(goals, false, true);
    }

    /**
     * Returns the nodes that can be reached from {@code starts} without going past a {@code get}, including those gets.
     */
    public Set<Node> reachableBeforeWaiting(Collection<Node> starts) {
        return closure(starts, true, false);
    }

    /** Returns each get whose next get can be a {@code then get} that satisfies the predicate. */
    public Set<Node> getsThatMayContinue(Predicate<Step> test) {
        return getsBefore(justBeforeThenGets(test));
    }

    /**
     * Returns each get whose next get can be a {@code then get}, on a path through some step that satisfies the
     * predicate. That step may be the returned get itself.
     */
    public Set<Node> getsThatMayContinuePast(Predicate<Step> test) {
        Set<Node> between = closure(justBeforeThenGets(any -> true), false, false);
        between.removeIf(node -> node.step == null || !test.test(node.step));
        return getsBefore(between);
    }

    private List<Node> justBeforeThenGets(Predicate<Step> test) {
        List<Node> before = new ArrayList<>();
        for (Step step : steps) {
            if (step.continuesMove() && test.test(step)) {
                before.addAll(node(step).previous);
            }
        }
        return before;
    }

    private static Set<Node> getsBefore(Collection<Node> later) {
        Set<Node> gets = closure(later, false, false);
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
