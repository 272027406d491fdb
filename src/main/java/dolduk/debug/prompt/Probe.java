package dolduk.debug.prompt;

import dolduk.debug.trace.CallFrame;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Scope;
import dolduk.runtime.engine.Engine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * An expression that the debugger evaluates repeatedly, such as a watch or a breakpoint's condition. Evaluating it
 * never changes the game. It is compiled once for each scope.
 */
public final class Probe {
    private final String text;
    private final boolean isCondition;
    private final Engine engine;
    private final PromptCompiler compiler;
    private final Map<Scope, Optional<CompiledEntry>> prepared = new HashMap<>();

    public Probe(String text, Engine engine, PromptCompiler compiler) {
        this(text, false, engine, compiler);
    }

    /** Creates a probe that treats its text as the condition of an {@code if}, so that its values are booleans. */
    public static Probe ofCondition(String text, Engine engine, PromptCompiler compiler) {
        return new Probe(text, true, engine, compiler);
    }

    private Probe(String text, boolean isCondition, Engine engine, PromptCompiler compiler) {
        this.text = text;
        this.isCondition = isCondition;
        this.engine = engine;
        this.compiler = compiler;
    }

    public String text() {
        return text;
    }

    /**
     * Returns the index of the first scope in which the expression is valid, with the checked expression.
     *
     * @throws UserError the error from the first scope, if it is valid in none
     */
    public Map.Entry<Integer, PromptEntry> firstFit(List<Scope> scopes) {
        List<UserError> mistakes = new ArrayList<>();
        for (int i = 0; i < scopes.size(); i++) {
            try {
                return Map.entry(i, compile(scopes.get(i)).entry());
            } catch (UserError mistake) {
                mistakes.add(mistake);
            }
        }
        throw mistakes.get(0);
    }

    /** Returns the checked form of the expression in a scope, or an empty list if it is not valid there. */
    public List<PromptEntry.Query> queries(Scope scope) {
        return prepare(scope).map(ready -> ready.entry().queries()).orElse(List.of());
    }

    /** Discards the compiled forms, since the names in the expression may have been declared again. */
    public void forget() {
        prepared.clear();
    }

    /**
     * Evaluates the expression in a frame. The first element of the result is its value. An expression may loop over
     * variables, as {@code p(i, j)} loops over {@code i} and {@code j}. Its value is then true if it is true in any
     * iteration, and the list is empty if there is no iteration. The result is null if the expression is not valid in
     * this frame.
     */
    public @Nullable List<@Nullable Object> values(CallFrame frame, BooleanSupplier interrupted) {
        Scope scope = frame.scope(engine.rules().checked().main());
        CompiledEntry ready = prepared.computeIfAbsent(scope, this::prepare).orElse(null);
        if (ready == null) {
            return null;
        }
        List<@Nullable Object> values = new ArrayList<>(1);
        ready.code().run(frame.base(), false, interrupted, (query, value) -> {
            if (values.isEmpty() || (Boolean.TRUE.equals(value) && !values.contains(true))) {
                values.add(0, value);
            }
        });
        engine.undo();
        return values;
    }

    private Optional<CompiledEntry> prepare(Scope scope) {
        try {
            return Optional.of(compile(scope));
        } catch (UserError outOfScope) {
            return Optional.empty();
        }
    }

    private CompiledEntry compile(Scope scope) {
        return isCondition ? compiler.prepareCondition(text, scope) : compiler.prepareQuery(text, scope);
    }
}
