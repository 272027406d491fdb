package dolduk.app.cli.search;

import dolduk.app.cli.output.Progress;
import dolduk.app.cli.output.Streams;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Futures;
import dolduk.search.SearchControl;
import dolduk.search.StopReason;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** Watches over a search: draws its progress, and stops it on Ctrl-C or when its time is up. */
final class SearchMonitor implements AutoCloseable {
    private static final long TICK_MILLIS = 50;
    /** One press of Ctrl-C can arrive twice. A later one means that the user will not wait. */
    private static final long SECOND_PRESS_MILLIS = 1000;

    private static final int KILLED_BY_CTRL_C = 130;

    private final SearchControl control;
    private final @Nullable Duration timeout;
    private final Progress progress;
    private final long began = System.nanoTime();
    private final Object formerHandler;
    private volatile long pressedAt = -1;

    /** @param total the number of things to do, or {@link Progress#UNKNOWN} */
    SearchMonitor(SearchControl control, @Nullable Duration timeout, Streams streams, String things, long total) {
        this.control = control;
        this.timeout = timeout;
        this.progress = new Progress(streams, things, total);
        this.formerHandler = Signals.register("INT", this::onCtrlC);
    }

    private void onCtrlC() {
        if (pressedAt < 0) {
            pressedAt = elapsedMillis();
        } else if (elapsedMillis() - pressedAt > SECOND_PRESS_MILLIS) {
            Runtime.getRuntime().halt(KILLED_BY_CTRL_C);
        }
        control.stop(StopReason.INTERRUPT);
    }

    private long elapsedMillis() {
        return (System.nanoTime() - began) / 1_000_000;
    }

    /** Does the work on another thread, and gives or throws what it does. The progress bar is gone by then. */
    <T> T await(Supplier<T> work) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work, task -> new DeepThread(task).start());
        try {
            while (true) {
                if (timeout != null && elapsedMillis() >= timeout.toMillis()) {
                    control.stop(StopReason.TIME);
                }
                try {
                    result.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
                    break;
                } catch (ExecutionException thrownBelow) {
                    break;
                } catch (TimeoutException stillWorking) {
                    progress.stepTo(control.done());
                } catch (InterruptedException interrupted) {
                    control.stop(StopReason.INTERRUPT);
                }
            }
            return Futures.await(result);
        } finally {
            progress.erase();
        }
    }

    @Override
    public void close() {
        progress.close();
        if (pressedAt < 0) {
            Signals.unregister("INT", formerHandler);
        }
    }
}
