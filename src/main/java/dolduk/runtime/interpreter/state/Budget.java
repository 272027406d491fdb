package dolduk.runtime.interpreter.state;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Digits;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.Term;
import dolduk.lang.optimise.Plan;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.RunError;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Enforces the limits of one turn, which is the run of a program for one move: its steps (statements run and loop
 * values tried), its output and the depth of its calls. Steps are handed out in batches, called slices, so that the hot
 * path only has to count down.
 */
public final class Budget {
    private static final int MAX_DISPLAYED_BYTES = 16 << 20;
    /** Any thread's stack can hold this many nested calls. */
    public static final int SHALLOW_CALLS = 48;

    private static final int SLICE = 1 << 14;
    /**
     * A turn runs this many steps past its limit, one at a time, so that the error can name the labels of the endless
     * loop.
     */
    private static final int STEPS_PAST_LIMIT = 20_000;

    private final long maxSteps;
    private boolean lifted;
    private long left;
    private boolean startedEmpty;
    private long displayed;
    private volatile boolean interrupted;
    private @Nullable Span overran;
    /** This counts how often each label was passed after the limit. */
    private final Map<String, Integer> met = new LinkedHashMap<>();

    Budget(long maxSteps) {
        this.maxSteps = maxSteps;
    }

    /**
     * Starts a turn, or goes on with one that has spent some steps already, and returns the size of the first slice.
     */
    public int start(long spent) {
        long steps = Math.max(0, limit() - spent);
        int slice = (int) Math.min(SLICE, steps);
        left = steps - slice;
        startedEmpty = steps == 0;
        displayed = 0;
        overran = null;
        return slice;
    }

    private long limit() {
        return lifted ? Long.MAX_VALUE : maxSteps;
    }

    /** Returns the steps that the turn has spent so far, given what is left of the current slice. */
    public long spent(int fuel) {
        return limit() - left - fuel;
    }

    public boolean isLifted() {
        return lifted;
    }

    /**
     * Throws if a search for a legal move has been interrupted, or if the number of inputs that it has tried exceeds
     * the step limit.
     */
    public void checkTries(long tries, Span get) {
        checkInterrupt(get);
        if (tries > maxSteps) {
            throw new RunError(
                    RunError.Kind.OUT_OF_STEPS,
                    get,
                    tr("more than {0} parts were tried without finding a legal move", Digits.grouped(maxSteps)),
                    tr("refuse a part as soon as it is wrong; on a command line, --max-steps raises the limit"));
        }
    }

    /** Throws if an interrupt has been requested. */
    public void checkInterrupt(Span span) {
        if (interrupted) {
            interrupted = false;
            throw RunError.interrupted(span);
        }
    }

    /** Starts a new slice when the last has run out, spends one step of it, and returns what is left. */
    public int refill(Span span, List<String> labels) {
        checkInterrupt(span);
        if (left > 0) {
            int slice = (int) Math.min(SLICE, left);
            left -= slice;
            return slice - 1;
        }
        if (overran == null) {
            overran = span;
            met.clear();
        }
        for (String label : labels) {
            met.merge(label, 1, Integer::sum);
        }
        if (--left < -STEPS_PAST_LIMIT) {
            finish();
        }
        return 0;
    }

    /** Throws if the turn went past its step limit, even if it then ended. */
    public void finish() {
        Span span = overran;
        if (span != null) {
            overran = null;
            List<String> labels = loop();
            throw new RunError(
                    RunError.Kind.OUT_OF_STEPS,
                    span,
                    labels.isEmpty()
                            ? tr("this turn took more than {0} steps", Digits.grouped(maxSteps))
                            : tr(
                                    "this turn took more than {0} steps, going through {1}",
                                    Digits.grouped(maxSteps), String.join(" → ", labels)),
                    tr("look for a loop that never ends; on a command line, --max-steps raises the limit"));
        }
    }

    /**
     * Returns the labels that the error names as the endless loop. Normally these are the labels that were passed more
     * than once after the limit. If none was repeated, it returns all that were passed, but only in two cases. Either
     * the turn is still running, so its loop must be a long one, or the turn had no steps left when it resumed from a
     * {@code get} (the statement that reads a move).
     */
    private List<String> loop() {
        boolean longRound = (left < -STEPS_PAST_LIMIT || startedEmpty)
                && met.values().stream().allMatch(times -> times == 1);
        return met.keySet().stream()
                .filter(label -> longRound || met.getOrDefault(label, 0) > 1)
                .limit(12)
                .toList();
    }

    public void lift(boolean wanted) {
        lifted = wanted;
    }

    public void interrupt(boolean wanted) {
        interrupted = wanted;
    }

    public void display(Span span, String line) {
        displayed += line.length() + 1;
        for (int i = 0; i < line.length(); i++) {
            displayed += line.charAt(i) < 0x80 ? 0 : line.charAt(i) < 0x800 ? 1 : 2;
        }
        if (displayed > MAX_DISPLAYED_BYTES) {
            throw new RunError(
                    span, tr("this turn displayed more than 16 MB"), tr("look for a display in an endless loop"));
        }
    }

    /**
     * Checks a call that is deeper than {@link #SHALLOW_CALLS}. It throws if the call is too deep. It also throws if
     * the turn must be restarted, either on a larger stack or in the unoptimised code, where no call is inlined.
     */
    public static void deepCall(int depth, Term call, boolean literal) {
        if (!DeepThread.isCurrent()) {
            throw new Unwind(Unwind.Reason.NEEDS_DEEP_STACK);
        }
        int mostCalls = DeepThread.mostCalls();
        if (!literal && depth + Plan.MOST_INLINED > mostCalls) {
            throw new Unwind(Unwind.Reason.NEEDS_LITERAL_PLAN);
        }
        if (depth > mostCalls) {
            throw new RunError(
                    call.span(),
                    tr(
                            "calls are more than {0} deep, at {1}",
                            Digits.grouped(mostCalls), call.procedure().name()),
                    tr("give the recursion a case in which it returns without calling again"));
        }
    }
}
