package dolduk.debug.trigger;

import dolduk.debug.prompt.PromptCompiler;
import dolduk.debug.trace.StopPoint;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.Amount;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Scope;
import dolduk.runtime.engine.Engine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The breakpoints and watches, numbered together. */
public final class Triggers {
    /** A trigger that is not valid in the current program. It is kept, since a later edit may make it valid again. */
    private record Dormant(TriggerSpec spec, Problem problem) implements Trigger {
        @Override
        public void prime(StopPoint stop) {}

        @Override
        public @Nullable Hit test(int number, StopPoint stop, BooleanSupplier interrupted) {
            return null;
        }
    }

    /**
     * This number identifies the temporary breakpoint of a "run to here" command. The user's breakpoints and watches
     * are numbered from 1.
     */
    public static final int DESTINATION = 0;

    private final Engine engine;
    private final PromptCompiler compiler;
    private final Map<Integer, Trigger> all = new TreeMap<>();
    private final Set<Integer> disabled = new HashSet<>();
    private final Set<Integer> temporary = new HashSet<>();
    private int lastNumber;

    public Triggers(Engine engine, PromptCompiler compiler) {
        this.engine = engine;
        this.compiler = compiler;
    }

    private Trigger bind(TriggerSpec spec, Scope here) {
        if (spec instanceof TriggerSpec.OnChange watched) {
            Amount number = compiler.symbols().amount(watched.expression());
            return number == null ? new Watch(watched, engine, compiler, here) : new BoardWatch(spec, engine, number);
        }
        return spec instanceof TriggerSpec.Break wanted
                ? new Breakpoint(wanted, engine, compiler)
                : new BoardWatch(spec, engine, null);
    }

    /** Sets a trigger, and throws {@link UserError} if it is not valid in this program. */
    public NumberedTrigger add(TriggerSpec spec, Scope here, boolean once) {
        Trigger trigger = bind(spec, here);
        all.put(++lastNumber, trigger);
        if (once) {
            temporary.add(lastNumber);
        }
        return numbered(lastNumber, trigger);
    }

    /** Sets the breakpoint numbered {@link #DESTINATION}. The caller removes it after the run. */
    public void setDestination(TriggerSpec.Break spec) {
        all.put(DESTINATION, new Breakpoint(spec, engine, compiler));
    }

    private NumberedTrigger numbered(int number, Trigger trigger) {
        return new NumberedTrigger(
                number,
                trigger.spec(),
                trigger instanceof Dormant dormant ? dormant.problem() : null,
                !disabled.contains(number),
                temporary.contains(number),
                trigger.reach());
    }

    /** Returns the triggers in the order of their numbers. */
    public List<NumberedTrigger> list() {
        List<NumberedTrigger> list = new ArrayList<>();
        all.forEach((number, trigger) -> list.add(numbered(number, trigger)));
        return list;
    }

    public void remove(int number) {
        all.remove(number);
    }

    public void setEnabled(int number, boolean enabled) {
        if (enabled) {
            disabled.remove(number);
        } else {
            disabled.add(number);
        }
    }

    /** Notes that a trigger has paused a run. If the trigger is temporary, it is removed. */
    public void paused(Hit hit) {
        if (temporary.remove(hit.number())) {
            all.remove(hit.number());
        }
    }

    /** Tells whether no trigger is enabled. */
    public boolean isEmpty() {
        return disabled.containsAll(all.keySet());
    }

    /** Prepares every trigger for the debugger to resume from the given place. */
    public void prime(StopPoint stop) {
        all.values().forEach(trigger -> trigger.prime(stop));
    }

    /** Returns a hit for each trigger that asks the debugger to pause at the given place. */
    public List<Hit> test(StopPoint stop, BooleanSupplier interrupted) {
        List<Hit> hits = new ArrayList<>(0);
        all.forEach((number, trigger) -> {
            Hit hit = disabled.contains(number) ? null : trigger.test(number, stop, interrupted);
            if (hit != null) {
                hits.add(hit);
            }
        });
        return hits;
    }

    /** Takes over the triggers that were set on an earlier version of the program, keeping their numbers. */
    public void adopt(Triggers old, Scope here) {
        CheckedProgram program = engine.rules().checked();
        lastNumber = old.lastNumber;
        disabled.addAll(old.disabled);
        temporary.addAll(old.temporary);
        old.all.forEach((number, trigger) -> {
            TriggerSpec spec = trigger.spec();
            try {
                spec = trigger instanceof Breakpoint breakpoint ? breakpoint.specIn(program) : spec;
                all.put(number, bind(spec, here));
            } catch (UserError mistake) {
                all.put(number, new Dormant(spec, mistake.problem()));
            }
        });
    }
}
