package dolduk.runtime.engine;

import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/**
 * A daemon thread whose stack holds the deepest recursion that the language allows; an ordinary one overflows near
 * 1,500 calls. A turn that recurses on any other thread is moved to one of these, which is slower than starting here.
 */
public final class DeepThread extends Thread {
    /** Address space only: a page costs memory once it is used. */
    private static final long STACK_BYTES = 1L << 30;

    public DeepThread(Runnable work) {
        super(null, work, "dolduk", STACK_BYTES);
        setDaemon(true);
    }

    /** How deep the language's calls may nest. A browser has a small stack, and so a figure of its own. */
    public static int mostCalls() {
        return 10_000;
    }

    public static boolean isCurrent() {
        return Thread.currentThread() instanceof DeepThread;
    }

    /** Does the work on this thread if it is a deep one, and otherwise on a new one that it waits for. */
    public static <T> T call(Supplier<T> work) {
        if (isCurrent()) {
            return work.get();
        }
        FutureTask<T> task = new FutureTask<>(work::get);
        new DeepThread(task).start();
        return Futures.await(task);
    }
}
