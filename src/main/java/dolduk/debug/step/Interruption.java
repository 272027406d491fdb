package dolduk.debug.step;

import dolduk.runtime.engine.Engine;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Holds a request to stop, which any thread may make. The engine obeys the request by failing the current turn, so it
 * is told only during work in which such a failure does no harm.
 */
final class Interruption implements BooleanSupplier {
    private final Engine engine;
    private volatile boolean wanted;
    private boolean reachesEngine;

    Interruption(Engine engine) {
        this.engine = engine;
    }

    synchronized void set(boolean value) {
        wanted = value;
        engine.interrupt(wanted && reachesEngine);
    }

    synchronized void reach(boolean reaches) {
        reachesEngine = reaches;
        set(wanted);
    }

    /** Does the work with interrupts passed on to the engine, so that a turn may fail as "interrupted". */
    <T> T during(Supplier<T> work) {
        reach(true);
        try {
            return work.get();
        } finally {
            reach(false);
        }
    }

    @Override
    public boolean getAsBoolean() {
        return wanted;
    }
}
