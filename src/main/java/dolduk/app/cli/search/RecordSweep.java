package dolduk.app.cli.search;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.json.GameJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.GameFailure;
import dolduk.app.cli.output.Progress;
import dolduk.app.cli.output.Streams;
import dolduk.app.report.Json;
import dolduk.app.report.SearchText;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.RunException;
import dolduk.record.input.InputGame;
import dolduk.record.input.InputGames;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.StopReason;
import dolduk.search.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code --records}: does one job on each game of some inputs, on all the threads, and takes in the answers in order. */
final class RecordSweep<T> {
    /** The games in memory at a time. */
    private static final int BUNDLE = 128;

    /** What a command does with the games. Its methods are called on the command's thread. */
    interface Job<T> {
        /** Reads the game, and gives the work to do on another thread. Either may throw a {@link UserError}. */
        Supplier<T> prepare(InputGame entry);

        void take(InputGame entry, T answer);

        /** The JSON fields of a game that has no answer. */
        Json unanswered();
    }

    /** One game. It has neither an answer nor a failure until it is done. */
    private final class Task {
        final InputGame entry;

        @Nullable
        Supplier<T> work;

        @Nullable
        T answer;

        @Nullable
        GameFailure failure;

        Task(InputGame entry) {
            this.entry = entry;
            try {
                work = job.prepare(entry);
            } catch (UserError unreadable) {
                failure = GameFailure.of(unreadable);
            }
        }

        void run() {
            try {
                answer = work == null ? null : work.get();
            } catch (RunException error) {
                failure = GameFailure.of(error);
            } catch (UserError misfit) {
                failure = GameFailure.of(misfit);
            } catch (SearchStopped stopped) {
                answer = null;
            }
        }
    }

    private final Job<T> job;
    private final SearchFlags flags;
    private final SearchRun search;
    private final Streams streams;
    private boolean complete = true;
    private long answered;
    private long errors;
    private int exitCode = Exit.FINE;

    RecordSweep(Job<T> job, SearchFlags flags, SearchRun search, Streams streams) {
        this.job = job;
        this.flags = flags;
        this.search = search;
        this.streams = streams;
    }

    /** Reads the inputs as for that program. */
    void run(List<String> inputs, Program program) {
        InputGames records = flags.session.opener(streams).games(inputs, program);
        try (SearchMonitor monitor = search.monitor(trc("progress", "games"), Progress.UNKNOWN)) {
            while (complete && records.hasNext()) {
                List<Task> bundle = new ArrayList<>();
                while (bundle.size() < BUNDLE && records.hasNext()) {
                    bundle.add(new Task(records.next()));
                }
                for (Task task : monitor.await(() -> runAll(bundle))) {
                    complete = complete && takeIn(task);
                }
            }
        }
    }

    private List<Task> runAll(List<Task> bundle) {
        SearchControl control = search.control();
        AtomicInteger next = new AtomicInteger();
        try (Workers workers = new Workers()) {
            workers.run(Math.min(control.threads(), bundle.size()), worker -> {
                for (int i; control.stopped() == null && (i = next.getAndIncrement()) < bundle.size(); ) {
                    bundle.get(i).run();
                    control.advance(1);
                }
            });
        }
        return bundle;
    }

    /** False if the task was cut short. */
    private boolean takeIn(Task task) {
        if (task.answer != null) {
            answered++;
            job.take(task.entry, task.answer);
        } else if (task.failure != null) {
            errors++;
            exitCode = Math.max(exitCode, task.failure.exitCode());
            if (task.work != null) {
                streams.tell(TerminalText.printable(tr("in {0}:", task.entry.name())));
            }
            streams.tell(task.failure.problem());
            print(task.entry, job.unanswered(), task.failure.summary());
        }
        return task.answer != null || task.failure != null;
    }

    /** Prints a game's JSON, if that is wanted. */
    void print(InputGame entry, Json answer, @Nullable String error) {
        if (flags.json) {
            streams.println(
                    GameJson.source(entry).with(answer).put("error", error).toString());
        }
    }

    long answered() {
        return answered;
    }

    long errors() {
        return errors;
    }

    /**
     * Says so if it was cut short, and gives the exit code.
     *
     * @param rest what then became of the other games
     */
    int finish(boolean found, String rest) {
        StopReason stop = search.control().stopped();
        if (!complete && stop != null) {
            streams.tell(SearchText.stopped(stop, Plural.grouped(answered + errors, "game")) + ": " + rest);
            return Exit.RUN_TIME;
        }
        return Math.max(exitCode, found ? Exit.NO : Exit.FINE);
    }
}
