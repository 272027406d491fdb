package dolduk.lang.ir;

import dolduk.board.Equipment;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.lang.syntax.Expr;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names that a whole program shares. Each kind of symbol is listed in the order of its slots, and only the checker
 * adds to them.
 *
 * <p>There are two namespaces: <em>values</em> are written bare (variables, options and regions), and <em>forms</em>
 * take brackets (registers, procedures, and counts that are declared with {@code number}, such as {@code SEEDS(X)}). A
 * program's name hides a {@link BuiltIn} in the same namespace.
 *
 * <p>A <em>register</em> is a pair of lists, one for each colour, that a rule program fills with sets or positions.
 */
public final class Symbols {
    private final Map<String, Option> options = new LinkedHashMap<>();
    private final Map<String, Register> registers = new LinkedHashMap<>();
    private final Map<String, Variable> globals = new LinkedHashMap<>();
    private final Map<String, Procedure> procedures = new LinkedHashMap<>();
    private final Map<String, Amount> amounts = new LinkedHashMap<>();
    private final Map<String, Region> regions = new LinkedHashMap<>();
    private Equipment equipment = Equipment.NONE;

    /**
     * Holds, for each file, the procedure that each call of the form {@code used F(X)} runs. Such a call runs the F
     * that came in with {@code use}, even if the file has replaced it.
     */
    private final Map<Source, Map<String, Procedure>> usedProcedures = new LinkedHashMap<>();

    public List<Option> options() {
        return List.copyOf(options.values());
    }

    public List<Register> registers() {
        return List.copyOf(registers.values());
    }

    public List<Variable> globals() {
        return List.copyOf(globals.values());
    }

    /**
     * Returns the procedures, followed by those of used programs that have been replaced but are still called with
     * {@code used}.
     */
    public List<Procedure> procedures() {
        Set<Procedure> all = new LinkedHashSet<>(procedures.values());
        usedProcedures.values().forEach(ofFile -> all.addAll(ofFile.values()));
        return List.copyOf(all);
    }

    public List<Amount> amounts() {
        return List.copyOf(amounts.values());
    }

    public List<Region> regions() {
        return List.copyOf(regions.values());
    }

    /**
     * Returns what the program's positions hold besides stones: kinds of piece (such as kings), marked points (such as
     * a ko) and counts (such as seeds in a pit).
     */
    public Equipment equipment() {
        return equipment;
    }

    public @Nullable Amount amount(String name) {
        return amounts.get(name);
    }

    public @Nullable Region region(String name) {
        return regions.get(name);
    }

    /**
     * Returns the declared kind of piece that a name means before brackets, as in {@code KINGS(p)}, or null. A
     * register, procedure or {@code number} with the same name hides the piece.
     */
    public @Nullable Variable piece(String name) {
        boolean declared = form(name) == null
                && equipment.pieces().stream().anyMatch(piece -> piece.name().equals(name));
        return declared ? globals.get(name) : null;
    }

    public @Nullable Option option(String name) {
        return options.get(name);
    }

    /**
     * Returns the {@code given option}, which takes its value from the rule set that a game record names (such as
     * "japanese"), or null if there is none.
     */
    public @Nullable Option givenOption() {
        return options.values().stream().filter(Option::isGiven).findFirst().orElse(null);
    }

    public @Nullable Register register(String name) {
        return registers.get(name);
    }

    public @Nullable Procedure procedure(String name) {
        return procedures.get(name);
    }

    /** Returns the procedure that a call runs, or null. */
    public @Nullable Procedure callee(Expr.Name name) {
        return (name.isUsed() ? usedProcedures.getOrDefault(name.span().source(), Map.of()) : procedures)
                .get(name.text());
    }

    public void addUsed(Expr.Name callee, Procedure procedure) {
        usedProcedures
                .computeIfAbsent(callee.span().source(), unseen -> new LinkedHashMap<>())
                .put(callee.text(), procedure);
    }

