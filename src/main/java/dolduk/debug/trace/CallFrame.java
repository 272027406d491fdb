package dolduk.debug.trace;

import dolduk.board.Part;
import dolduk.board.Word;
import dolduk.debug.value.Binding;
import dolduk.lang.ir.Label;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.runtime.engine.Inspector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The main statements, or one call, while it runs. */
public final class CallFrame {
    /** A step that has begun and not finished. */
    public static final class Running {
        final Step step;
        /** The values that it has computed; for a condition, with every value of its letters. */
        final Evidence evidence = new Evidence();
        /** The same for the latest value of its letters alone. */
        @Nullable
        Evidence latest;
        /** Set while one of its blocks runs. */
        @Nullable
        Decision decision;

        /** How many values a {@code rif} has tried. */
        int rounds;

        /** What a {@code get} has been handed. */
        @Nullable
        Part part;

        Running(Step step) {
            this.step = step;
        }

        public Step step() {
            return step;
        }

        public Evidence evidence() {
            return evidence;
        }

        public int rounds() {
            return rounds;
        }

        public @Nullable Part part() {
            return part;
        }

        /** Where the word that a {@code get} has been handed leads; null for a point, and for a word that it does not take. */
        public @Nullable Label wordTarget() {
            return part instanceof Word word ? step.offer().target(word) : null;
        }
    }

    private final @Nullable CallFrame caller;
    private final @Nullable ProcedureCall call;
    private final int base;
    private final int depth;

    /** Outermost first. */
    final List<Running> running = new ArrayList<>();

    /** The step that last set each local; in the main frame, each global. */
    final Map<Variable, Running> setBy = new HashMap<>();

    /** The innermost term that is being computed. */
    @Nullable
    Evaluation evaluation;

    @Nullable
    Step latest;

    CallFrame(@Nullable CallFrame caller, @Nullable ProcedureCall call, int base) {
        this.caller = caller;
        this.call = call;
        this.base = base;
        this.depth = caller == null ? 0 : caller.depth + 1;
    }

    /** The frame of the main statements between turns, at that {@code get} or at none. */
    public static CallFrame main(@Nullable Step waitingAt) {
        CallFrame frame = new CallFrame(null, null, 0);
        frame.latest = waitingAt;
        return frame;
    }

    /** What can be seen from the stop before a step. A {@code rif} stops with its letters already set. */
    public static Scope scopeBefore(Step step) {
        return step.action() == Step.Action.RIF ? step.scopeWithLetters() : step.scope();
    }

    /** Null for the main statements. */
    public @Nullable CallFrame caller() {
        return caller;
    }

    /** Null for the main statements. */
    public @Nullable ProcedureCall call() {
        return call;
    }

    /** The number by which the {@link Inspector} knows this frame. */
    public int base() {
        return base;
    }

    /** How many calls are under way, this one included. */
    public int depth() {
        return depth;
    }

    /** The step that began last. */
    public @Nullable Step latest() {
        return latest;
    }

    /** The call's parameters and locals, as they are now. */
    public List<Binding> locals(Inspector inspector) {
        return call == null ? List.of() : Binding.ofVariables(call.procedure().variables(), inspector, base);
    }

    /** The part that the frame's {@code get} is taking; null at any other step. */
    public @Nullable Part part() {
        return running.isEmpty() ? null : innermost().part;
    }

    /** The step whose own terms are being computed, if there is one. */
    public @Nullable Running computing() {
        return running.isEmpty() || innermost().decision != null ? null : innermost();
    }

    public Running innermost() {
        return running.get(running.size() - 1);
    }

    /** What the latest step can see; inside a condition or a round of a {@code rif}, its letters too. */
    public Scope scope(Procedure main) {
        Step step = latest;
        if (step == null) {
            return Scope.of(call == null ? main : call.procedure());
        }
        Evaluation root = evaluation;
        while (root != null && root.outer != null) {
            root = root.outer;
        }
        boolean bound = !running.isEmpty()
                && (innermost().rounds > 0 || (root != null && root.term.type() == Type.TRUTH))
                && innermost().step.span().equals(step.span());
        return bound ? step.scopeWithLetters() : step.scope();
    }

    /** This frame, or the caller of it at that depth. */
    public CallFrame at(int wanted) {
        CallFrame frame = this;
        while (frame.depth > wanted && frame.caller != null) {
            frame = frame.caller;
        }
        return frame;
    }

    /** The decision whose block is running, if there is one. */
    @Nullable
    Decision enclosing() {
        for (int i = running.size() - 1; i >= 0; i--) {
            if (running.get(i).decision != null) {
                return running.get(i).decision;
            }
        }
        return null;
    }
}
