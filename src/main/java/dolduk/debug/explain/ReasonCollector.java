package dolduk.debug.explain;

import dolduk.board.Colour;
import dolduk.debug.trace.BlockExits;
import dolduk.debug.trace.CallFrame;
import dolduk.debug.trace.Decision;
import dolduk.debug.trace.Evidence;
import dolduk.debug.trace.Reason;
import dolduk.debug.trace.Reason.Weight;
import dolduk.debug.trace.Section;
import dolduk.debug.trace.Value;
import dolduk.lang.ir.Label;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Term;
import dolduk.runtime.engine.Engine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Collects the reasons why a move is accepted or refused, for one call frame, and weighs each as deciding, contributing
 * or incidental.
 *
 * <p>Each condition, call and jump becomes an item, and so may a {@code get}, the statement that reads one part of a
 * move (a point, or a choice such as {@code queen}). When control leaves by a jump or a verdict (a statement that
 * refuses the move or ends the game), the conditions around that statement become deciding. So do the recent conditions
 * that could have sent control elsewhere. A condition becomes contributing if its block set a variable that a deciding
 * condition reads. Loop iterations in which a condition had the same outcome and caused no jump are merged into one
 * item.
 */
final class ReasonCollector {
    /** At most this many items are kept. In a long loop, the oldest items are dropped. */
    private static final int KEPT = 200;

    /** A mutable draft of a {@link Reason}. */
    private static final class Item {
        final Step step;

        /**
         * Holds the outcome of a condition, or whether a {@code get} accepted the part of the move that it read. It is
         * null for other statements.
         */
        final @Nullable Boolean holds;

        final Evidence evidence = new Evidence();
        final Section section;

        /** For a get, this lists the part that it received and what was wrong with it. */
        List<Value> facts = List.of();

        /**
         * In a statement with {@code p/q}, which runs once for each player, this is the player of this run. It is null
         * in any other statement.
         */
        @Nullable
        Colour pair;

        /** Says whether the condition's other branch, which did not run, has a jump, a return or a verdict in it. */
        BlockExits.Kind avoided = BlockExits.Kind.NONE;

        Weight weight = Weight.INCIDENTAL;

        @Nullable
        Step outcome;

        int times = 1;

        /** Holds the value of {@link #clock} when the item last occurred. */
        long time;

        /**
         * Whether control jumped out of the item's block. Such an item is never merged, since its own values explain
         * the jump.
         */
        boolean jumpedOut;

        Item(Step step, @Nullable Boolean holds, Evidence evidence, Section section, long time) {
            this.step = step;
            this.holds = holds;
            this.evidence.addAll(evidence);
            this.section = section;
            this.time = time;
        }

        void raiseTo(Weight least) {
            weight = least.rank() > weight.rank() ? least : weight;
        }
    }

    private final List<Item> items = new ArrayList<>();

    /** Holds the conditions whose blocks are running, outermost first. */
    private final List<Item> enclosing = new ArrayList<>();

    /**
     * Maps each variable or register (stored list) to the innermost condition around the statement that last changed
     * it.
     */
    private final Map<Symbol, Item> changedUnder = new HashMap<>();

    /** Counts the items added so far, and so serves as a timestamp. */
    private long clock;

    private Section section = Section.TOP;
    private long sectionStart;

    private final Engine engine;

    ReasonCollector(Engine engine) {
        this.engine = engine;
    }

    void reached(Label label) {
        section = Section.under(label.name());
        sectionStart = clock;
    }

    void decided(Decision decision, BlockExits.Kind avoided) {
        endBlock(decision.step());
        Item item = add(decision.step(), decision.holds(), decision.evidence());
        item.avoided = avoided;
        item.raiseTo(avoided == BlockExits.Kind.NONE ? Weight.INCIDENTAL : Weight.CONTRIBUTING);
        enclosing.add(item);
    }

    void finished(CallFrame.Running running) {
        Step step = running.step();
        switch (step.action()) {
            case IF, RIF -> endBlock(step);
            case ASSIGN, ADD, AGREE -> changed(step.variable());
            case APPEND -> changed(step.term(1).symbol());
            case CALL -> add(step, null, running.evidence()).raiseTo(Weight.CONTRIBUTING);
            default -> {
                if (step.action().leaves()) {
                    leave(step, running.evidence());
                }
            }
        }
    }

    /**
     * Records what a {@code get} did. A get that jumps, or rejects its part, decides the turn.
     *
     * @param takes whether it accepted its part, or null if it received none because no move is legal
     */
    void atGet(Step get, @Nullable Boolean takes, List<Value> facts, Evidence evidence, @Nullable Label target) {
        Item item = add(get, takes, evidence);
        item.facts = facts;
        item.raiseTo(Weight.CONTRIBUTING);
        if (target != null) {
            item.outcome = Step.simple(Action.GOTO, get.span(), get.scope(), target, List.of());
        }
        if (target != null || Boolean.FALSE.equals(takes)) {
            item.jumpedOut = true;
            markDeciding();
        }
    }

