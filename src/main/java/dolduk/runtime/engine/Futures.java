package dolduk.runtime.engine;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Waits for work on another thread as if it had been done on this one. */
public final class Futures {
    private Futures() {}

    /**
     * Waits for the work, and returns its result or rethrows its exception. The work may be changing the caller's
     * state, so an interrupt does not end the wait; the thread's interrupt flag is set again afterwards.
     */
    public static <T extends @Nullable Object> T await(Future<T> work) {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return work.get();
                } catch (InterruptedException early) {
                    interrupted = true;
                }
            }
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
