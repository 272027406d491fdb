package dolduk.lang.optimise;

import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Reads;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.optimise.Liveness.Detail;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds how much of each register the program can observe. A register is a pair of lists that the program fills, one
 * for each colour. The program may observe only which members a list has, their order too, or also the subscript at
 * which each is stored. A table is a register with a row for each turn, and the class also finds whether the program
 * can observe the rows' turn numbers. A use that is not recognised is assumed to observe everything.
 */
final class RegisterUse {
    private final Locations places;
    private final Map<Register, Detail> details = new HashMap<>();
    /** This holds the range or list that each loop variable, such as i in {@code R(p)i}, runs through. */
    private final Map<Variable, Term> domains = new HashMap<>();
    /**
     * This maps each loop variable other than m and n to the {@code if} or {@code rif} ("repeat if") that runs it
     * through its values.
     */
    private final Map<Variable, Step> searches = new HashMap<>();

    private final Set<Register> counted = new HashSet<>();
    private boolean rowsAreTurns;

    RegisterUse(Locations places) {
        this.places = places;
        places.routines().forEach(routine -> Step.walk(routine.steps, this::step));
        List<PromptEntry.Query> queries = new ArrayList<>(places.observed().queries());
        places.observed().steps().values().forEach(queries::addAll);
        for (PromptEntry.Query query : queries) {
            query.letters().forEach(binder -> bind(binder.letter(), binder.domain(), Detail.ORDER));
            term(query.term());
        }
    }

    Detail detail(Register register) {
        return details.getOrDefault(register, Detail.MEMBERSHIP);
    }

    /**
     * Tells whether the program uses the built-in {@code TIMES} on the register, to ask how often a member was added.
     */
    boolean isCounted(Register register) {
        return counted.contains(register);
    }

    boolean rowsAreTurns() {
        return rowsAreTurns;
    }

    private void step(Step step) {
        for (Binder binder : step.letters()) {
            searches.put(binder.letter(), step);
            bind(binder.letter(), binder.domain(), Detail.ORDER);
        }
        switch (step.action()) {
            case APPEND -> {
                family(step.term(0), Detail.ORDER);
                reference(step.term(1), Detail.MEMBERSHIP);
            }
            case DELETE -> step.terms().forEach(this::deletion);
            case DISPLAY, REFUSE, VOID -> {
                boolean seen =
                        step.action() == Step.Action.REFUSE && places.observed().reasons();
                step.terms().stream()
                        .filter(term -> seen || !Locations.isQuiet(term))
                        .forEach(this::term);
            }
            default -> step.terms().forEach(this::term);
        }
    }

    private void deletion(Term target) {
        if (target.op() != Op.MEMBER) {
            family(target, Detail.MEMBERSHIP);
        } else if (isFoundMember(target)) {
            family(target.operand(0), Detail.ORDER);
        } else {
            term(target);
        }
    }

    /**
     * Tells whether the term is like {@code R(p)i} inside a loop of i through that same list, where nothing in the loop
     * can renumber the list. Such a use does not reveal the subscript at which the member is stored.
     */
    private boolean isFoundMember(Term member) {
        Term family = member.operand(0);
        Term number = member.operand(1);
        Step search = number.op() == Op.VARIABLE ? searches.get(number.variable()) : null;
        if (search == null || !family.equals(domains.get(number.variable())) || family.has(RegisterUse::canBeSet)) {
            return false;
        }
        List<Step> inside = new ArrayList<>();
        Step.walk(List.of(search), inside::add);
        return inside.stream().noneMatch(step -> mayRenumber(step, family.operand(0)));
    }

    private static boolean canBeSet(Term term) {
        return term.reads() == Reads.VARIABLE
                && !term.variable().isRegister()
                && term.variable().kind() != Variable.Kind.LETTER;
    }

