package dolduk.lang.check.lint;

import dolduk.lang.ir.Op;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Variable;
import dolduk.lang.ir.Worklist;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Records which procedures call which, and which globals each may set, directly or through its calls. */
final class CallGraph implements Worklist.Calls<Procedure> {
    private final Map<Procedure, Set<Procedure>> callees = new HashMap<>();
    private final Map<Procedure, List<Procedure>> callers = new HashMap<>();
    private final Map<Procedure, BitSet> written = new HashMap<>();
    private final IdentityHashMap<Step, BitSet> writtenByCalls = new IdentityHashMap<>();

    CallGraph(List<Procedure> routines) {
        for (Procedure routine : routines) {
            callers.put(routine, new ArrayList<>());
            written.put(routine, new BitSet());
        }
        for (Procedure routine : routines) {
            Set<Procedure> called = new LinkedHashSet<>();
            Step.walk(routine.body(), step -> {
                for (Term term : step.everyTerm()) {
                    if (term.op() == Op.CALL && called.add(term.procedure())) {
                        callersOf(term.procedure()).add(routine);
                    }
                }
                for (Variable variable : step.assigned()) {
                    if (variable.isGlobal()) {
                        writtenBy(routine).set(variable.slot());
                    }
                }
            });
            callees.put(routine, called);
        }
        Worklist.passUp(routines, this);
    }

    @Override
    public boolean inherit(Procedure caller, Procedure callee) {
        return Worklist.grow(writtenBy(caller), writtenBy(callee));
    }

    private BitSet writtenBy(Procedure procedure) {
        return Objects.requireNonNull(written.get(procedure));
    }

    @Override
    public List<Procedure> callersOf(Procedure procedure) {
        return callers.getOrDefault(procedure, List.of());
    }

    /**
     * Tells whether the variable may be set by a procedure that the statement calls. Calls inside the statement's
     * blocks do not count.
     */
    boolean maySet(Step step, Variable variable) {
        return variable.isGlobal()
                && writtenByCalls
                        .computeIfAbsent(step, this::findWrittenByCalls)
                        .get(variable.slot());
    }

    private BitSet findWrittenByCalls(Step step) {
        BitSet globals = new BitSet();
        for (Term term : step.everyTerm()) {
            if (term.op() == Op.CALL) {
                globals.or(writtenBy(term.procedure()));
            }
        }
        return globals;
    }

    /**
     * Whether {@code from} and {@code to} are the same procedure, or the first can call the second, even indirectly.
     * The search gives up, and returns false, once it has seen {@code horizon} procedures.
     */
    boolean leadsTo(Procedure from, Procedure to, int horizon) {
        Set<Procedure> seen = new HashSet<>(Set.of(from));
        Deque<Procedure> waiting = new ArrayDeque<>(seen);
        while (!waiting.isEmpty() && !seen.contains(to) && seen.size() < horizon) {
            for (Procedure callee : callees.getOrDefault(waiting.remove(), Set.of())) {
                if (seen.add(callee)) {
                    waiting.add(callee);
                }
            }
        }
        return seen.contains(to);
    }
}
