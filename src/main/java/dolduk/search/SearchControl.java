package dolduk.search;

import dolduk.board.Move;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Futures;
import dolduk.runtime.engine.HeapReserve;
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

/** The limits and the progress of one search. Any thread may watch it, or stop it. */
public final class SearchControl {
    private final int threads;
    private final long maxStates;
    private final AtomicLong done = new AtomicLong();
    private final List<Engine> engines = new CopyOnWriteArrayList<>();
    private final MemoryGuard memory = new MemoryGuard();
    private final AtomicLong bytes = new AtomicLong();
    private final List<Consumer<StopReason>> whenStopped = new ArrayList<>();
    private final @Nullable Runnable onCheck;
    private volatile long established;
    private volatile @Nullable StopReason stop;

    public SearchControl(int threads, long maxStates) {
        this(threads, maxStates, null);
    }

    /** @param onCheck runs whenever the search asks whether to stop: a watcher's turn, where it has no thread of its own */
    public SearchControl(int threads, long maxStates, @Nullable Runnable onCheck) {
        this.onCheck = onCheck;
        this.threads = threads;
        this.maxStates = maxStates;
    }

    /** A control for a part of this search, with the same limit and a count of its own. It is stopped when this one is. */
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

    /** Ends the search soon, even in the middle of a long turn. The first reason given stands. */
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

    /** The states met, or the games played, so far. */
    public long done() {
        return done.get();
    }

    /** The size of the search's tables. */
    public long bytes() {
        return bytes.get();
    }

    /** What a search that was cut short can still say: the positions found, or the length of the games compared. */
    public long established() {
        return established;
    }

    public void establish(long figure) {
        established = figure;
    }

    /** Runs a search on a deep stack. Should the guard be too late, running out of memory is still a clean stop. */
    public <T> T run(Supplier<T> search) {
        try {
            return DeepThread.call(search);
        } catch (OutOfMemoryError full) {
            HeapReserve.release();
            stop(StopReason.MEMORY);
            throw new SearchStopped(StopReason.MEMORY);
        } finally {
            engines.clear();
        }
    }

    /** Runs a search that is stopped once it has taken that long. */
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

    /** Forgets a first attempt, whose states will be met again. */
    public void restart() {
        done.set(0);
        bytes.set(0);
    }

    /** Call before a table grows. */
    public void claim(long more) {
        expect(more);
        bytes.addAndGet(more);
    }

    void release(long fewer) {
        bytes.addAndGet(-fewer);
    }

    /** Call as other memory is taken, with a rough size. */
    public void expect(long more) {
        if (!memory.allows(more)) {
            stop(StopReason.MEMORY);
            check();
        }
    }

    /** Whether a table that the search could do without may still grow. */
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

    /** Counts a new state, unless that would pass the limit. */
    public void countState() {
        if (done.incrementAndGet() > maxStates) {
            done.decrementAndGet();
            stop(StopReason.STATES);
        }
        check();
    }

    public void check() {
        if (onCheck != null) {
            onCheck.run();
        }
        StopReason reason = stop;
        if (reason != null) {
            throw new SearchStopped(reason);
        }
    }

    /** An engine at that place, whose turns {@link #stop} can break off. */
    public Engine engine(StartingPoint start) {
        return watch(prepared(() -> start.game().engine()));
    }

    /** Lets {@link #stop} break off that engine's turns. */
    Engine watch(Engine engine) {
        engines.add(engine);
        check();
        return engine;
    }

    void unwatch(@Nullable Engine engine) {
        engines.remove(engine);
    }

    /** The same, for a search that will ask for its states. */
    Engine engineWithStates(StartingPoint start) {
        prepared(start::liveness);
        return engine(start);
    }

    /** Does work that cannot be broken off on a thread of its own, which is left behind if the search is stopped. */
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

    /** What to throw when the last of these moves has failed, perhaps only because the search was stopped. */
    public RuntimeException failure(RunError error, List<Move> moves) {
        StopReason reason = stop;
        return reason != null ? new SearchStopped(reason) : new TurnFailed(error.diagnostic(), moves);
    }
}
