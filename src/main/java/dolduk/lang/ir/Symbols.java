package dolduk.lang.ir;

import dolduk.diagnostic.Span;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The names that a whole program shares, each kind in the order of its slots. Only the checker adds to them.
 *
 * <p>Names are of two kinds, which never clash: <em>values</em> stand bare (variables and options), and <em>forms</em>
 * take brackets (registers and procedures). A program's name hides the {@link BuiltIn} of the same kind.
 */
public final class Symbols {
    private final Map<String, Option> options = new LinkedHashMap<>();
    private final Map<String, Register> registers = new LinkedHashMap<>();
    private final Map<String, Variable> globals = new LinkedHashMap<>();
    private final Map<String, Procedure> procedures = new LinkedHashMap<>();

    public List<Option> options() {
        return List.copyOf(options.values());
    }

    public List<Register> registers() {
        return List.copyOf(registers.values());
    }

    public List<Variable> globals() {
        return List.copyOf(globals.values());
    }

    public List<Procedure> procedures() {
        return List.copyOf(procedures.values());
    }

    public @Nullable Option option(String name) {
        return options.get(name);
    }

    public @Nullable Register register(String name) {
        return registers.get(name);
    }

    public @Nullable Procedure procedure(String name) {
        return procedures.get(name);
    }

    /** The parameter, local or global of that name. */
    public @Nullable Variable variable(String name, Procedure procedure) {
        Variable own = procedure.variable(name);
        return own != null || !procedure.sees(name) ? own : globals.get(name);
    }

    /** The variable or option of that name. */
    public @Nullable Symbol value(String name, Procedure procedure) {
        Variable variable = variable(name, procedure);
        return variable != null || !procedure.sees(name) ? variable : options.get(name);
    }

    /**
     * The option whose choices may stand opposite this name in a comparison. A variable that hides the option has them only
     * if it holds text too.
     */
    public @Nullable Option comparedOption(String name, Scope scope) {
        Option option = scope.procedure().sees(name) ? options.get(name) : null;
        if (option == null || scope.letter(name) != null) {
            return null;
        }
        Variable hiding = variable(name, scope.procedure());
        return hiding == null || (hiding.type() == Type.TEXT && option.type() == Type.TEXT) ? option : null;
    }

    /** The register or procedure of that name. */
    public @Nullable Symbol form(String name) {
        Register register = registers.get(name);
        return register != null ? register : procedures.get(name);
    }

    /** The built-in that this bare name means in the procedure; null if there is none, or it is hidden. */
    public @Nullable BuiltIn builtInValue(String name, Procedure procedure) {
        return value(name, procedure) == null ? BuiltIn.named(name, false) : null;
    }

    /** The built-in that this name means before brackets; null if there is none, or it is hidden. */
    public @Nullable BuiltIn builtInForm(String name, Procedure procedure) {
        BuiltIn builtIn = BuiltIn.named(name, true);
        boolean hidden = form(name) != null && procedure.sees(name);
        return builtIn != null && !hidden && procedure.registerParameter(name) == null ? builtIn : null;
    }

    public void add(Option option) {
        options.put(option.name(), option);
    }

    public void add(Procedure procedure) {
        procedures.put(procedure.name(), procedure);
    }

    public void addRegister(String name, Span span, boolean table) {
        registers.put(name, new Register(name, span, table, registers.size()));
    }

    public void addGlobal(String name, Span span) {
        globals.put(name, new Variable(name, span, Type.UNKNOWN, Variable.Kind.GLOBAL, globals.size()));
    }

    /** A copy to add to. A register or global whose type was a guess keeps its slot, and is inferred afresh. */
    public Symbols copyWithout(Collection<String> procedureNames) {
        Symbols copy = new Symbols();
        copy.options.putAll(options);
        copy.procedures.putAll(procedures);
        copy.procedures.keySet().removeAll(procedureNames);
        for (Register old : registers.values()) {
            copy.registers.put(
                    old.name(),
                    old.isGuessed() ? new Register(old.name(), old.span(), old.isTable(), old.slot()) : old);
        }
        for (Variable old : globals.values()) {
            Variable fresh = new Variable(old.name(), old.span(), Type.UNKNOWN, old.kind(), old.slot());
            copy.globals.put(old.name(), old.isGuessed() ? fresh : old);
        }
        return copy;
    }
}
