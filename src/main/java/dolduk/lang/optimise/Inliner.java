package dolduk.lang.optimise;

import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Inlines a call if the procedure is small, has only {@code if} and {@code return} statements, and returns a number or
 * a truth. Constant arguments can then be folded. A recursive procedure is inlined once, which is often enough to reach
 * its base case.
 */
final class Inliner {
    private static final int LARGEST_CALLEE = 120;

    /** Holds an argument that is computed once, into a slot of the caller's frame. */
    private record Held(Variable variable, Term value) {}

    private final FrameLayout frame;
    private final UnaryOperator<Term> rewrite;
    private final Deque<Procedure> open = new ArrayDeque<>();
    /** Inlining may add this many more terms to the calling procedure. */
    private int allowance = 3000;

    Inliner(FrameLayout frame, UnaryOperator<Term> rewrite) {
        this.frame = frame;
        this.rewrite = rewrite;
    }

    /**
     * Returns the inlined form of a call, or a call if it cannot be inlined. The arguments must have been rewritten
     * already.
     */
    Term expand(Term call) {
        Procedure callee = call.procedure();
        boolean wanted = allowance > 0 && open.size() < Plan.MOST_INLINED && !open.contains(callee);
        Term body = wanted ? asTerm(callee) : null;
        if (body == null) {
            return call.withValue(open.size());
        }
        allowance -= Terms.size(body);
        Map<Variable, Term> direct = new HashMap<>();
        Map<Variable, Variable> renamed = new HashMap<>();
        List<Held> held = new ArrayList<>();
        for (int i = 0; i < call.operands().size(); i++) {
            Variable parameter = callee.parameters().get(i);
            Term argument = call.operand(i);
            if (cannotChange(argument)) {
                direct.put(parameter, argument);
            } else {
                Variable copy = frame.copyOf(parameter);
                renamed.put(parameter, copy);
                held.add(new Held(copy, argument));
            }
        }
        open.push(callee);
        Term result = rewrite.apply(adopt(body, direct, renamed));
        open.pop();
        for (int i = held.size() - 1; i >= 0; i--) {
            result = let(call, held.get(i).variable(), held.get(i).value(), result);
        }
        return result;
    }

    /**
     * Binds a parameter to its argument round the body. A number that the body reads once, before anything else, is
     * substituted instead.
     */
    private static Term let(Term call, Variable variable, Term value, Term body) {
        boolean readFirst = body.op().takesTwoNumbers()
                && Terms.reads(body.operand(0), variable)
                && !body.operand(1).mentions(variable)
                && value.type() == Type.NUMBER;
        return readFirst
                ? body.withOperands(List.of(Terms.neverAbsent(value), body.operand(1)))
                : Term.of(Op.LET, call.type(), call.span(), variable, value, body);
    }

    private static boolean cannotChange(Term argument) {
        return Folding.isConstant(argument)
                || (argument.op() == Op.VARIABLE && !argument.variable().isGlobal() && !argument.mayBeAbsent());
    }

    /** Returns the whole procedure as one term, or null if the procedure cannot be inlined. */
    static @Nullable Term asTerm(Procedure procedure) {
        boolean simple = (procedure.type() == Type.NUMBER || procedure.type() == Type.TRUTH)
                && procedure.variables().size() == procedure.parameters().size()
                && procedure.body().size() < LARGEST_CALLEE;
        return simple ? asTerm(procedure.body(), null) : null;
    }

    /**
     * Returns a term for the value that the steps return, which is {@code rest} if they reach their end. It returns
     * null if they are too large, or do more than test and return.
     */
    private static @Nullable Term asTerm(List<Step> steps, @Nullable Term rest) {
        Term value = rest;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            if (step.action() == Action.RETURN) {
                value = Terms.neverAbsent(step.term(0));
            } else if (step.action() == Action.IF) {
                Term then = asTerm(step.then(), value);
                Term otherwise = then == null ? null : asTerm(step.otherwise(), value);
                if (then == null || otherwise == null) {
                    return null;
                }
                Term test = Binder.quantify(Op.EXISTS, step.letters(), step.term(0));
                for (Binder binder : step.letters()) {
                    if (then.mentions(binder.letter())) {
                        return null;
                    }
                }
                value = Term.of(Op.CHOOSE, then.type(), step.span(), test, then, otherwise);
            } else {
                return null;
            }
            if (Terms.size(value) > LARGEST_CALLEE) {
                return null;
            }
        }
        return value;
    }

    /** Moves a term of the callee into the caller's frame, replacing each variable by its argument or by a new slot. */
    private Term adopt(Term term, Map<Variable, Term> direct, Map<Variable, Variable> renamed) {
        Term adopted = Terms.mapOperands(term, operand -> adopt(operand, direct, renamed));
        if (!(term.symbol() instanceof Variable variable) || variable.isGlobal()) {
            return adopted;
        }
        Term argument = direct.get(variable);
        return argument != null ? argument : adopted.withSymbol(renamed.computeIfAbsent(variable, frame::copyOf));
    }
}