    /** Records the statement that an error stopped, with the values that it had computed. */
    void failedIn(CallFrame.@Nullable Running running) {
        if (running != null) {
            add(running.step(), null, running.evidence()).raiseTo(Weight.DECIDING);
        }
    }

    private void changed(@Nullable Symbol symbol) {
        if (symbol != null && !enclosing.isEmpty()) {
            changedUnder.put(symbol, enclosing.get(enclosing.size() - 1));
        } else {
            changedUnder.remove(symbol);
        }
    }

    private Item add(Step step, @Nullable Boolean holds, Evidence evidence) {
        if (items.size() == KEPT) {
            items.remove(0);
        }
        Item item = new Item(step, holds, evidence, section, clock++);
        int pass = step.scope().pass();
        item.pair = pass == 0 ? null : pass == 1 ? engine.side() : engine.side().opposite();
        items.add(item);
        return item;
    }

    /**
     * Ends this branch's block if it is running, and merges its item into an earlier iteration with the same outcome.
     */
    private void endBlock(Step branch) {
        if (enclosing.isEmpty()
                || !enclosing.get(enclosing.size() - 1).step.span().equals(branch.span())) {
            return;
        }
        Item item = enclosing.remove(enclosing.size() - 1);
        for (int i = items.lastIndexOf(item) - 1; i >= 0 && !item.jumpedOut; i--) {
            Item earlier = items.get(i);
            if (earlier.step.span().equals(branch.span())
                    && earlier.pair == item.pair
                    && !earlier.jumpedOut
                    && Objects.equals(earlier.holds, item.holds)) {
                earlier.evidence.addAll(item.evidence);
                earlier.times++;
                earlier.time = item.time;
                items.remove(item);
                changedUnder.replaceAll((symbol, under) -> under.equals(item) ? earlier : under);
                return;
            }
        }
    }

    /** Records a jump or a verdict, either as the outcome of the condition just before it or as an item of its own. */
    private void leave(Step step, Evidence evidence) {
        markDeciding();
        Item last = items.isEmpty() ? null : items.get(items.size() - 1);
        boolean hasValues = step.action() != Action.REFUSE && !evidence.isEmpty();
        if (last != null && enclosing.contains(last) && !hasValues) {
            last.outcome = step;
        } else if (!enclosing.isEmpty() || !isShownByPath(step, last)) {
            add(step, null, hasValues ? evidence : new Evidence()).raiseTo(Weight.DECIDING);
        }
    }

    /**
     * Whether an unconditional statement needs no item, because the explanation already lists the labels that were
     * reached. That holds for a {@code goto}, and for a verdict under a label where nothing was tested.
     */
    private boolean isShownByPath(Step step, @Nullable Item last) {
        boolean verdict = step.action() == Action.END || step.action() == Action.REFUSE;
        return step.action() == Action.GOTO || (verdict && last != null && last.time < sectionStart);
    }

    /**
     * Marks as deciding the conditions that led to the current jump or verdict. These include every condition whose
     * block is running. They also include each recent condition whose other branch has a jump, a return or a verdict.
     * "Recent" means since the outermost running block began or, if no block is running, since the last label.
     */
    void markDeciding() {
        long since = enclosing.isEmpty() ? sectionStart : enclosing.get(0).time;
        enclosing.forEach(item -> item.jumpedOut = true);
        for (Item item : items) {
            boolean avoidedAnExit = item.time >= since && item.avoided != BlockExits.Kind.NONE;
            if (item.weight != Weight.DECIDING && (item.jumpedOut || avoidedAnExit)) {
                item.weight = Weight.DECIDING;
                for (Term term : item.step.head()) {
                    changedUnder.forEach((symbol, under) ->
                            under.raiseTo(term.mentions(symbol) ? Weight.CONTRIBUTING : Weight.INCIDENTAL));
                }
            }
        }
    }

    /**
     * Returns the reasons. If the move was refused, a condition counts as incidental if its other branch would only
     * have refused the move for another reason.
     */
    List<Reason> list(boolean refused) {
        List<Reason> reasons = new ArrayList<>();
        for (Item item : items) {
            boolean irrelevant = refused && !item.jumpedOut && item.avoided == BlockExits.Kind.ONLY_REFUSALS;
            List<Value> values = new ArrayList<>(item.facts);
            values.addAll(item.evidence.values(item.pair));
            reasons.add(new Reason(
                    item.step,
                    item.section,
                    item.pair,
                    item.holds,
                    item.times,
                    List.copyOf(values),
                    item.outcome,
                    irrelevant ? Weight.INCIDENTAL : item.weight));
        }
        return reasons;
    }
}
