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
 * A procedure, or the main statements, which have the empty name. The checker declares its variables, and then gives it
 * its body; calls can refer to it all the while.
 */
public final class Procedure extends Symbol {
    private final List<Stmt> syntax;
    private final List<Variable> parameters = new ArrayList<>();
    private final Map<String, Variable> variables = new LinkedHashMap<>();
    private final Set<String> assigned = new HashSet<>();
    private List<Step> body = List.of();
    private Set<String> overlooked = Set.of();
    private int frameSize;

    public Procedure(String name, Span span, List<Stmt> syntax) {
        super(name, span, Type.NOTHING);
        this.syntax = syntax;
    }

    public boolean isMain() {
        return name().isEmpty();
    }

    /** Its statements as they were written. */
    public List<Stmt> syntax() {
        return syntax;
    }

    public List<Variable> parameters() {
        return Collections.unmodifiableList(parameters);
    }

    /** The parameters, then the locals. */
    public List<Variable> variables() {
        return List.copyOf(variables.values());
    }

    /** The parameter or local of that name. */
    public @Nullable Variable variable(String name) {
        return variables.get(name);
    }

    /** The parameter that is this colour of a register, as {@code Q(p)m} is. */
    public @Nullable Variable registerParameter(String register, String colour) {
        return variables.get(Variable.nameOfRegister(register, colour));
    }

    /** The first parameter that is any colour of a register of that name. */
    public @Nullable Variable registerParameter(String register) {
        for (Variable parameter : parameters) {
            if (parameter.isRegister() && parameter.name().startsWith(register + "(")) {
                return parameter;
            }
        }
        return null;
    }

    /** Whether one of its own statements gives that name a value. */
    public boolean assigns(String name) {
        return assigned.contains(name);
    }

    /** Whether the program's global, option, register or procedure of that name counts here. */
    public boolean sees(String name) {
        return !overlooked.contains(name);
    }

    /** These stay search letters and built-ins here, whatever another file has made of them. */
    public void overlook(Set<String> names) {
        overlooked = names;
    }

    public List<Step> body() {
        return body;
    }

    /** The slots that its variables, letters and temporaries take. */
    public int frameSize() {
        return frameSize;
    }

    /** Gives a parameter or a local the next slot. If the name is taken, it goes on meaning the earlier one. */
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

    /** One with the same variables in the same slots and no statements, in which the prompt checks what is typed. */
    public Procedure withoutStatements() {
        Procedure copy = new Procedure(name(), span(), List.of());
        copy.parameters.addAll(parameters);
        copy.variables.putAll(variables);
        copy.frameSize = frameSize;
        return copy;
    }
}
