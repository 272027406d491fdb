package dolduk.search;

import dolduk.board.Move;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Futures;
import dolduk.runtime.engine.HeapReserve;
import dolduk.runtime.engine.LongMoveTable;
import dolduk.runtime.engine.RunError;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A control holds the limits and the progress of one search. Any thread may read it, or stop the search. */
public final class SearchControl {
    private final int threads;
    private final long maxStates;
    private final AtomicLong done = new AtomicLong();
    private final List<Engine> engines = new CopyOnWriteArrayList<>();
    private final LongMoveTable longMoves = new LongMoveTable();
    private final MemoryGuard memory = new MemoryGuard();
    private final AtomicLong bytes = new AtomicLong();
    private final List<Consumer<StopReason>> whenStopped = new ArrayList<>();
    private final @Nullable Runnable onCheck;
    private volatile long established;
    private volatile @Nullable StopReason stop;

    /** Creates a control that uses every core, and has no limit on states. */
    public SearchControl() {
        this(Runtime.getRuntime().availableProcessors(), Long.MAX_VALUE);
    }

    public SearchControl(int threads, long maxStates) {
        this(threads, maxStates, null);
    }

    /**
     * Creates a control that runs {@code onCheck} whenever the search asks whether to stop. That lets a browser, which
     * has no second thread, report progress.
     */
    public SearchControl(int threads, long maxStates, @Nullable Runnable onCheck) {
        this.onCheck = onCheck;
        this.threads = threads;
        this.maxStates = maxStates;
    }

    /**
     * Returns a control for a subsearch, with the same limit on states but its own counters. It stops when this one
     * stops.
     */
    public SearchControl part(int partThreads) {
        SearchControl part = new SearchControl(partThreads, maxStates, onCheck);
        whenStopped(part::stop);
        return part;
    }

    private synchronized void whenStopped(Consumer<StopReason> action) {
        StopReason reason = stop;
        if (reason == null) {
            whenStopped.add(action);
        } else {
            action.accept(reason);
        }
    }

    /** Makes the search end soon, even in the middle of a long turn. Only the first reason given is kept. */
    public synchronized void stop(StopReason reason) {
        if (stop == null) {
            stop = reason;
            whenStopped.forEach(action -> action.accept(reason));
        }
        for (Engine engine : engines) {
            engine.interrupt(true);
        }
    }

    public @Nullable StopReason stopped() {
        return stop;
    }

    /** Returns how much the search has done so far: the states visited, the games played or the iterations run. */
    public long done() {
        return done.get();
    }

    /** Returns the size of the search's tables, in bytes. */
    public long bytes() {
        return bytes.get();
    }

    /**
     * Records a figure that holds even if the search is stopped now, such as the number of positions found so far, or
     * the length up to which every game has been tried.
     */
    public void establish(long figure) {
        established = figure;
    }

    /** Runs a search that has no partial answer to give when it is stopped. */
    public <T> Outcome<T> run(Supplier<T> search) {
        return run(search, () -> null);
    }

    /**
     * Runs a search on a thread with a deep stack, and turns the exceptions that unwind it into an outcome. Running out
     * of memory counts as being stopped.
     *
     * @param partial gives the best answer so far, and is called only if the search is stopped
     */
    public <T> Outcome<T> run(Supplier<T> search, Supplier<@Nullable T> partial) {
        long began = System.nanoTime();
        try {
            return new Outcome.Done<>(DeepThread.call(search), cost(began));
        } catch (TurnFailed failure) {
            return new Outcome.Failed<>(failure.diagnostic(), failure.moves(), cost(began));
        } catch (SearchStopped stopped) {
            return new Outcome.Stopped<>(stopped.reason(), partial.get(), established, cost(began));
        } catch (OutOfMemoryError full) {
            HeapReserve.release();
            stop(StopReason.MEMORY);
            return new Outcome.Stopped<>(StopReason.MEMORY, partial.get(), established, cost(began));
        } finally {
            engines.clear();
        }
    }