    private boolean mayRenumber(Step step, Term register) {
        boolean renumbers = switch (step.action().change()) {
            case SIDE, MOVE -> true;
            case ADDS_MEMBERS -> places.lists(step.term(1)).intersects(places.lists(register));
            case NOTHING, VARIABLE, POSITION, REMOVES_MEMBERS -> false;
        };
        return renumbers || !step.head().stream().allMatch(Locations::isQuiet);
    }

    /**
     * Records what a term observes. An operation with no case here is assumed to observe its operands in full, which is
     * always safe.
     */
    private void term(Term term) {
        if (term.type() == Type.REGISTER) {
            reference(term, Detail.NUMBERS);
            rowsAreTurns |= places.registers(term).stream().anyMatch(Register::isTable);
            return;
        }
        switch (term.op()) {
            case VARIABLE -> number(term.variable());
            case OWNER -> reference(term.operand(0), Detail.MEMBERSHIP);
            case CALL -> term.operands().forEach(this::argument);
            case COUNT, UNION_OF -> family(term.operand(0), Detail.MEMBERSHIP);
            case MEMBERS, ROW, COLUMN -> family(term, Detail.NUMBERS);
            case OCCURRENCES -> {
                term(term.operand(0));
                reference(term.operand(1), Detail.MEMBERSHIP);
                counted.addAll(places.registers(term.operand(1)));
            }
            case AMONG -> {
                term(term.operand(0));
                family(term.operand(1), Detail.MEMBERSHIP);
            }
            case EXISTS, FOR_ALL, COMMON -> {
                bind(term.variable(), term.operand(0), term.operand(1).isHarmless() ? Detail.MEMBERSHIP : Detail.ORDER);
                term(term.operand(1));
            }
            case EQUAL, NOT_EQUAL, LESS, GREATER, AT_MOST, AT_LEAST -> {
                // Comparing two row numbers reveals only their order.
                if (!term.operands().stream().allMatch(this::isRowLetter)) {
                    term.operands().forEach(this::term);
                }
            }
            default -> term.operands().forEach(this::term);
        }
    }

    /**
     * Records what an argument observes. Passing a register observes nothing more; the uses of the parameter are
     * counted in the callee.
     */
    private void argument(Term argument) {
        if (argument.type() == Type.REGISTER) {
            reference(argument, Detail.MEMBERSHIP);
        } else {
            term(argument);
        }
    }

    private void bind(Variable letter, Term domain, Detail detail) {
        domains.put(letter, domain);
        if (domain.op() == Op.ROW_NUMBERS) {
            reference(domain.operand(0), Detail.MEMBERSHIP);
        } else {
            family(domain, detail);
        }
    }

    /**
     * Records that a variable is read as a value. Reading a loop variable, such as the i of {@code R(p)i}, reveals the
     * subscript of a member or the number of a row.
     */
    private void number(Variable variable) {
        Term domain = domains.get(variable);
        if (domain != null && domain.op() == Op.ROW_NUMBERS) {
            rowsAreTurns = true;
        } else if (domain != null && isStored(domain)) {
            reference(domain.operand(0), Detail.NUMBERS);
        }
    }

    private static boolean isStored(Term family) {
        return family.op() == Op.MEMBERS || family.op() == Op.ROW || family.op() == Op.COLUMN;
    }

    private void family(Term family, Detail detail) {
        if (!isStored(family)) {
            term(family);
            return;
        }
        reference(family.operand(0), family.op() == Op.COLUMN ? Detail.NUMBERS : detail);
        if (family.op() != Op.MEMBERS && !(family.op() == Op.ROW && isRowLetter(family.operand(1)))) {
            rowsAreTurns |= family.op() == Op.ROW;
            term(family.operand(1));
        }
    }

    private boolean isRowLetter(Term number) {
        Term domain = number.op() == Op.VARIABLE ? domains.get(number.variable()) : null;
        return domain != null && domain.op() == Op.ROW_NUMBERS;
    }

    private void reference(Term reference, Detail detail) {
        for (Register register : places.registers(reference)) {
            details.merge(register, detail, (a, b) -> a.compareTo(b) > 0 ? a : b);
        }
        reference.operands().forEach(this::term);
    }
}
