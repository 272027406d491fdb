package dolduk.lang.ir;

import dolduk.diagnostic.Span;
import dolduk.lang.syntax.Stmt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A procedure of the program. The main statements are also held as a procedure, whose name is empty. The checker builds
 * it in stages, first its variables and then its body, so that calls can refer to it before it is complete.
 *
 * <p>A <em>search letter</em> is a loop variable of a condition, such as i in {@code ALL(p)i}. A <em>register</em> is a
 * pair of lists, one for each colour, that a rule program fills with sets or positions.
 */
public final class Procedure extends Symbol {
    private final List<Stmt> syntax;
    private final List<Variable> parameters = new ArrayList<>();
    private final Map<String, Variable> variables = new LinkedHashMap<>();
    private final Set<String> assigned = new HashSet<>();
    private List<Step> body = List.of();
    private Set<String> hiddenGlobals = Set.of();
    private int frameSize;

    public Procedure(String name, Span span, List<Stmt> syntax) {
        super(name, span, Type.NOTHING);
        this.syntax = syntax;
    }

    public boolean isMain() {
        return name().isEmpty();
    }

    /** Returns the statements as they were parsed, before checking. */
    public List<Stmt> syntax() {
        return syntax;
    }

    public List<Variable> parameters() {
        return Collections.unmodifiableList(parameters);
    }

    /** Returns the parameters, followed by the locals. */
    public List<Variable> variables() {
        return List.copyOf(variables.values());
    }

    /** Returns the parameter or local with this name, or null. */
    public @Nullable Variable variable(String name) {
        return variables.get(name);
    }

    /** Returns the register parameter that is declared with this name and colour, such as {@code Q(p)m}, or null. */
    public @Nullable Variable registerParameter(String register, String colour) {
        return variables.get(Variable.nameOfRegister(register, colour));
    }

    /** Returns the first register parameter with this name, whatever its colour, or null. */
    public @Nullable Variable registerParameter(String register) {
        for (Variable parameter : parameters) {
            if (parameter.isRegister() && parameter.name().startsWith(register + "(")) {
                return parameter;
            }
        }
        return null;
    }

    /** Whether a statement of this procedure assigns to the name. */
    public boolean assigns(String name) {
        return assigned.contains(name);
    }

    /** Whether a global, option, register or procedure with this name would be visible in this procedure. */
    public boolean sees(String name) {
        return !hiddenGlobals.contains(name);
    }

    /**
     * Makes the program-wide declarations of these names invisible in this procedure. The names then keep their default
     * meaning here, as search letters or built-ins.
     */
    public void hideGlobals(Set<String> names) {
        hiddenGlobals = names;
    }

    public List<Step> body() {
        return body;
    }

    /** Returns how many slots a call needs for its variables, search letters and temporaries. */
    public int frameSize() {
        return frameSize;
    }

    /**
     * Gives a parameter or a local the next slot. If the name is declared twice, it keeps meaning the first variable.
     */
    public void declare(String name, Span span, Variable.Kind kind) {
        Variable variable = new Variable(name, span, Type.UNKNOWN, kind, frameSize++);
        variables.putIfAbsent(name, variable);
        if (kind != Variable.Kind.LOCAL) {
            parameters.add(variable);
        }
    }

    public void noteAssigned(String name) {
        assigned.add(name);
    }

    public void define(List<Step> steps, int slots) {
        body = steps;
        frameSize = slots;
    }

    /**
     * Returns a copy with the same variables and slots but no statements. A line typed at the shell's prompt is checked
     * as the body of such a copy, so that it can see the procedure's variables.
     */
    public Procedure withoutStatements() {
        Procedure copy = new Procedure(name(), span(), List.of());
        copy.parameters.addAll(parameters);
        copy.variables.putAll(variables);
        copy.frameSize = frameSize;
        return copy;
    }
}
