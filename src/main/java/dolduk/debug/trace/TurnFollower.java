package dolduk.debug.trace;

import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.debug.trace.CallFrame.Running;
import dolduk.lang.check.Words;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.runtime.engine.Inspector;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.engine.Wanted;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Observes one turn. It tracks the call frames, turns the values that the engine reports into {@link Decision}s, and
 * notifies its listeners. It evaluates nothing a second time. When the turn stops, the frames keep their last state.
 *
 * <p>A {@code rif} is a repeating {@code if}, which tests each value of its variables (its letters). A {@code get}
 * reads one part of a move, and {@code get ... of SET} accepts only a point in that set.
 */
public final class TurnFollower implements Observer {
    /** Receives the events of a turn, with the frame in which each happens. */
    public interface Listener {
        default void before(CallFrame frame, Step step) {}

        /** Signals that a {@code rif} has bound its letters to their next values. */
        default void trying(CallFrame frame, Step rif) {}

        /** Signals that a condition has been decided. A {@code rif} with no value to try counts as false. */
        default void decided(CallFrame frame, Decision decision) {}

        default void after(CallFrame frame, Running finished) {}

        default void called(CallFrame frame, ProcedureCall call) {}

        default void returning(CallFrame frame, ProcedureCall call) {}

        /** Signals that a {@code get} has received a part of the move, which it has not yet accepted or rejected. */
        default void receiving(CallFrame frame, Running get) {}

        /** Signals that a subexpression of {@code SET} in a {@code get ... of SET} has been evaluated. */
        default void offering(Term term, @Nullable Object value) {}

        /** Signals that a {@code get} has accepted its part, and that the turn goes on. */
        default void received(CallFrame frame, Running get) {}

        default void stuck(CallFrame frame, Step get) {}

        default void wanting(CallFrame frame, Wanted wanted) {}

        default void refusing(CallFrame frame, Verdict verdict, String reason) {}

        default void failing(CallFrame frame, RunError error) {}
    }

    private final Inspector inspector;

    private final List<Listener> listeners;
    private final CallFrame main = new CallFrame(null, null, 0);
    private CallFrame frame = main;
    private Value.@Nullable Called returned;
    private boolean halted;

    public TurnFollower(Inspector inspector, Listener... listeners) {
        this.inspector = inspector;

        this.listeners = List.of(listeners);
    }

    @Override
    public void receiving(Step get, Part part) {
        Running running = resumeAt(get);
        running.part = part;
        listeners.forEach(listener -> listener.receiving(main, running));
    }

    @Override
    public void stuck(Step get) {
        resumeAt(get);
        listeners.forEach(listener -> listener.stuck(main, get));
    }

    /** Makes this get the running statement. It remains so until the next statement outside any procedure begins. */
    private Running resumeAt(Step get) {
        halted = false;
        main.running.clear();
        main.running.add(new Running(get));
        main.latest = get;
        return main.innermost();
    }

    private void leaveGet() {
        Running get = main.running.remove(0);
        if (get.part == null) {
            return;
        }
        if (get.part instanceof Point && get.step.continuesMove()) {
            get.step.assigned().forEach(variable -> main.setBy.put(variable, get));
        }
        listeners.forEach(listener -> listener.received(main, get));
    }

    @Override
    public void wanting(Wanted wanted) {
        Step get = wanted.get();
        if (get != null && main.running.isEmpty()) {
            // The engine rejects a move with an unknown word (such as "swap" in a game that has none) before any get
            // receives it, so the waiting get is not yet marked as running.
            resumeAt(get);
        }
        listeners.forEach(listener -> listener.wanting(frame, wanted));
    }

    @Override
    public void before(Step step) {
        if (!frame.running.isEmpty() && frame.innermost().step.action() == Action.GET) {
            leaveGet();
        }
        frame.running.add(new Running(step));
        frame.latest = step;
        listeners.forEach(listener -> listener.before(frame, step));
    }

    @Override
    public void trying(Step rif) {
        Running running = frame.innermost();
        running.rounds++;
        running.decision = null;
        frame.latest = rif;
        listeners.forEach(listener -> listener.trying(frame, rif));
    }

