package dolduk.lang.optimise;

import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Effect;
import dolduk.lang.ir.Label;
import dolduk.lang.ir.Offer;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Worklist;
import dolduk.lang.optimise.Locations.Routine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * This backward data-flow analysis finds the {@link Locations} that are <em>live</em> at each {@code get}, where the
 * program waits for a move. A location is live if the rest of the game can depend on its value. A read counts only in a
 * step that <em>matters</em>: one that changes the board, the side to move or a live location, that jumps or ends the
 * turn, or that decides whether such a step runs. So a counter that is only displayed is dead, although adding to it
 * reads it.
 *
 * <p>No method changes a set that it is given as {@code after}.
 *
 * <p>A <em>register</em> is a pair of lists, one for each colour, that a rule program fills with sets or positions.
 */
final class LiveFlow {
    /**
     * A segment is the steps of a routine from its start, or from a top-level label, up to the next such label. It is
     * analysed as a unit.
     */
    private record Segment(Routine routine, int from, int to) {}

    /**
     * A fact is a set of locations that only grows. When it grows, the segments that have read it are analysed again.
     */
    private final class Fact {
        private final BitSet live = new BitSet();
        private final Set<Integer> readers = new HashSet<>();

        BitSet read() {
            readers.add(segment);
            return live;
        }

        void learn(BitSet more) {
            if (Worklist.grow(live, more)) {
                readers.forEach(work::add);
            }
        }
    }

    private final Locations places;
    private final Routine main;
    private final List<Segment> segments = new ArrayList<>();
    private final Worklist work;
    /**
     * This holds what is live at each {@link Label}, at the start of each {@code rif} ("repeat if") and {@code get},
     * and on entry to each routine.
     */
    private final IdentityHashMap<Object, Fact> known = new IdentityHashMap<>();
    /**
     * This holds, for each routine, the locations that it may write and that are live after some call of it. A location
     * that the routine cannot write needs no entry here, since a call cannot overwrite it.
     */
    private final IdentityHashMap<Object, Fact> exits = new IdentityHashMap<>();
    /** A routine's fact here becomes non-empty once some call needs the value that the routine returns. */
    private final IdentityHashMap<Object, Fact> valueWanted = new IdentityHashMap<>();

    private Routine current;
    private int segment;
    /** This tells whether any step matters between the current one and the end of the innermost block. */
    private boolean matters;

    LiveFlow(Locations places, CheckedProgram program) {
        this.places = places;
        this.main = places.routine(program.main());
        this.current = this.main;
        places.routines().forEach(this::divide);
        this.work = new Worklist(segments.size());
    }

    private void divide(Routine routine) {
        int from = 0;
        for (int i = 1; i < routine.steps.size(); i++) {
            if (routine.steps.get(i).action() == Action.LABEL) {
                segments.add(new Segment(routine, from, i));
                from = i;
            }
        }
        segments.add(new Segment(routine, from, routine.steps.size()));
    }

    List<BitSet> atGets() {

        work.run(this::workThrough);
        return main.steps.stream()
                .filter(step -> step.action() == Action.GET)
                .map(this::at)
                .toList();
    }

    private void workThrough(int number) {
        segment = number;
        Segment part = segments.get(number);
        current = part.routine;
        List<Step> steps = current.steps;
        BitSet after =
                part.to == steps.size() ? exit(current) : at(steps.get(part.to).label());
        BitSet before = block(steps.subList(part.from, part.to), after);
        if (part.from == 0) {
            learn(current, before);
        }
    }

    private Fact fact(IdentityHashMap<Object, Fact> facts, Object site) {
        return facts.computeIfAbsent(site, unseen -> new Fact());
    }

    private BitSet at(Object site) {
        return fact(known, site).read();
    }

    private BitSet learn(Object site, BitSet live) {
        fact(known, site).learn(live);
        return live;
    }

    private BitSet exit(Routine routine) {
        BitSet live = fact(exits, routine).read();
        return routine.equals(main) ? observing(live) : live;
    }

    /**
     * Returns what is live at the end of a turn, including what is read by the expressions that a game-tree search
     * evaluates after each turn (see {@link ObservedState}).
     */
    private BitSet observing(BitSet after) {
        List<Term> terms = places.observed().terms();
        return terms.isEmpty() ? after : compute(terms, true, after);
    }

