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

/**
 * The running state of one procedure call, or of the main statements (those outside any procedure).
 *
 * <p>A condition may have search letters, which are variables that run through all their values. An {@code if} runs its
 * block for the first values that make it true, and a {@code rif} runs it for all of them. A {@code get} reads one part
 * of a move: a point, or a word such as {@code pass}. A <em>step</em> is a compiled statement, and a <em>term</em> is a
 * compiled expression.
 */
public final class CallFrame {
    /** A step that has begun and not finished. */
    public static final class Running {
        final Step step;
        /**
         * Holds the values of the subexpressions that the step has evaluated. For a condition, it covers all the values
         * of the search letters that have been tried.
         */
        final Evidence evidence = new Evidence();
        /**
         * Holds only those values of subexpressions that were computed for the current values of the search letters.
         */
        @Nullable
        Evidence latest;
        /** Holds the outcome of the step's condition while one of its blocks runs. */
        @Nullable
        Decision decision;

        /** Counts the values that a {@code rif} has tried. */
        int rounds;

        /** Holds the part of the move that a {@code get} has received. */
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

        /**
         * Returns the label to which a {@code get} jumps for the word that it received. It is null if the get received
         * a point or rejected the word.
         */
        public @Nullable Label wordTarget() {
            return part instanceof Word word ? step.offer().target(word) : null;
        }
    }

    private final @Nullable CallFrame caller;
    private final @Nullable ProcedureCall call;
    private final int base;
    private final int depth;

    /** Holds the steps that have begun and not finished, outermost first. */
    final List<Running> running = new ArrayList<>();

    /**
     * Maps each variable to the step that last set it. A call's frame holds its locals, and the main frame holds the
     * globals.
     */
    final Map<Variable, Running> setBy = new HashMap<>();

    /** Holds the innermost term that is being evaluated. */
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

    /**
     * Returns the frame of the main statements between turns. {@code waitingAt} is the waiting {@code get}, or null.
     */
    public static CallFrame main(@Nullable Step waitingAt) {
        CallFrame frame = new CallFrame(null, null, 0);
        frame.latest = waitingAt;
        return frame;
    }

    /**
     * Returns the scope that is visible when the debugger stops before a step. For a {@code rif} it includes the search
     * letters, which already have values at that moment.
     */
    public static Scope scopeBefore(Step step) {
        return step.action() == Step.Action.RIF ? step.scopeWithLetters() : step.scope();
    }

    /** Returns the calling frame, or null for the main statements. */
    public @Nullable CallFrame caller() {
        return caller;
    }

    /** Returns the call that this frame runs, or null for the main statements. */
    public @Nullable ProcedureCall call() {
        return call;
    }

    /** Returns the number by which the {@link Inspector} identifies this frame. */
    public int base() {
        return base;
    }

    /** Returns how many calls are active, including this one. It is 0 for the main statements. */
    public int depth() {
        return depth;
    }

    /** Returns the step that began most recently in this frame, or null. */
    public @Nullable Step latest() {
        return latest;
    }

    /** Returns the current values of the call's parameters and locals. */
    public List<Binding> locals(Inspector inspector) {
        return call == null ? List.of() : Binding.ofVariables(call.procedure().variables(), inspector, base);
    }

    /**
     * Returns the point or word of the move that this frame's {@code get} statement is reading, or null if the frame is
     * running any other statement.
     */
    public @Nullable Part part() {
        return running.isEmpty() ? null : innermost().part;
    }

    /**
     * Returns the innermost running step if it is evaluating its own expressions. Returns null if no step is running,
     * or if that step is a condition whose block has begun.
     */
    public @Nullable Running computing() {
        return running.isEmpty() || innermost().decision != null ? null : innermost();
    }

    public Running innermost() {
        return running.get(running.size() - 1);
    }

    /**
     * Returns the scope of the latest step. It includes the step's search letters while its condition is being
     * evaluated, and during an iteration of a {@code rif}.
     */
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

    /** Returns this frame or the enclosing one whose depth is {@code wanted}. */
    public CallFrame at(int wanted) {
        CallFrame frame = this;
        while (frame.depth > wanted && frame.caller != null) {
            frame = frame.caller;
        }
        return frame;
    }

    /** Returns the outcome of the innermost condition whose block is running, or null. */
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
