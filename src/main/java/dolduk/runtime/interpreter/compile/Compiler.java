package dolduk.runtime.interpreter.compile;

import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Variable;
import dolduk.lang.optimise.Body;
import dolduk.lang.optimise.Plan;
import dolduk.runtime.interpreter.node.Block;
import dolduk.runtime.interpreter.node.GetSite;
import dolduk.runtime.interpreter.node.Routine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compiles a body of statements, and every procedure that it can call, into a tree of executable nodes. */
public final class Compiler {
    /**
     * Holds the compiled statements, the number of slots that their frame needs, and the {@code get} statements among
     * them in source order.
     */
    public record Code(Block block, int frameSize, List<GetSite> gets) {}

    private final Plan plan;
    private final TermCompiler terms;
    private final Map<Procedure, Routine> routines = new HashMap<>();
    private final Deque<Procedure> unbuilt = new ArrayDeque<>();

    public Compiler(Plan plan) {
        this.plan = plan;
        this.terms = plan.isLiteral() ? new TermCompiler(this) : new Fuser(this);
    }

    public Code compile(Body body) {
        StepCompiler steps = new StepCompiler(terms, body);
        buildRoutines();
        return new Code(steps.block(), steps.frameSize(), List.copyOf(steps.getSites()));
    }

    private void buildRoutines() {
        while (!unbuilt.isEmpty()) {
            Procedure procedure = unbuilt.remove();
            StepCompiler steps = new StepCompiler(terms, plan.body(procedure));
            List<Variable> variables = procedure.variables();
            Routine routine = routine(procedure);
            routine.body = steps.block();
            routine.frameSize = steps.frameSize();
            routine.locals = variables
                    .subList(procedure.parameters().size(), variables.size())
                    .toArray(new Variable[0]);
        }
    }

    Routine routine(Procedure procedure) {
        return routines.computeIfAbsent(procedure, unseen -> {
            unbuilt.add(unseen);
            return new Routine();
        });
    }

    Term valueOf(Term option) {
        return plan.valueOf(option);
    }
}