    private static BitSet union(BitSet a, BitSet b) {
        BitSet union = (BitSet) a.clone();
        union.or(b);
        return union;
    }

    private BitSet block(List<Step> steps, BitSet after) {
        BitSet live = after;
        for (int i = steps.size() - 1; i >= 0; i--) {
            live = step(steps.get(i), live);
        }
        return live;
    }

    /** Returns what is live before the step, given what is live after it. */
    private BitSet step(Step step, BitSet after) {
        BitSet live = unobserved(step, after);
        if (!places.observed().watches(step)) {
            return live;
        }
        List<Term> terms = new ArrayList<>(places.observed().termsBefore(step));
        if (step.action() == Action.RIF) {
            // A game-tree search that watches this rif evaluates its own expressions again in each iteration.
            terms.addAll(step.head());
            return learn(step, compute(terms, true, live));
        }
        live = compute(terms, true, live);
        return step.action() == Action.LABEL ? learn(step.label(), live) : live;
    }

    /**
     * Returns what is live before the step, ignoring the expressions that a game-tree search evaluates when it watches
     * that step (see {@link ObservedState}).
     */
    private BitSet unobserved(Step step, BitSet after) {
        matters |= step.action().leaves() || step.action().change() == Step.Change.SIDE;
        return switch (step.action()) {
            case LABEL -> learn(step.label(), after);
            case GOTO -> at(step.label());
            case IF -> branch(step, after, new BitSet());
            case RIF -> learn(step, branch(step, union(after, at(step)), after));
            case SUPPOSE -> block(step.then(), after);
            case ASSIGN, ADD, AGREE -> assignment(step, after);
            case APPEND -> append(step, after);
            case DELETE -> delete(step, after);
            case PUT, PLACE, CARRY, SET_AMOUNT, ADD_AMOUNT, SET_UP -> compute(step.terms(), true, after);
            case CHANGE -> places.swapped(after);
            case GET -> get(step, after);
            case DISPLAY -> compute(step.terms(), false, after);
            case CALL -> callStatement(step.term(0), after);
            case RETURN ->
                compute(step.terms(), !fact(valueWanted, current).read().isEmpty(), exit(current));
            case REFUSE -> compute(step.terms(), places.observed().reasons(), new BitSet());
            case VOID -> compute(step.terms(), false, observing(new BitSet()));
            case END -> observing(new BitSet());
            case WIN, SCORE -> compute(step.terms(), true, observing(new BitSet()));
        };
    }

    /**
     * Returns what is live before an {@code if} or a {@code rif}.
     *
     * @param skipping what is live if neither block runs
     */
    private BitSet branch(Step step, BitSet after, BitSet skipping) {
        boolean outer = matters;
        matters = false;
        BitSet live = union(block(step.then(), after), block(step.otherwise(), after));
        live = compute(step.head(), matters, union(live, skipping));
        matters |= outer;
        return live;
    }

    private BitSet assignment(Step step, BitSet after) {
        if (step.variable().isOnBoard()) {
            return compute(step.terms(), true, after);
        }
        int place = places.of(step.variable());
        BitSet live = (BitSet) after.clone();
        if (step.action() != Action.ADD) {
            live.clear(place);
        }
        return compute(step.terms(), after.get(place), live);
    }

    private BitSet append(Step step, BitSet after) {
        List<Term> inputs = new ArrayList<>(step.term(1).operands());
        inputs.add(step.term(0));
        return compute(inputs, after.intersects(places.lists(step.term(1))), after);
    }

    private BitSet delete(Step step, BitSet after) {
        List<Term> inputs = new ArrayList<>();
        BitSet live = (BitSet) after.clone();
        boolean wanted = false;
        for (Term target : step.terms()) {
            Term family = target.withoutSubscript();
            Term register = family.operand(0);
            inputs.addAll(register.operands());
            inputs.addAll(family.operands().subList(1, family.operands().size()));
            if (target.op() == Op.MEMBER) {
                inputs.add(target.operand(1));
            }
            wanted |= after.intersects(places.lists(register));
            int whose = register.op() == Op.REGISTER ? Locations.whose(register.operand(0)) : Locations.EITHER;
            if (target.op() == Op.MEMBERS && whose != Locations.EITHER) {
                live.clear(Locations.list(register.register()) + whose);
            }
        }
        return compute(inputs, wanted, inputs.stream().allMatch(Locations::isQuiet) ? live : after);
    }