    @Override
    public void decided(Step branch, boolean holds) {
        Running running = frame.innermost();
        Evidence evidence = new Evidence();
        boolean bound = holds || running.rounds > 0;
        if (bound) {
            for (Binder binder : branch.letters()) {
                Variable letter = binder.letter();
                evidence.add(Term.read(letter, letter.span()), inspector.value(letter, frame.base()));
            }
        }
        if (running.latest != null) {
            evidence.addAll(bound ? running.latest : running.evidence);
            for (Binder binder : branch.letters()) {
                if (bound && binder.domain().type() == Type.SETS) {
                    evidence.add(binder.domain(), inspector.member(binder.letter(), frame.base()));
                }
            }
        } else {
            Term domain = branch.letters().get(0).domain();
            evidence.add(domain, Value.EmptyDomain.of(domain));
        }
        Decision decision = new Decision(branch, holds, evidence);
        running.decision = decision;
        listeners.forEach(listener -> listener.decided(frame, decision));
    }

    @Override
    public void after(Step step) {
        if (halted) {
            return;
        }
        Running running = frame.innermost();
        Action action = step.action();
        if (action == Action.RIF && running.rounds == 0) {
            decided(step, false);
        } else if (action == Action.CALL) {
            running.evidence.add(step.term(0), returned);
        } else if (action.change() == Step.Change.VARIABLE) {
            owner(step.variable()).setBy.put(step.variable(), running);
        }
        listeners.forEach(listener -> listener.after(frame, running));
        halted = action == Action.GET || (action.leaves() && action != Action.GOTO && action != Action.RETURN);
        if (!halted) {
            frame.running.remove(frame.running.size() - 1);
        }
    }

    private CallFrame owner(Variable variable) {
        return variable.isGlobal() ? main : frame;
    }

    @Override
    public void entering(Term term) {
        frame.evaluation = new Evaluation(term, frame.evaluation);
    }

    @Override
    public void computed(Term term, @Nullable Object value) {
        Evaluation done = Objects.requireNonNull(frame.evaluation);
        frame.evaluation = done.outer;
        Running setter = term.op() == Op.VARIABLE ? owner(term.variable()).setBy.get(term.variable()) : null;
        Object shown = term.op() == Op.CALL ? returned : value;
        if (setter != null && value != null) {
            shown = new Value.Sample(value, setter.step.span());
        }
        Evidence evidence = done.finish(value, shown);
        if (setter != null
                && setter.step.action() != Action.AGREE
                && setter.step.term(0).has(part -> part.op() == Op.CALL)) {
            evidence.addCalls(setter.evidence);
        }
        if (done.stoppedEarly(value) && term.symbol() instanceof Variable letter) {
            noteFind(term, letter, evidence);
        }
        if (frame.part() != null) {
            listeners.forEach(listener -> listener.offering(term, value));
        }
        if (done.outer != null) {
            done.outer.take(term, value, evidence);
            return;
        }
        Running running = frame.innermost();
        if (!running.step.action().branches() || term.type() == Type.TRUTH) {
            if (running.part != null && term.op() != Op.CALL && term.op() != Op.VARIABLE) {
                running.evidence.add(term, value);
            }
            running.latest = evidence;
            running.evidence.addAll(evidence);
        }
    }

    /**
     * Records the value at which a quantifier ("for all" or "there is") stopped. The placeholders {@code m} and
     * {@code n}, which mean "any row" and "any column", are not recorded.
     */
    private void noteFind(Term search, Variable letter, Evidence evidence) {
        if (letter.name().isEmpty()) {
            Term point = Term.of(Op.FOUND, Type.SET, search.span(), letter);
            evidence.addDecidingPoint(point, inspector.member(letter, frame.base()));
        } else if (!Words.isAnonymous(letter.name())) {
            evidence.add(Term.read(letter, letter.span()), inspector.value(letter, frame.base()));
        }
    }

    @Override
    public void called(Term term) {
        List<Object> arguments = new ArrayList<>();
        for (Variable parameter : term.procedure().parameters()) {
            arguments.add(inspector.value(parameter, inspector.frame()));
        }
        ProcedureCall call = new ProcedureCall(term, arguments);
        frame = new CallFrame(frame, call, inspector.frame());
        listeners.forEach(listener -> listener.called(frame, call));
    }

    @Override
    public void returning(Term term, @Nullable Object value) {
        ProcedureCall call = Objects.requireNonNull(frame.call());
        call.returned(value);
        listeners.forEach(listener -> listener.returning(frame, call));
        returned = new Value.Called(call);
        frame = Objects.requireNonNull(frame.caller());
    }

    @Override
    public void refusing(Verdict verdict, String reason) {
        listeners.forEach(listener -> listener.refusing(frame, verdict, reason));
    }

    @Override
    public void failing(RunError error) {
        Running running = frame.computing();
        if (running != null && frame.evaluation != null) {
            frame.evaluation.addSoFar(running.evidence);
        }
        listeners.forEach(listener -> listener.failing(frame, error));
    }
}
