package dolduk.debug.trigger;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.debug.prompt.Probe;
import dolduk.debug.prompt.PromptCompiler;
import dolduk.debug.trace.StopPoint;
import dolduk.debug.value.Change;
import dolduk.debug.value.Difference;
import dolduk.debug.value.RegisterContents;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Type;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RunError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Pauses after the statement that changes a variable, a register (a list that the program fills) or any expression. */
final class Watch implements Trigger {
    private final TriggerSpec.OnChange spec;
    private final List<Probe> probes = new ArrayList<>();
    /**
     * Holds the latest value of each watched expression. It is not updated where the expression cannot be evaluated.
     */
    private final Map<Probe, @Nullable Object> seen = new HashMap<>();

    /** Holds the statement that ran since the debugger last tested this watch. Any change is attributed to it. */
    private @Nullable Step previous;

    /**
     * Throws {@link UserError} unless the expression is valid in the scope {@code here} or at the top of some
     * procedure.
     */
    Watch(TriggerSpec.OnChange spec, Engine engine, PromptCompiler compiler, Scope here) {
        this.spec = spec;
        String text = spec.expression();
        Register register = compiler.symbols().register(text);
        if (register != null) {
            for (Colour colour : List.of(Colour.BLACK, Colour.WHITE)) {
                probes.add(new Probe(RegisterContents.expression(register, colour), engine, compiler));
            }
            return;
        }
        List<Scope> scopes = new ArrayList<>(List.of(here));
        engine.rules().checked().routines().forEach(routine -> scopes.add(Scope.of(routine)));
        Probe probe = new Probe(text, engine, compiler);
        PromptEntry entry = probe.firstFit(scopes).getValue();
        PromptEntry.Query query = entry.queries().get(0);
        if (entry.queries().size() > 1
                || query.term().type() == Type.NOTHING
                || (!query.letters().isEmpty() && query.term().type() != Type.TRUTH)) {
            throw new UserError(
                    tr("{0} has no single value to watch", text),
                    tr("watch a variable, a register, or an expression such as n-ALL(black)"));
        }
        probes.add(probe);
    }

    @Override
    public TriggerSpec spec() {
        return spec;
    }

    @Override
    public void prime(StopPoint stop) {
        probes.forEach(Probe::forget);
        seen.clear();
        look(stop, () -> false);
    }

    @Override
    public @Nullable Hit test(int number, StopPoint stop, BooleanSupplier interrupted) {
        Span changedBy = previous == null ? null : previous.span();
        List<Change> changes = look(stop, interrupted);
        return changes.isEmpty() ? null : new Hit(number, spec, changes, changedBy, null);
    }

    /**
     * Evaluates the watched expressions at the given place, and returns how they have changed since they were last
     * evaluated.
     */
    private List<Change> look(StopPoint stop, BooleanSupplier interrupted) {
        List<Change> changes = new ArrayList<>();
        for (Probe probe : probes) {
            List<@Nullable Object> values;
            try {
                values = probe.values(stop.frame(), interrupted);
            } catch (RunError valueless) {
                continue;
            }
            if (values != null) {
                Object value = values.isEmpty() ? (Object) false : values.get(0);
                if (seen.containsKey(probe)) {
                    Difference.between(seen.get(probe), value)
                            .ifPresent(how -> changes.add(new Change(Change.Subject.WATCHED, probe.text(), how)));
                }
                seen.put(probe, value);
            }
        }

        previous = stop.nextToRun();
        return changes;
    }
}
