package dolduk.search;

import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Futures;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;

/** A pool of threads with deep stacks, which runs one batch of parallel jobs at a time. */
public final class Workers implements AutoCloseable {
    private final ExecutorService pool = Executors.newCachedThreadPool(DeepThread::new);

    /** Runs the job in parallel for each number below {@code count}. It waits for all of them, even if one throws. */
    public void run(int count, IntConsumer job) {
        if (count == 1 && DeepThread.isCurrent()) {
            job.accept(0);
            return;
        }
        List<CompletableFuture<?>> running = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int number = i;
            running.add(CompletableFuture.runAsync(() -> job.accept(number), pool));
        }
        Futures.await(CompletableFuture.allOf(running.toArray(new CompletableFuture<?>[0])));
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
