package dolduk.runtime.interpreter.node;

import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.runtime.interpreter.state.Budget;
import dolduk.runtime.interpreter.state.State;
import dolduk.runtime.interpreter.state.Unwind;

/**
 * Calls a procedure. If the procedure ends the turn, a call statement returns {@code HALT}, and a call in an expression
 * throws {@link Unwind}.
 */
public final class CallNode extends StepNode {
    private final Term term;
    private final Routine routine;
    private final Node[] arguments;
    private final boolean observed;
    /**
     * The call adds this much to the depth of calls: 1 for itself, and 1 for each enclosing call that the optimiser has
     * inlined.
     */
    private final int levels;

    public CallNode(Term term, Routine routine, Node[] arguments, boolean observed, int levels) {
        this.term = term;
        this.routine = routine;
        this.arguments = arguments;
        this.observed = observed;
        this.levels = levels;
    }

    /** Throws if a call in an expression has ended the turn. Otherwise the returned value is in the state. */
    static void requireReturn(int flow) {
        if (flow == HALT) {
            throw new Unwind(Unwind.Reason.TURN_OVER);
        }
    }

    @Override
    int run(State state) {
        int base = state.reserve(routine.frameSize);
        for (int i = 0; i < arguments.length; i++) {
            arguments[i].storeAt(state, base + i);
        }
        for (Variable local : routine.locals) {
            state.numbers[base + local.slot()] = 0;
            state.objects[base + local.slot()] = state.initial(local.type());
        }
        if (state.depth >= Budget.SHALLOW_CALLS) {
            Budget.deepCall(state.depth + levels, term, observed);
        }
        int caller = state.frame;
        state.frame = base;
        state.depth += levels;
        int flow = observed ? runObserved(state) : routine.body.run(state);
        state.depth -= levels;
        state.frame = caller;
        state.top = base;
        return flow == HALT ? HALT : NEXT;
    }

    private int runObserved(State state) {
        state.observer.called(term);
        int flow = routine.body.run(state);
        if (flow != HALT) {
            // The returned value is saved because an observer may run input from the shell's prompt, whose calls would
            // overwrite it.
            long number = state.returnedNumber;
            Object object = state.returnedObject;
            state.observer.returning(
                    term, term.type() == Type.NOTHING ? null : Watched.box(term.type(), number, object));
            state.returnedNumber = number;
            state.returnedObject = object;
        }
        return flow;
    }
}