    /** Returns the parameter, local or global that the name means in the procedure, or null. */
    public @Nullable Variable variable(String name, Procedure procedure) {
        Variable own = procedure.variable(name);
        return own != null || !procedure.sees(name) ? own : globals.get(name);
    }

    /** Returns the variable, option or region that the name means in the procedure, or null. */
    public @Nullable Symbol value(String name, Procedure procedure) {
        Variable variable = variable(name, procedure);
        return variable != null || !procedure.sees(name)
                ? variable
                : options.containsKey(name) ? options.get(name) : regions.get(name);
    }

    /**
     * Returns the option that this name means on one side of a comparison such as {@code KO = simple}, or null. If a
     * variable of the same name hides the option, the option is returned only if both have the type text.
     */
    public @Nullable Option comparedOption(String name, Scope scope) {
        Option option = scope.procedure().sees(name) ? options.get(name) : null;
        if (option == null || scope.letter(name) != null) {
            return null;
        }
        Variable hiding = variable(name, scope.procedure());
        return hiding == null || (hiding.type() == Type.TEXT && option.type() == Type.TEXT) ? option : null;
    }

    /** Returns the register, procedure or {@code number} declaration with this name, or null. */
    public @Nullable Symbol form(String name) {
        Register register = registers.get(name);
        return register != null ? register : procedures.containsKey(name) ? procedures.get(name) : amounts.get(name);
    }

    /** Returns the built-in that this bare name means in the procedure, or null if there is none or it is hidden. */
    public @Nullable BuiltIn builtInValue(String name, Procedure procedure) {
        return value(name, procedure) == null ? BuiltIn.named(name, false) : null;
    }

    /** Returns the built-in that this name means before brackets, or null if there is none or it is hidden. */
    public @Nullable BuiltIn builtInForm(String name, Procedure procedure) {
        BuiltIn builtIn = BuiltIn.named(name, true);
        boolean hidden = builtIn != null && (form(name) != null || piece(name) != null) && procedure.sees(name);
        return builtIn != null && !hidden && procedure.registerParameter(name) == null ? builtIn : null;
    }

    public void add(Option option) {
        options.put(option.name(), option);
    }

    public void add(Procedure procedure) {
        procedures.put(procedure.name(), procedure);
    }

    public void add(Amount amount) {
        amounts.put(amount.name(), amount);
    }

    public void add(Region region) {
        regions.put(region.name(), region);
    }

    public void setEquipment(Equipment declared) {
        equipment = declared;
    }

    public void addRegister(String name, Span span, boolean table) {
        registers.put(name, new Register(name, span, table, registers.size()));
    }

    public Variable addGlobal(String name, Span span) {
        Variable global = new Variable(name, span, Type.UNKNOWN, Variable.Kind.GLOBAL, globals.size());
        globals.put(name, global);
        return global;
    }

    /**
     * Returns a copy without the named procedures, to which a line typed at the shell's prompt can add its own names. A
     * register or global whose type was guessed keeps its slot but loses its type, so that the type is inferred again.
     */
    public Symbols copyWithout(Collection<String> procedureNames) {
        Symbols copy = new Symbols();
        copy.options.putAll(options);
        copy.amounts.putAll(amounts);
        copy.regions.putAll(regions);
        copy.equipment = equipment;
        copy.procedures.putAll(procedures);
        copy.usedProcedures.putAll(usedProcedures);
        copy.procedures.keySet().removeAll(procedureNames);
        for (Register old : registers.values()) {
            copy.registers.put(
                    old.name(),
                    old.isGuessed() ? new Register(old.name(), old.span(), old.isTable(), old.slot()) : old);
        }
        for (Variable old : globals.values()) {
            Variable fresh = new Variable(old.name(), old.span(), Type.UNKNOWN, old.kind(), old.slot());
            copy.globals.put(old.name(), old.isGuessed() && !old.isOnBoard() ? fresh : old);
        }
        return copy;
    }
}
