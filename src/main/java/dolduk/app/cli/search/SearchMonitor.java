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

/** A monitor draws the progress of a search, and stops the search on Ctrl-C or when its time is up. */
final class SearchMonitor implements AutoCloseable {
    private static final long TICK_MILLIS = 50;
    /**
     * A second Ctrl-C ends the process if it comes at least this long after the first. An earlier one may be the same
     * press, delivered twice.
     */
    private static final long SECOND_PRESS_MILLIS = 1000;

    private static final int KILLED_BY_CTRL_C = 130;

    private final SearchControl control;
    private final @Nullable Duration timeout;
    private final Progress progress;
    private final long began = System.nanoTime();
    private final Object formerHandler;
    private volatile long pressedAt = -1;

    /** Starts the clock, and a progress bar that counts {@code things} up to a total or {@link Progress#UNKNOWN}. */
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

    /**
     * Runs the work on another thread and waits for it. It erases the progress bar, and then returns the work's result
     * or rethrows its exception.
     */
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
