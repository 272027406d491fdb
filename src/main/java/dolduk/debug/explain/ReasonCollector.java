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
 * Collects the reasons of one frame as it runs, and weighs them.
 *
 * <p>Each condition, call and jump becomes an item. When control leaves by a jump or a verdict, the conditions round that
 * statement become deciding, and so do the earlier ones nearby that could have sent control elsewhere. A condition under which
 * a variable was set contributes, if a deciding condition reads that variable. Rounds of a loop in which a condition came
 * out alike and caused no jump are merged into one item.
 */
final class ReasonCollector {
    /** A long loop keeps only its latest items. */
    private static final int KEPT = 200;

    /** A {@link Reason} in the making. */
    private static final class Item {
        final Step step;

        /** Null unless the step is a condition or a get. */
        final @Nullable Boolean holds;

        final Evidence evidence = new Evidence();
        final Section section;

        /** What a get was handed, and what was wrong with that. */
        List<Value> facts = List.of();

        /** The colour that {@code p/q} stood for. */
        @Nullable
        Colour pair;

        /** How control could have left the block that the condition did not choose. */
        BlockExits.Kind avoided = BlockExits.Kind.NONE;

        Weight weight = Weight.INCIDENTAL;

        @Nullable
        Step outcome;

        int times = 1;

        /** When it last happened, by {@link #clock}. */
        long time;

        /** Whether control jumped out of its block. Such an item is never merged, since its own values explain the jump. */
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

    /** The conditions whose blocks are running, outermost first. */
    private final List<Item> enclosing = new ArrayList<>();

    /** For each variable or register, the innermost condition round the statement that last changed it. */
    private final Map<Symbol, Item> changedUnder = new HashMap<>();

    /** Counts the items added. */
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
            case ASSIGN, ADD -> changed(step.variable());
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
     * Notes what a {@code get} did. One that jumps, or refuses its part, decides the turn.
     *
     * @param takes null if it was handed nothing, being stuck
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

    /** Notes the statement that an error has stopped, with the values that it had computed. */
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

    /** If a block of this branch is running, ends it, and merges its item into an earlier round that came out alike. */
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

    /** Notes a jump or a verdict: as the outcome of the condition just before it, or else as an item of its own. */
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
     * Whether the explanation's path of labels already says all there is to say of an unconditional statement. It does of a
     * {@code goto}, and of a verdict under a label where nothing was tested.
     */
    private boolean isShownByPath(Step step, @Nullable Item last) {
        boolean verdict = step.action() == Action.END || step.action() == Action.REFUSE;
        return step.action() == Action.GOTO || (verdict && last != null && last.time < sectionStart);
    }

    /**
     * Marks the conditions that made control leave at this point. They are those whose blocks are running, and those that
     * avoided another exit since the outermost of these began or, outside any block, since the last label.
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

    /** If the verdict is a refusal, the other refusals that were avoided do not explain it, and count as incidental. */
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
