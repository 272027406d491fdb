package dolduk.lang.optimise;

import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Effect;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.ir.Worklist;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Numbers the locations that hold a program's state, and knows which of them each procedure may write. The latest moves
 * and the registers come first, in pairs: one for the side to move (p) and one for its opponent (q). Then come
 * {@code TURN}, the current point, the globals, and the slots of the current frame. A register is a pair of lists that
 * the program fills, one for each colour. The current point is the point of the move that is being played.
 */
final class Locations implements Worklist.Calls<Locations.Routine> {
    static final int LATEST = 0;
    static final int OWN = 0;
    static final int OTHER = 1;
    /** This value means that a colour could be either {@link #OWN} or {@link #OTHER}. */
    static final int EITHER = -1;

    /**
     * Describes a procedure that the program can call in the version of the code (optimised or not) that is being
     * analysed. Its effects include those of the procedures that it calls.
     */
    static final class Routine {
        final int number;
        final List<Step> steps;
        final List<Routine> callers = new ArrayList<>();
        final List<Term> calls = new ArrayList<>();
        final BitSet writes = new BitSet();
        /**
         * This tells whether the routine may change the board or the side to move, end the turn, or fail other than by
         * overflow.
         */
        boolean acts;

        boolean changesSide;

        Routine(int number, List<Step> steps) {
            this.number = number;
            this.steps = steps;
        }
    }

    private final List<Register> registers;
    private final ObservedState observed;
    private final int turn;
    private final int frame;
    private final Map<Procedure, Routine> routines = new LinkedHashMap<>();
    /** This holds the registers that each register parameter may refer to. */
    private final Map<Variable, Set<Register>> referents = new HashMap<>();

    Locations(CheckedProgram checked, Plan plan, ObservedState observed) {
        this.observed = observed;
        this.registers = checked.symbols().registers();
        this.turn = 2 + 2 * registers.size();
        this.frame = turn + 2 + checked.symbols().globals().size();
        reach(checked.main(), plan);
        passRegistersDown();
        routines.values().forEach(routine -> Step.walk(routine.steps, step -> noteEffects(step, routine)));
        Worklist.passUp(routines.values(), this);
    }

    private void reach(Procedure procedure, Plan plan) {
        Routine routine = new Routine(routines.size(), plan.body(procedure).steps());
        routines.put(procedure, routine);
        for (Variable parameter : procedure.parameters()) {
            if (parameter.isRegister()) {
                referents.put(parameter, new HashSet<>());
            }
        }
        Step.walk(routine.steps, step -> step.head().forEach(term -> findCalls(term, routine.calls::add)));
        Step.walk(
                routine.steps, step -> observed.termsBefore(step).forEach(term -> findCalls(term, routine.calls::add)));
        if (procedure.isMain()) {
            observed.terms().forEach(term -> findCalls(term, routine.calls::add));
        }
        for (Term call : routine.calls) {
            if (!routines.containsKey(call.procedure())) {
                reach(call.procedure(), plan);
            }
            routine(call.procedure()).callers.add(routine);
        }
    }

    private static void findCalls(Term term, Consumer<Term> found) {
        if (term.effect() == Effect.CALL) {
            found.accept(term);
        }
        term.operands().forEach(operand -> findCalls(operand, found));
    }

    private void passRegistersDown() {
        List<Routine> all = List.copyOf(routines.values());
        Worklist work = new Worklist(all.size());
        work.run(caller -> {
            for (Term call : all.get(caller).calls) {
                if (passRegisters(call)) {
                    work.add(routine(call.procedure()).number);
                }
            }
        });
    }

    private boolean passRegisters(Term call) {
        boolean changed = false;
        for (int i = 0; i < call.operands().size(); i++) {
            Set<Register> known = referents.get(call.procedure().parameters().get(i));
            changed |= known != null && known.addAll(List.copyOf(registers(call.operand(i))));
        }
        return changed;
    }

    private void noteEffects(Step step, Routine routine) {
        Step.Change change = step.action().change();
        boolean acts = switch (change) {
            case POSITION, SIDE, MOVE -> true;
            case VARIABLE -> step.variable().isOnBoard();
            case NOTHING, ADDS_MEMBERS, REMOVES_MEMBERS -> step.action().flow() == Step.Flow.STOP;
        };
        routine.acts |=
                acts || observed.watches(step) || step.head().stream().anyMatch(term -> term.has(Locations::mayFail));
        routine.changesSide |= change == Step.Change.SIDE;
        routine.writes.or(writtenBy(step));
        // A caller cannot see writes to the routine's own frame.
        routine.writes.clear(frame, Math.max(frame, routine.writes.length()));
    }

