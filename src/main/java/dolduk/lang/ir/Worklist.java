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
 * The numbered items that a fixed-point analysis must still visit. The list sweeps downwards and upwards alternately,
 * so that a fact crosses a long chain of items in one sweep, whichever way the chain runs.
 */
public final class Worklist {
    /** A call graph in which each routine inherits the facts of the routines that it calls. */
    public interface Calls<R> {
        List<R> callersOf(R callee);

        /** Adds the callee's facts to the caller's, and returns whether any of them was new. */
        boolean inherit(R caller, R callee);
    }

    private final BitSet waiting = new BitSet();
    private boolean descending = true;
    private int last;

    /** Creates a list in which the items from 0 to {@code parts - 1} are all waiting. */
    public Worklist(int parts) {
        waiting.set(0, parts);
        last = parts;
    }

    public void add(int part) {
        waiting.set(part);
    }

    /** Visits waiting items until none is left. A visit may {@link #add} more. */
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

    /**
     * Passes facts from callees to callers until each routine has those of everything that it can call, even
     * indirectly.
     */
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

    /** Numbers each routine after its callers, so that one downward sweep is enough unless there is recursion. */
    private static <R> void numberAfterCallers(R routine, Calls<R> calls, List<R> order, Map<R, Integer> numbers) {
        if (numbers.putIfAbsent(routine, -1) == null) {
            for (R caller : calls.callersOf(routine)) {
                numberAfterCallers(caller, calls, order, numbers);
            }
            numbers.put(routine, order.size());
            order.add(routine);
        }
    }

    /** Adds {@code more} to {@code set}, and returns whether {@code set} changed. */
    public static boolean grow(BitSet set, BitSet more) {
        int before = set.cardinality();
        set.or(more);
        return set.cardinality() != before;
    }
}
