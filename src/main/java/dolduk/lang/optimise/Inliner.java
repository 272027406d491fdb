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
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a call by the body of its procedure. The procedure must be small, must return a number, a truth or a set,
 * and may have no statements but {@code if}, {@code return} and assignments to its own variables. Constant arguments
 * can then be folded. A recursive procedure is inlined once, which is often enough to reach its base case.
 */
final class Inliner {
    private static final int LARGEST_CALLEE = 120;
    private static final Set<Type> TYPES = Set.of(Type.NUMBER, Type.TRUTH, Type.SET);

    private final FrameLayout frame;
    private final UnaryOperator<Term> rewrite;
    private final Deque<Procedure> open = new ArrayDeque<>();
    /**
     * This is the remaining budget: inlining may still add this many terms (expression nodes) to the calling procedure.
     */
    private int allowance = 3000;

    Inliner(FrameLayout frame, UnaryOperator<Term> rewrite) {
        this.frame = frame;
        this.rewrite = rewrite;
    }

    /**
     * Returns the inlined form of a call, or a term that still makes the call if it cannot be inlined. The arguments
     * must have been rewritten already.
     */
    Term expand(Term call) {
        Procedure callee = call.procedure();
        boolean wanted = allowance > 0 && open.size() < Plan.MOST_INLINED && !open.contains(callee);
        Term body = wanted ? asTerm(callee) : null;
        if (body == null) {
            return call.withValue(open.size());
        }
        Map<Variable, Term> known = new HashMap<>();
        for (Variable variable : callee.variables()) {
            known.put(variable, Term.constant(variable.type(), call.span(), 0));
        }
        open.push(callee);
        Term result = withArguments(call, 0, body, known);
        open.pop();
        return result;
    }

    /**
     * Binds each parameter, starting at index {@code first}, to its argument, and returns the inlined body with those
     * bindings around it.
     */
    private Term withArguments(Term call, int first, Term body, Map<Variable, Term> known) {
        if (first == call.operands().size()) {
            allowance -= Terms.size(body);
            return inlined(body, known);
        }
        Variable parameter = call.procedure().parameters().get(first);
        return bound(parameter, call.operand(first), known, more -> withArguments(call, first + 1, body, more));
    }

    /**
     * Moves the callee's body into the caller and optimises it. The body is the term from {@link #asTerm}, or a subterm
     * of it that stands for the remaining statements.
     *
     * @param known the term, in the caller's frame, that stands for each of the callee's parameters and locals
     */
    private Term inlined(Term body, Map<Variable, Term> known) {
        if (body.op() == Op.LET && known.containsKey(body.variable())) {
            Term value = inlined(body.operand(0), known);
            return bound(body.variable(), value, known, more -> inlined(body.operand(1), more));
        } else if (body.op() != Op.CHOOSE) {
            return rewrite.apply(adopt(body, known, new HashMap<>()));
        }
        Term test = inlined(body.operand(0), known);
        return Folding.isConstant(test)
                ? inlined(body.operand(test.value() != 0 ? 1 : 2), known)
                : body.withOperands(List.of(test, inlined(body.operand(1), known), inlined(body.operand(2), known)));
    }

    /**
     * Gives a variable of the callee a value, and builds the code that follows with {@code rest}. Each value that must
     * be stored gets a new slot, so no slot is ever overwritten. If the value is a choice between two constants, the
     * following code is built once for each constant.
     */
    private Term bound(
            Variable variable, Term value, Map<Variable, Term> known, Function<Map<Variable, Term>, Term> rest) {
        if (Folding.isChoiceOfConstants(value) && allowance > 0) {
            allowance -= LARGEST_CALLEE;
            return Folding.mapBranches(value, constant -> bound(variable, constant, known, rest));
        }
        Map<Variable, Term> more = new HashMap<>(known);
        if (cannotChange(value)) {
            more.put(variable, value);
            return rest.apply(more);
        }
        Variable copy = frame.copyOf(variable);
        more.put(variable, Term.read(copy, value.span()));
        return let(copy, value, rest.apply(more));
    }

    /**
     * Returns a term that stores the value in the variable and then computes the body. If the value is a number that
     * the body reads only once, before anything else, it is substituted into the body instead.
     */
    private static Term let(Variable variable, Term value, Term body) {
        boolean readFirst = body.op().takesTwoNumbers()
                && Terms.reads(body.operand(0), variable)
                && !body.operand(1).mentions(variable)
                && value.type() == Type.NUMBER;
        return readFirst
                ? body.withOperands(List.of(Terms.neverAbsent(value), body.operand(1)))
                : Term.of(Op.LET, body.type(), body.span(), variable, value, body);
    }

    private static boolean cannotChange(Term argument) {
        return Folding.isConstant(argument)
                || (argument.op() == Op.VARIABLE && !argument.variable().isGlobal() && !argument.mayBeAbsent());
    }

    /** Returns the whole procedure as one term, or null if the procedure cannot be inlined. */
    static @Nullable Term asTerm(Procedure procedure) {
        List<Variable> variables = procedure.variables();
        boolean simple = TYPES.contains(procedure.type())
                && variables.stream()
                        .skip(procedure.parameters().size())
                        .allMatch(local -> TYPES.contains(local.type()))
                && procedure.body().size() < LARGEST_CALLEE;
        return simple ? asTerm(procedure.body(), null) : null;
    }

    /**
     * Returns a term for the value that the steps return, which is {@code rest} if they reach their end. It returns
     * null if they are too large, or have statements other than {@code if}, {@code return} and assignments to local
     * variables.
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
            } else if (value != null && setsLocal(step)) {
                value = Term.of(Op.LET, value.type(), step.span(), step.variable(), assigned(step), value);
            } else {
                return null;
            }
            if (Terms.size(value) > LARGEST_CALLEE) {
                return null;
            }
        }
        return value;
    }

    private static boolean setsLocal(Step step) {
        return (step.action() == Action.ASSIGN || step.action() == Action.ADD)
                && (step.variable().kind() == Variable.Kind.LOCAL
                        || step.variable().kind() == Variable.Kind.PARAMETER);
    }

    /** Returns the value that the assignment {@code move E to V}, or the statement {@code add E to V}, leaves in V. */
    private static Term assigned(Step step) {
        Term old = Term.read(step.variable(), step.span());
        return step.action() == Action.ASSIGN
                ? step.term(0)
                : Term.of(old.type() == Type.SET ? Op.UNION : Op.PLUS, old.type(), step.span(), step.term(0), old);
    }

    /**
     * Rewrites an expression of the callee to run in the caller's frame. Each variable other than a global is replaced
     * by its term in {@code direct}, or else by a copy with a new slot.
     */
    private Term adopt(Term term, Map<Variable, Term> direct, Map<Variable, Variable> renamed) {
        Term adopted = Terms.mapOperands(term, operand -> adopt(operand, direct, renamed));
        if (!(term.symbol() instanceof Variable variable) || variable.isGlobal()) {
            return adopted;
        }
        Term argument = direct.get(variable);
        return argument != null ? argument : adopted.withSymbol(renamed.computeIfAbsent(variable, frame::copyOf));
    }
}