    /**
     * Returns what is live before a {@code get}. A point or a pass overwrites the get's variables, the point being
     * played and the mover's latest move. A move that is a word, such as "swap", overwrites only the variable after
     * {@code as}.
     */
    private BitSet get(Step step, BitSet after) {
        Offer offer = step.offer();
        BitSet live = offer.form() == null ? new BitSet() : overwritten(step, after);
        Term among = step.among();
        live = among == null ? live : compute(List.of(among), true, live);
        if (offer.onPass() != null) {
            live.or(overwritten(step, at(offer.onPass())));
        }
        for (Offer.Choice choice : offer.words()) {
            BitSet next = (BitSet) (choice.label() == null ? after : at(choice.label())).clone();
            if (offer.chosen() != null) {
                next.clear(places.of(offer.chosen()));
            }
            live.or(next);
        }

        live = observing(live);
        // If no move is legal, the program jumps to the get's stuck label at once and does not wait. So what the stuck
        // label needs is live on the way to the get, but not while the get waits.
        learn(step, live);
        return offer.onStuck() == null ? live : union(live, at(offer.onStuck()));
    }

    private BitSet overwritten(Step get, BitSet after) {
        BitSet live = (BitSet) after.clone();
        get.assigned().forEach(variable -> live.clear(places.of(variable)));
        live.clear(places.current());
        live.clear(Locations.LATEST + Locations.OWN);
        return live;
    }

    private BitSet callStatement(Term call, BitSet after) {
        if (call.op() != Op.CALL || !call.operands().stream().allMatch(Locations::isQuiet)) {
            return compute(List.of(call), false, after);
        }
        if (!acts(call, after)) {
            return after;
        }
        matters = true;
        BitSet live = (BitSet) after.clone();
        live.andNot(places.routine(call.procedure()).writes);
        enter(call, after, live);
        return live;
    }

    /**
     * Returns what is live before the terms are computed. The calls in them may run in any order and any number of
     * times, or not at all, so each call is assumed to come before every read and to overwrite nothing.
     *
     * @param wanted whether the terms' values matter
     */
    private BitSet compute(List<Term> terms, boolean wanted, BitSet after) {
        if (!wanted && terms.stream().noneMatch(term -> term.has(part -> acts(part, after)))) {
            return after;
        }
        matters = true;
        BitSet live = (BitSet) after.clone();
        for (int size = -1; size != live.cardinality(); ) {
            size = live.cardinality();
            terms.forEach(term -> read(term, live));
        }
        return live;
    }

    /** Tells whether the operation matters even if nothing uses its value, because it can fail or has an effect. */
    private boolean acts(Term term, BitSet after) {
        if (term.effect() != Effect.CALL) {
            return Locations.mayFail(term);
        }
        Routine callee = places.routine(term.procedure());
        return callee.acts || callee.writes.intersects(after);
    }

    private void read(Term term, BitSet live) {
        if (term.effect() == Effect.CALL) {
            Routine callee = places.routine(term.procedure());
            fact(valueWanted, callee).learn(BitSet.valueOf(new long[] {1}));
            if (callee.changesSide) {
                live.or(places.swapped(live));
            }
            enter(term, live, live);
            return;
        }
        if (term.op() == Op.OWNER) {
            readReference(term.operand(0), live);
            return;
        }
        live.or(places.readBy(term));
        term.operands().forEach(operand -> read(operand, live));
    }

    /**
     * Marks as live what is read to choose the colour in a reference such as {@code R(p)}. The reference itself reads
     * none of the register's members.
     */
    private void readReference(Term reference, BitSet live) {
        reference.operands().forEach(colour -> read(colour, live));
    }

    /** Adds to {@code live} what a call needs, in its body and for its arguments. */
    private void enter(Term call, BitSet after, BitSet live) {
        Routine callee = places.routine(call.procedure());
        BitSet passed = (BitSet) after.clone();
        passed.and(callee.writes);
        fact(exits, callee).learn(passed);
        BitSet entry = at(callee);
        live.or(entry.get(0, places.frame()));
        for (int i = 0; i < call.operands().size(); i++) {
            Term argument = call.operand(i);
            if (argument.type() == Type.REGISTER) {
                readReference(argument, live);
            } else if (entry.get(places.frame() + i) || !Locations.isQuiet(argument)) {
                read(argument, live);
            }
        }
    }
}
