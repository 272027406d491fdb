package dolduk.runtime.interpreter;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Digits;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.optimise.Body;
import dolduk.lang.optimise.Plan;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.PromptCode;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.interpreter.compile.Compiler;
import dolduk.runtime.interpreter.node.StepNode;
import dolduk.runtime.interpreter.state.State;
import dolduk.runtime.interpreter.state.Unwind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a line typed at the shell's prompt, on a copy of a call's local variables. What it runs does not count towards
 * the step limit of a paused turn.
 */
final class EntryCode implements PromptCode {
    private static final int MAX_DISPLAYED = 1 << 20;

    private final State state;
    private final PromptEntry entry;
    private final Span span;
    private final Compiler.Code code;

    EntryCode(State state, Plan plan, PromptEntry entry, Span span) {
        this.state = state;
        this.entry = entry;
        this.span = span;
        List<Step> steps = new ArrayList<>(entry.steps());
        for (PromptEntry.Query query : entry.queries()) {
            steps.add(asking(query));
        }
        this.code = new Compiler(plan).compile(new Body(steps, entry.frameSize() + 1));
    }

    /**
     * Returns a statement that computes the typed expression for every value of its loop variables, such as i in
     * {@code ALL(p)i}.
     */
    private Step asking(PromptEntry.Query query) {
        Term term = query.term();
        Scope scope = Scope.of(entry.procedure());
        if (term.type() == Type.NOTHING) {
            Step call = Step.simple(Step.Action.CALL, span, scope, null, List.of(term));
            List<Term> always = List.of(Term.truth(span, true));
            Step.Action action = query.letters().isEmpty() ? Step.Action.IF : Step.Action.RIF;
            return new Step(action, span, scope, null, always, query.letters(), List.of(call), List.of());
        }
        Variable held = new Variable("", span, term.type(), Variable.Kind.TEMPORARY, entry.frameSize());
        Term once = Term.of(Op.LET, Type.TRUTH, span, held, term, Term.truth(span, false));
        Term condition = query.condition();
        if (condition != null) {
            once = Term.of(Op.AND, Type.TRUTH, span, condition, once);
        }
        List<Term> search = List.of(Binder.quantify(Op.EXISTS, query.letters(), once));
        return Step.simple(Step.Action.IF, span, scope, null, search);
    }

    @Override
    public void run(int frame, boolean keepLocals, BooleanSupplier interrupted, Answers answers) {
        long[] numbers = state.numbers;
        @Nullable Object[] objects = state.objects;
        Runnable resume = suspend();
        state.numbers = Arrays.copyOfRange(numbers, frame, frame + code.frameSize());
        state.objects = Arrays.copyOfRange(objects, frame, frame + code.frameSize());
        state.frame = 0;
        state.top = code.frameSize();
        state.depth = 0;
        state.fuel = Integer.MAX_VALUE;
        state.refusal = null;
        state.observer = new Meter(interrupted, answers);
        state.mark();
        boolean done = false;
        try {
            runToEnd();
            done = true;
            if (keepLocals) {
                for (Variable own : entry.procedure().variables()) {
                    numbers[frame + own.slot()] = state.numbers[own.slot()];
                    objects[frame + own.slot()] = state.objects[own.slot()];
                }
            }
        } finally {
            if (!done) {
                state.rollBack();
            }
            resume.run();
        }
    }

    /**
     * Saves the fields that a rollback does not restore, such as the call stack, and returns an action that restores
     * them.
     */
    private Runnable suspend() {
        long[] numbers = state.numbers;
        @Nullable Object[] objects = state.objects;
        int frame = state.frame;
        int top = state.top;
        int depth = state.depth;
        int fuel = state.fuel;
        int flow = state.flow;
        String refusal = state.refusal;
        Observer observer = state.observer;
        return () -> {
            state.numbers = numbers;
            state.objects = objects;
            state.frame = frame;
            state.top = top;
            state.depth = depth;
            state.fuel = fuel;
            state.flow = flow;
            state.refusal = refusal;
            state.observer = observer;
        };
    }

    private void runToEnd() {
        boolean halted;
        try {
            halted = code.block().runFrom(0, state) == StepNode.HALT;
        } catch (Unwind halting) {
            halted = true;
        } catch (StackOverflowError | OutOfMemoryError exhausted) {
            throw new RunError(
                    span, tr("this ran out of memory"), tr("look for a recursion or a register that never stops"));
        }
        if (halted) {
            throw new RunError(
                    span,
                    state.refusal == null
                            ? tr("this would end the game")
                            : tr(
                                    "this would refuse the move: {0}",
                                    state.refusal.isEmpty() ? tr("the program refuses it") : state.refusal),
                    tr("only the program can end a turn, so nothing has changed"));
        }
    }

    /** Enforces the limits on an entry's steps and output, and passes the value of each query to the caller. */
    private final class Meter implements Observer {
        private final BooleanSupplier interrupted;
        private final Answers answers;
        private final int outputLimit = state.output.length() + MAX_DISPLAYED;
        private long steps;

        Meter(BooleanSupplier interrupted, Answers answers) {
            this.interrupted = interrupted;
            this.answers = answers;
        }

        @Override
        public void before(Step step) {
            count();
            if (state.output.length() > outputLimit) {
                throw new RunError(
                        span, tr("this displayed more than 1 MB"), tr("look for a display in an endless loop"));
            }
        }

        @Override
        public void entering(Term term) {
            if (term.type() == Type.TRUTH) {
                count();
            }
        }

        private void count() {
            if (interrupted.getAsBoolean()) {
                throw RunError.interrupted(span);
            }
            if (++steps > Engine.DEFAULT_MAX_STEPS) {
                String message = tr("this took more than {0} steps", Digits.grouped(Engine.DEFAULT_MAX_STEPS));
                throw new RunError(span, message, tr("look for a loop that never ends"));
            }
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // An equal expression elsewhere in the typed line is not the query.
        public void computed(Term term, @Nullable Object value) {
            for (PromptEntry.Query query : entry.queries()) {
                if (query.term() == term) {
                    answers.take(query, value);
                }
            }
        }
    }
}
