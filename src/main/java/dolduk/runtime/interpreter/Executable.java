package dolduk.runtime.interpreter;

import dolduk.board.Coords;
import dolduk.board.Position;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Option;
import dolduk.lang.ir.Term;
import dolduk.lang.optimise.Liveness;
import dolduk.lang.optimise.ObservedState;
import dolduk.lang.optimise.Plan;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Rules;
import dolduk.runtime.interpreter.compile.Compiler;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An executable is a checked program with its options set, ready to run on any board and any number of threads. It has
 * two versions of the code, called plans, that give the same results. The literal plan is the program as written, and
 * runs the turns that have an observer; the optimised plan runs all other turns. Each is compiled to nodes when first
 * used.
 */
public final class Executable implements Rules {
    private final CheckedProgram checked;
    private final ObservedState observed;
    private final GetTable gets;
    private final Plan literalPlan;
    private final Plan optimisedPlan;
    private Compiler.@Nullable Code literal;
    private Compiler.@Nullable Code optimised;
    private @Nullable Liveness liveness;
    private @Nullable List<AdviceCode> advice;

    /** @param options a constant for each option that does not keep its default */
    public Executable(CheckedProgram checked, Map<Option, Term> options) {
        this(checked, options, ObservedState.NONE);
    }

    /**
     * Makes an executable for a game-tree search that evaluates expressions of its own. Two states then get different
     * keys if those expressions could tell them apart.
     */
    public Executable(CheckedProgram checked, Map<Option, Term> options, ObservedState observed) {
        this.observed = observed;
        this.checked = checked;
        this.gets = new GetTable(checked);
        this.literalPlan = Plan.literal(options);
        this.optimisedPlan = Plan.optimised(options);
    }

    @Override
    public CheckedProgram checked() {
        return checked;
    }

    GetTable gets() {
        return gets;
    }

    Plan literalPlan() {
        return literalPlan;
    }

    @Override
    public synchronized Liveness liveness() {
        if (liveness == null) {
            liveness = DeepThread.call(() ->
                    Liveness.of(checked, observed.needsLiteralPlan(checked) ? literalPlan : optimisedPlan, observed));
        }
        return liveness;
    }

    @Override
    public Engine newEngine(Position position, Coords coords, long maxSteps) {
        return new Machine(this, position, coords, maxSteps);
    }

    synchronized Compiler.Code literal() {
        if (literal == null) {
            literal = build(literalPlan);
        }
        return literal;
    }

    synchronized Compiler.Code optimised() {
        if (optimised == null) {
            optimised = build(optimisedPlan);
        }
        return optimised;
    }

    synchronized List<AdviceCode> advice() {
        if (advice == null) {
            advice = DeepThread.call(() -> checked.advice().stream()
                    .map(line -> new AdviceCode(line, optimisedPlan))
                    .toList());
        }
        return advice;
    }

    private Compiler.Code build(Plan plan) {
        return DeepThread.call(() -> new Compiler(plan).compile(plan.body(checked.main())));
    }
}
