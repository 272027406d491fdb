package dolduk.runtime.engine;

import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/**
 * This daemon thread has a stack that holds the deepest recursion that the language allows; an ordinary thread
 * overflows near 1,500 calls. A turn that recurses deeply on any other thread is run again on a deep thread, which is
 * slower than starting on one.
 */
public final class DeepThread extends Thread {
    /** This much address space is reserved, but a page costs memory only once it is used. */
    private static final long STACK_BYTES = 1L << 30;

    public DeepThread(Runnable work) {
        super(null, work, "dolduk", STACK_BYTES);
        setDaemon(true);
    }

    /**
     * Returns how deeply a program's calls may nest. The browser build substitutes a lower limit, since its stack is
     * small.
     */
    public static int mostCalls() {
        return 10_000;
    }

    public static boolean isCurrent() {
        return Thread.currentThread() instanceof DeepThread;
    }

    /**
     * Does the work on the current thread if that is a deep thread. Otherwise it starts a deep thread for the work, and
     * waits for the result.
     */
    public static <T> T call(Supplier<T> work) {
        if (isCurrent()) {
            return work.get();
        }
        FutureTask<T> task = new FutureTask<>(work::get);
        new DeepThread(task).start();
        return Futures.await(task);
    }
}
