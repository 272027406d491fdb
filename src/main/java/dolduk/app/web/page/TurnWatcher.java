package dolduk.app.web.page;

import dolduk.board.Part;
import dolduk.board.Word;
import dolduk.debug.value.Snapshot;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.Label;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Term;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.engine.Wanted;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Observes one turn and summarises it. The summary's size depends on the length of the program, and not on how long the turn ran. */
final class TurnWatcher implements Observer {
    private static final int MOST_EVENTS = 5_000_000;
    private static final int MOST_STATEMENTS = 1000;

    /**
     * Summarises what one turn ran.
     *
     * @param ran for each statement, its index in the source listing, how often it ran, and how often its condition was
     *     true and false
     * @param jumps for each jump, the lines that it went from and to, and 1 for a call or 0 for a {@code goto}
     * @param links the links of the chart that were taken, on the way from the node {@code first} to {@code last}
     * @param stuck the sides that were found to have no move
     */
    record Trace(
            List<List<Integer>> ran,
            Set<List<Integer>> jumps,
            Set<List<Integer>> links,
            int first,
            int last,
            Set<String> stuck) {}

    private static final class Tally {
        int runs;
        int held;
        int failed;
    }

    private static final class SeenEnough extends RuntimeException {
        private static final long serialVersionUID = 1;

        SeenEnough() {
            super(null, null, false, false);
        }
    }

    private final Engine engine;
    private final FlowChart chart;
    private final SourceListing listing;
    private final Set<String> stuck = new LinkedHashSet<>();
    private final Map<Span, Tally> tallies = new LinkedHashMap<>();
    private final Set<List<Integer>> jumps = new LinkedHashSet<>();
    private final Set<List<Integer>> links = new LinkedHashSet<>();
    private final DeletedMembers deletedMembers = new DeletedMembers();
    private int first = FlowChart.NONE;
    private int node = FlowChart.NONE;
    private int events;
    private boolean cutShort;
    private boolean stoppedAtGet;
    private @Nullable Snapshot beforeRollback;

    TurnWatcher(Engine engine, FlowChart chart, SourceListing listing) {
        this.listing = listing;
        this.engine = engine;
        this.chart = chart;
    }

    /** Runs a turn under this observer, and takes it back. */
    void watch(Function<Observer, Verdict> turn) {
        Step get = engine.isWaiting() ? engine.waitingAt() : null;
        first = get == null ? FlowChart.ENTRY : chart.reachedBy(get);
        node = first;
        if (get != null) {
            tally(get.span());
        }
        try {
            if (turn.apply(this) == Verdict.ACCEPTED) {
                reach(engine.isWaiting() ? FlowChart.NONE : chart.end());
                engine.undo();
            }
        } catch (SeenEnough | RunError stopped) {
            cutShort = true;
        }
    }

    @Override
    public void before(Step step) {
        countEvent();
        tally(step.span()).runs++;
        if (step.action() == Action.GOTO) {
            jump(step, step.label());
        } else if (step.action() == Action.DELETE) {
            deletedMembers.beforeDeletion(engine);
        }
        reach(chart.reachedBy(step));
    }

    @Override
    public void receiving(Step get, Part part) {
        if (part instanceof Word word) {
            jump(get, get.offer().target(word));
        }
    }

    @Override
    public void stuck(Step get) {
        stuck.add(engine.side().toString());
        jump(get, get.offer().onStuck());
    }

    @Override
    public void decided(Step branch, boolean holds) {
        Tally tally = tally(branch.span());
        tally.held += holds ? 1 : 0;
        tally.failed += holds ? 0 : 1;
    }

    @Override
    public void entering(Term term) {
        countEvent();
    }

    @Override
    public void called(Term call) {
        tally(call.procedure().span()).runs++;
        jump(call.span(), call.procedure(), true);
    }

    @Override
    public void wanting(Wanted wanted) {
        stoppedAtGet = true;
    }

    @Override
    public void refusing(Verdict verdict, String reason) {
        reach(stoppedAtGet ? FlowChart.NONE : chart.end());
        beforeRollback = Memory.snapshot(engine);
    }

    @Override
    public void failing(RunError error) {
        beforeRollback = Memory.snapshot(engine);
    }

    private void countEvent() {
        if (++events > MOST_EVENTS || tallies.size() >= MOST_STATEMENTS) {
            throw new SeenEnough();
        }
    }

    private Tally tally(Span head) {
        return tallies.computeIfAbsent(head, unused -> new Tally());
    }

    private void jump(Step from, @Nullable Label to) {
        if (to != null) {
            jump(from.span(), to, false);
        }
    }

    private void jump(Span from, Symbol to, boolean isCall) {
        jumps.add(List.of(listing.line(from), listing.line(to.span()), isCall ? 1 : 0));
    }

    /** Follows the chart's link to the next node, unless the turn has already reached one of the chart's exits. */
    private void reach(int next) {
        if (next != FlowChart.NONE && !chart.isWayOut(node) && !chart.isTooLarge()) {
            links.add(chart.link(node, next));
            node = next;
        }
    }

    Trace trace() {
        List<List<Integer>> ran = new ArrayList<>();
        tallies.forEach((span, tally) -> ran.add(List.of(listing.site(span), tally.runs, tally.held, tally.failed)));
        return new Trace(ran, jumps, links, first, node, stuck);
    }

    /** Tells whether observation stopped early, because of a run-time error or because the turn was too long. */
    boolean wasCutShort() {
        return cutShort;
    }

    /**
     * Returns the program's registers (its stored lists) and variables at the moment when the turn was refused or
     * failed, or null if neither was observed.
     */
    @Nullable
    Snapshot beforeRollback() {
        return beforeRollback;
    }

    DeletedMembers deletedMembers() {
        return deletedMembers;
    }
}
