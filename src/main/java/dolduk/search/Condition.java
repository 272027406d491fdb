package dolduk.search;

import dolduk.debug.prompt.CompiledEntry;
import dolduk.debug.prompt.PromptCompiler;
import dolduk.game.Setup;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Scope;
import dolduk.runtime.engine.Engine;
import java.util.List;

/**
 * A condition that a user has typed, which a search tests on one engine between moves. It must be used on a {@link
 * DeepThread}.
 */
public final class Condition {
    private final Engine engine;
    private final SearchControl control;
    private final CompiledEntry compiled;
    private boolean holds;

    /**
     * Compiles the text. If it is not a valid condition, this throws a {@link UserError} that refers to the text as
     * {@code origin}.
     */
    public Condition(String origin, String text, Engine engine, Setup setup, SearchControl control) {
        this.engine = engine;
        this.control = control;
        this.compiled = new PromptCompiler(origin, engine, engine.inspector(), setup)
                .prepareCondition(text, Scope.of(engine.rules().checked().main()));
    }

    /**
     * Returns the compiled expressions that the condition evaluates. A search must treat whatever they read as part of
     * the state.
     */
    public List<PromptEntry.Query> queries() {
        return compiled.entry().queries();
    }

    /** Returns whether the condition holds in the engine's current state, which it leaves unchanged. */
    public boolean holds() {
        holds = false;
        compiled.code()
                .run(0, false, () -> control.stopped() != null, (query, value) -> holds |= Boolean.TRUE.equals(value));
        engine.undo();
        return holds;
    }
}
