package dolduk.lang.check.lint;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostics;
import dolduk.lang.ir.FlowGraph;
import dolduk.lang.ir.FlowGraph.Node;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Option;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Warns of a condition whose value is always the same, and of a global that a recursive call may overwrite before it is
 * read. Both checks walk backwards through one procedure from the step (statement) that reads a variable.
 */
final class VariableWarnings {
    /**
     * Limits how many steps a backward walk visits, which keeps checking linear. Steps beyond the limit cause no
     * warning.
     */
    private static final int HORIZON = 300;

    /**
     * The only value that a variable can have at some step. {@code since} is the step that assigned it, or null for the
     * initial value.
     */
    private record Known(long value, @Nullable Step since) {}

    private final Procedure routine;
    private final FlowGraph flow;
    private final Set<Node> reached;
    private final CallGraph calls;
    private final Diagnostics diagnostics;
    private final Set<Variable> setHere = new HashSet<>();
    private final Map<Procedure, Boolean> comesBack = new HashMap<>();
    private final IdentityHashMap<Step, Boolean> recurses = new IdentityHashMap<>();

    VariableWarnings(Procedure routine, FlowGraph flow, Set<Node> reached, CallGraph calls, Diagnostics diagnostics) {
        this.routine = routine;
        this.flow = flow;
        this.reached = reached;
        this.calls = calls;
        this.diagnostics = diagnostics;
        for (Step step : flow.steps()) {
            if (step.action().change() == Step.Change.VARIABLE
                    && step.variable().isGlobal()
                    && !step.variable().isOnBoard()) {
                setHere.add(step.variable());
            }
        }
    }

    void check(Step step) {
        if (!reached.contains(flow.node(step))) {
            return;
        }
        if (step.action().branches()) {
            constantCondition(step.term(0), step);
        }
        if (!routine.isMain() && !setHere.isEmpty()) {
            readAfterRecursion(step);
        }
    }

    private void constantCondition(Term condition, Step branch) {
        if (condition.op() == Op.AND || condition.op() == Op.OR) {
            constantCondition(condition.operand(0), branch);
            constantCondition(condition.operand(1), branch);
            return;
        }
        boolean negated = condition.op() == Op.NOT;
        Term test = negated ? condition.operand(0) : condition;
        boolean compared = test.op().takesTwoNumbers();
        int place = compared && test.operand(0).op() == Op.CONSTANT ? 1 : 0;
        Term read = compared ? test.operand(place) : test;
        if (read.op() != Op.VARIABLE
                || (read.type() != Type.NUMBER && read.type() != Type.TRUTH)
                || (compared && test.operand(1 - place).op() != Op.CONSTANT)) {
            return;
        }
        Known known = valueAt(branch, read.variable());
        if (known == null) {
            return;
        }
        long other = compared ? test.operand(1 - place).value() : 0;
        long truth = !compared
                ? known.value
                : place == 0 ? test.op().apply(known.value, other) : test.op().apply(other, known.value);
        String name = read.variable().name();
        String value = Option.spell(Term.constant(read.type(), read.span(), known.value));
        boolean always = (truth != 0) != negated;
        diagnostics.warning(
                condition.span(),
                known.since == null
                        ? tr(
                                "this is always {0}: {1} is {2}, and nothing can have changed it since it started",
                                always, name, value)
                        : tr(
                                "this is always {0}: {1} is {2}, and nothing can have changed it since line {3}",
                                always, name, value, known.since.span().line()),
                tr("is a move or an add to {0} missing? For a setting, declare an option", name));
    }

    private @Nullable Known valueAt(Step reader, Variable variable) {
        if (variable.kind() == Variable.Kind.LETTER || variable.isOnBoard() || calls.maySet(reader, variable)) {
            return null;
        }
        Known known = null;
        Backwards walk = new Backwards(reader);
        for (Node node = walk.next(); node != null; node = walk.next()) {
            Step step = node.step();
            boolean fresh = routine.isMain() || variable.kind() == Variable.Kind.LOCAL;
            Known here;
            if (step == null) {
                here = fresh && (variable.isGlobal() || routine.assigns(variable.name())) ? new Known(0, null) : null;
            } else if (step.assigned().contains(variable)) {
                boolean constant =
                        step.action() == Action.ASSIGN && step.term(0).op() == Op.CONSTANT;
                here = constant ? new Known(step.term(0).value(), step) : null;
            } else if (calls.maySet(step, variable)) {
                return null;
            } else {
                walk.goOnFrom(node);
                continue;
            }
            if (here == null || (known != null && known.value != here.value)) {
                return null;
            }
            known = known == null ? here : known;
        }
        return walk.isCutShort() ? null : known;
    }

    /**
     * Warns of a global that is read after a recursive call may have overwritten it. The statement {@code add E to V}
     * does not count as a read of V, so a running total causes no warning.
     */
    private void readAfterRecursion(Step step) {
        boolean called = false;
        for (Term term : step.everyTerm()) {
            called |= isRecursive(term);
            if (term.op() == Op.VARIABLE
                    && setHere.contains(term.variable())
                    && (called || followsRecursion(step, term.variable()))) {
                String name = term.variable().name();
                diagnostics.warning(
                        term.span(),
                        tr(
                                "{0} sets the global {1}, and reads it here after a recursive call that may have set it again",
                                routine.name(), name),
                        tr("give each call its own with local {0}", name));
            }
        }
    }

    private boolean followsRecursion(Step reader, Variable variable) {
        Backwards walk = new Backwards(reader);
        for (Node node = walk.next(); node != null; node = walk.next()) {
            Step step = node.step();
            if (step != null
                    && !(step.action() == Action.ASSIGN && step.variable().equals(variable))) {
                if (recurses.computeIfAbsent(
                        step, unseen -> unseen.everyTerm().stream().anyMatch(this::isRecursive))) {
                    return true;
                }
                walk.goOnFrom(node);
            }
        }
        return false;
    }

    private boolean isRecursive(Term term) {
        return term.op() == Op.CALL
                && comesBack.computeIfAbsent(term.procedure(), callee -> calls.leadsTo(callee, routine, HORIZON));
    }

    /** Walks backwards from a step through the reachable nodes that can precede it, nearest first. */
    private final class Backwards {
        private final Set<Node> seen = new HashSet<>();
        private final Deque<Node> waiting = new ArrayDeque<>();

        Backwards(Step step) {
            goOnFrom(flow.node(step));
        }

        void goOnFrom(Node node) {
            List<Node> previous = node.previous();
            for (int i = 0; i < previous.size() && !isCutShort(); i++) {
                if (reached.contains(previous.get(i)) && seen.add(previous.get(i))) {
                    waiting.add(previous.get(i));
                }
            }
        }

        @Nullable
        Node next() {
            return waiting.poll();
        }

        boolean isCutShort() {
            return seen.size() >= HORIZON;
        }
    }
}