    private BitSet writtenBy(Step step) {
        return switch (step.action().change()) {
            case NOTHING, POSITION -> new BitSet();
            case VARIABLE -> range(of(step.variable()), 1);
            case ADDS_MEMBERS -> lists(step.term(1));
            case REMOVES_MEMBERS -> {
                BitSet lists = new BitSet();
                step.terms()
                        .forEach(target ->
                                lists.or(lists(target.withoutSubscript().operand(0))));
                yield lists;
            }
            // Changing sides swaps p's and q's locations, which counts as writing every pair.
            case SIDE -> range(0, turn);
            case MOVE -> {
                BitSet written = range(LATEST + OWN, 1);
                written.set(turn);
                written.set(current());
                step.assigned().forEach(variable -> written.set(of(variable)));
                yield written;
            }
        };
    }

    /**
     * Returns the locations that an operation reads, not counting its operands. The term must not be a call, whose
     * reads depend on what is live after it.
     */
    BitSet readBy(Term term) {
        return switch (term.reads()) {
            // The board and the side to move need no location, because they always count as live.
            case NOTHING, POSITION, SIDE -> new BitSet();
            case CURRENT_POINT -> range(current(), 1);
            case LATEST_MOVE -> ofPair(LATEST, term);
            case REGISTER -> ofPair(list(term.register()), term);
            case TURN -> range(turn, 1);
            case VARIABLE -> {
                BitSet read = term.type() == Type.REGISTER ? lists(term) : new BitSet();
                read.set(of(term.variable()));
                yield read;
            }
            case CALLEE -> throw new IllegalArgumentException(term + " is a call");
        };
    }

    /**
     * Returns p's or q's location in the pair that starts at {@code pair}, according to the colour in the term's first
     * operand. It returns both if that colour is not known to be p or q.
     */
    private static BitSet ofPair(int pair, Term term) {
        int whose = term.operands().isEmpty() ? EITHER : whose(term.operand(0));
        return whose == EITHER ? range(pair, 2) : range(pair + whose, 1);
    }

    private static BitSet range(int first, int length) {
        BitSet places = new BitSet();
        places.set(first, first + length);
        return places;
    }

    @Override
    public List<Routine> callersOf(Routine callee) {
        return callee.callers;
    }

    @Override
    public boolean inherit(Routine caller, Routine callee) {
        boolean changed = (callee.acts && !caller.acts) || (callee.changesSide && !caller.changesSide);
        caller.acts |= callee.acts;
        caller.changesSide |= callee.changesSide;
        return Worklist.grow(caller.writes, callee.writes) || changed;
    }

    /**
     * Tells whether the operation itself can fail. Overflow does not count, as {@link Liveness} explains, and a call is
     * judged by its routine instead.
     */
    static boolean mayFail(Term term) {
        return switch (term.effect()) {
            case NONE, SUM, OVERFLOW, CALL -> false;
            case DIVISION ->
                term.operand(1).op() != Op.CONSTANT || term.operand(1).value() == 0;
            case FAILURE -> true;
        };
    }

    /** Tells whether the term has no call, and cannot fail except by overflow. */
    static boolean isQuiet(Term term) {
        return !term.has(part -> part.effect() == Effect.CALL || mayFail(part));
    }

    /**
     * Returns {@link #OWN} if the colour is known to be p, {@link #OTHER} if it is known to be q, and otherwise
     * {@link #EITHER}.
     */
    static int whose(Term colour) {
        if (colour.op() == Op.OPPOSITE) {
            int opposite = whose(colour.operand(0));
            return opposite == EITHER ? EITHER : opposite ^ 1;
        }
        return colour.op() == Op.SIDE ? OWN : EITHER;
    }

    ObservedState observed() {
        return observed;
    }

    Collection<Routine> routines() {
        return routines.values();
    }

    Routine routine(Procedure procedure) {
        return Objects.requireNonNull(routines.get(procedure));
    }

    /** Returns the registers that a term of type {@link Type#REGISTER} may stand for. */
    Collection<Register> registers(Term reference) {
        if (reference.op() == Op.REGISTER) {
            return List.of(reference.register());
        }
        Set<Register> known = reference.op() == Op.VARIABLE ? referents.get(reference.variable()) : null;
        return known == null ? registers : known;
    }

    /** Returns the locations of both lists, p's and q's, of every register that the term may stand for. */
    BitSet lists(Term reference) {
        BitSet lists = new BitSet();
        for (Register register : registers(reference)) {
            lists.set(list(register), list(register) + 2);
        }
        return lists;
    }

    /** Returns the location of p's members of the register. The next location is q's. */
    static int list(Register register) {
        return 2 + 2 * register.slot();
    }

    int turn() {
        return turn;
    }

    int current() {
        return turn + 1;
    }

    int of(Variable variable) {
        return (variable.isGlobal() ? turn + 2 : frame) + variable.slot();
    }

    /** Returns the location of a frame's first slot. */
    int frame() {
        return frame;
    }

    /**
     * Returns a copy of the set in which each of p's locations is exchanged with the matching one of q's. The statement
     * {@code change (q, p)} swaps the sides, so what was p's before it is q's after it.
     */
    BitSet swapped(BitSet set) {
        BitSet swapped = (BitSet) set.clone();
        for (int place = 0; place < turn; place++) {
            swapped.set(place, set.get(place ^ 1));
        }
        return swapped;
    }
}
