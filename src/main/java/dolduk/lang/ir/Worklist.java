package dolduk.lang.ir;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;

/**
 * The numbered parts of an analysis that must be looked at again. It sweeps down through them and up again by turns, so that
 * what is learnt crosses a long chain in one sweep, whichever way the chain runs.
 */
public final class Worklist {
    /** Routines, of which each does whatever those that it calls do. */
    public interface Calls<R> {
        List<R> callersOf(R callee);

        /** Adds what is known of the callee to the caller, and says whether any of that was new. */
        boolean inherit(R caller, R callee);
    }

    private final BitSet waiting = new BitSet();
    private boolean descending = true;
    private int last;

    /** All of them are waiting at first. */
    public Worklist(int parts) {
        waiting.set(0, parts);
        last = parts;
    }

    public void add(int part) {
        waiting.set(part);
    }

    /** Goes on until none is waiting. */
    public void run(IntConsumer visit) {
        while (!waiting.isEmpty()) {
            visit.accept(next());
        }
    }

    private int next() {
        int part = descending ? waiting.previousSetBit(last - 1) : waiting.nextSetBit(last + 1);
        if (part < 0) {
            descending = !descending;
            part = descending ? waiting.length() - 1 : waiting.nextSetBit(0);
        }
        waiting.clear(part);
        last = part;
        return part;
    }

    /** Has each routine inherit from all that it may come to call. */
    public static <R> void passUp(Collection<R> routines, Calls<R> calls) {
        List<R> order = new ArrayList<>();
        Map<R, Integer> numbers = new HashMap<>();
        for (R routine : routines) {
            numberAfterCallers(routine, calls, order, numbers);
        }
        Worklist work = new Worklist(order.size());
        while (!work.waiting.isEmpty()) {
            R callee = order.get(work.next());
            for (R caller : calls.callersOf(callee)) {
                if (calls.inherit(caller, callee)) {
                    work.add(Objects.requireNonNull(numbers.get(caller)));
                }
            }
        }
    }

    /** In that order, only recursion needs a second sweep. */
    private static <R> void numberAfterCallers(R routine, Calls<R> calls, List<R> order, Map<R, Integer> numbers) {
        if (numbers.putIfAbsent(routine, -1) == null) {
            for (R caller : calls.callersOf(routine)) {
                numberAfterCallers(caller, calls, order, numbers);
            }
            numbers.put(routine, order.size());
            order.add(routine);
        }
    }

    /** Adds to a set, and says whether that changed it. */
    public static boolean grow(BitSet set, BitSet more) {
        int before = set.cardinality();
        set.or(more);
        return set.cardinality() != before;
    }
}