    private Outcome.Cost cost(long began) {
        return new Outcome.Cost(done(), bytes(), Duration.ofNanos(System.nanoTime() - began));
    }

    /** Runs a search under this control, and stops it when the time limit has passed. */
    public <T> T within(Duration limit, Supplier<T> search) {
        CompletableFuture<Boolean> late = new CompletableFuture<Boolean>()
                .completeOnTimeout(true, TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS);
        var unused = late.thenRun(() -> stop(StopReason.TIME));
        try {
            return search.get();
        } finally {
            late.cancel(false);
        }
    }

    /** Resets the counters before a second pass, which will visit the same states again. */
    public void restart() {
        done.set(0);
        bytes.set(0);
    }

    /** Charges the search for a table that is about to grow by that many bytes, and stops it if they do not fit. */
    public void claim(long more) {
        expect(more);
        bytes.addAndGet(more);
    }

    void release(long fewer) {
        bytes.addAndGet(-fewer);
    }

    /**
     * Stops the search if roughly that many more bytes do not fit. Unlike {@link #claim}, it adds nothing to
     * {@link #bytes}.
     */
    public void expect(long more) {
        if (!memory.allows(more)) {
            stop(StopReason.MEMORY);
            check();
        }
    }

    /** Returns whether an optional table, such as a cache, may still grow. */
    public boolean hasMemoryToSpare() {
        return bytes.get() < memory.limit() / 4;
    }

    public long maxStates() {
        return maxStates;
    }

    public int threads() {
        return threads;
    }

    public void advance(long games) {
        done.addAndGet(games);
    }

    /** Counts a new state, or stops the search if that would exceed the limit on states. */
    public void countState() {
        if (done.incrementAndGet() > maxStates) {
            done.decrementAndGet();
            stop(StopReason.STATES);
        }
        check();
    }

    /** Throws {@link SearchStopped} if the search has been told to stop. A search must call this often. */
    public void check() {
        if (onCheck != null) {
            onCheck.run();
        }
        StopReason reason = stop;
        if (reason != null) {
            throw new SearchStopped(reason);
        }
    }

    /**
     * Returns a new engine at the starting point, whose move codes are those of this search's other engines. {@link #stop}
     * interrupts any turn that it is running.
     */
    public Engine engine(StartingPoint start) {
        Engine engine = prepared(() -> start.game().engine());
        engine.useLongMoveTable(longMoves);
        return watch(engine);
    }

    /** Registers an engine, so that {@link #stop} interrupts any turn that it is running. */
    Engine watch(Engine engine) {
        engines.add(engine);
        check();
        return engine;
    }

    void unwatch(@Nullable Engine engine) {
        engines.remove(engine);
    }

    /**
     * Returns an {@link #engine} that can encode its state as a key for a table of states. For that, it first analyses
     * which of the program's variables are part of the state.
     */
    Engine engineWithStates(StartingPoint start) {
        prepared(start::liveness);
        return engine(start);
    }

    /** Runs uninterruptible work on a thread of its own, and abandons that thread if the search is stopped. */
    private <T> T prepared(Supplier<T> work) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work, task -> new DeepThread(task).start());
        CompletableFuture<StopReason> stopped = new CompletableFuture<>();
        Consumer<StopReason> wake = stopped::complete;
        whenStopped(wake);
        try {
            Futures.await(CompletableFuture.anyOf(result, stopped));
        } finally {
            synchronized (this) {
                whenStopped.remove(wake);
            }
        }
        check();
        return Futures.await(result);
    }

    /**
     * Returns the exception to throw for a run-time error on the last of these moves. If the search has been stopped,
     * the error was caused by interrupting the turn, so the exception reports the stop instead.
     */
    public RuntimeException failure(RunError error, List<Move> moves) {
        StopReason reason = stop;
        return reason != null ? new SearchStopped(reason) : new TurnFailed(error.diagnostic(), moves);
    }
}
