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

/** The limits of one turn. Steps are handed out in slices, so that the hot path only counts down. */
public final class Budget {
    private static final int MAX_DISPLAYED_BYTES = 16 << 20;
    /** Calls that any thread's stack can take. */
    public static final int SHALLOW_CALLS = 48;

    private static final int SLICE = 1 << 14;
    /** Steps run past the limit, one at a time, to see which labels the loop goes through. */
    private static final int LOOK_ON = 20_000;

    private final long maxSteps;
    private boolean lifted;
    private long left;
    private long displayed;
    private volatile boolean interrupted;
    private @Nullable Span overran;
    /** The labels met past the limit, and how often. */
    private final Map<String, Integer> met = new LinkedHashMap<>();

    Budget(long maxSteps) {
        this.maxSteps = maxSteps;
    }

    /** Starts a turn, or goes on with one that has spent some steps already, and gives the first slice. */
    public int start(long spent) {
        long steps = Math.max(0, limit() - spent);
        int slice = (int) Math.min(SLICE, steps);
        left = steps - slice;
        displayed = 0;
        overran = null;
        return slice;
    }

    private long limit() {
        return lifted ? Long.MAX_VALUE : maxSteps;
    }

    /** The steps of the turn so far, given what is left of the slice. */
    public long spent(int fuel) {
        return limit() - left - fuel;
    }

    public boolean isLifted() {
        return lifted;
    }

    /** Fails a search for a legal move that has tried more parts than a turn has steps. */
    public void heedTries(long tries, Span get) {
        heedInterrupt(get);
        if (tries > maxSteps) {
            throw new RunError(
                    RunError.Kind.OUT_OF_STEPS,
                    get,
                    tr("more than {0} parts were tried without finding a legal move", Digits.grouped(maxSteps)),
                    tr("refuse a part as soon as it is wrong; on a command line, --max-steps raises the limit"));
        }
    }

    /** Throws if an interrupt is waiting. */
    public void heedInterrupt(Span span) {
        if (interrupted) {
            interrupted = false;
            throw RunError.interrupted(span);
        }
    }

    /** Takes one step when the slice has run out, and gives what is left of the next. */
    public int refill(Span span, List<String> labels) {
        heedInterrupt(span);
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
        if (--left < -LOOK_ON) {
            finish();
        }
        return 0;
    }

    /** Fails a turn that went past its steps, even if it then ended. */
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

    /** The labels that came round again; or all of them, if the turn went on and none had time to. */
    private List<String> loop() {
        boolean longRound = left < -LOOK_ON && met.values().stream().allMatch(times -> times == 1);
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

    /** Checks a call deeper than {@link #SHALLOW_CALLS}. */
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
