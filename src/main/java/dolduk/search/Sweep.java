package dolduk.search;

import dolduk.diagnostic.UserError;
import dolduk.game.RunException;
import dolduk.record.input.InputGame;
import dolduk.record.input.InputGames;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A sweep asks one question of every game in some records. It uses all threads, and reports in the games' order. */
public final class Sweep<T> {
    /** At most this many games are in memory at a time. */
    private static final int BATCH = 128;

    /** A job is what a caller does with the games. Its methods are called on one thread. */
    public interface Job<T> {
        /** Opens the game, and returns the work to do on another thread. Either may throw a {@link UserError}. */
        Supplier<T> prepare(InputGame game);

        /** Runs the work for one batch of games, and returns when it has ended. The job may show progress meanwhile. */
        void await(Runnable batch);

        void answered(InputGame game, T answer);

        /**
         * Reports a game that has no answer. The sweep goes on with the next.
         *
         * @param error a {@link UserError} or a {@link RunException}
         * @param wasOpened whether the error came from the work, and not from {@link #prepare}
         */
        void failed(InputGame game, RuntimeException error, boolean wasOpened);
    }

    /** The totals count the games that were answered, and those that had an error instead. */
    public record Totals(long answered, long errors) {}

    /** A task is the work on one game. It has neither an answer nor an error if the sweep was stopped first. */
    private final class Task {
        final InputGame game;

        @Nullable
        Supplier<T> work;

        @Nullable
        T answer;

        @Nullable
        RuntimeException error;

        Task(InputGame game) {
            this.game = game;
            try {
                work = job.prepare(game);
            } catch (UserError unreadable) {
                error = unreadable;
            }
        }

        void run() {
            try {
                answer = work == null ? null : work.get();
            } catch (RunException | UserError failure) {
                error = failure;
            } catch (SearchStopped stopped) {
                // The search was stopped. The earlier games are still reported, and report() ends the sweep when it
                // reaches this game.
            }
        }
    }

    private final Job<T> job;
    private final SearchControl control;
    private Totals totals = new Totals(0, 0);

    private Sweep(Job<T> job, SearchControl control) {
        this.job = job;
        this.control = control;
    }

    /** Runs the job on each game. The partial answer of a stopped sweep counts the games that were reported. */
    public static <T> Outcome<Totals> run(InputGames games, Job<T> job, SearchControl control) {
        Sweep<T> sweep = new Sweep<>(job, control);
        return control.run(() -> sweep.runAll(games), () -> sweep.totals);
    }

    private Totals runAll(InputGames games) {
        while (games.hasNext()) {
            List<Task> batch = new ArrayList<>();
            while (batch.size() < BATCH && games.hasNext()) {
                batch.add(new Task(games.next()));
            }
            job.await(() -> runInParallel(batch));
            batch.forEach(this::report);
        }
        return totals;
    }

    private void runInParallel(List<Task> batch) {
        AtomicInteger next = new AtomicInteger();
        try (Workers workers = new Workers()) {
            workers.run(Math.min(control.threads(), batch.size()), worker -> {
                for (int i; control.stopped() == null && (i = next.getAndIncrement()) < batch.size(); ) {
                    batch.get(i).run();
                    control.advance(1);
                }
            });
        }
    }

    private void report(Task task) {
        if (task.answer != null) {
            totals = new Totals(totals.answered + 1, totals.errors);
            job.answered(task.game, task.answer);
        } else if (task.error != null) {
            totals = new Totals(totals.answered, totals.errors + 1);
            job.failed(task.game, task.error, task.work != null);
        } else {
            control.check();
        }
    }
}
