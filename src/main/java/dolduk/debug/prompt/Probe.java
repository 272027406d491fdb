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

/** An expression that is computed at many stops, and changes nothing. It is checked once for each scope it meets. */
public final class Probe {
    private final String text;
    private final boolean isCondition;
    private final Engine engine;
    private final PromptCompiler compiler;
    private final Map<Scope, Optional<CompiledEntry>> prepared = new HashMap<>();

    public Probe(String text, Engine engine, PromptCompiler compiler) {
        this(text, false, engine, compiler);
    }

    /** One that reads its text as an {@code if} would, so that its values are truths. */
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

    /** The index of the first scope in which it checks, with the result; or else the mistake in the first. */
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

    /** Has it checked again, since what it names may have been declared anew. */
    public void forget() {
        prepared.clear();
    }

    /**
     * A list that starts with its value; if it has letters, with the first value that is true. The list is empty if the letters
     * have no values, and null if the expression does not check in this frame.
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
