package dolduk.app.cli.run;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.GameOutcome.Status;
import dolduk.app.cli.output.Progress;
import dolduk.app.cli.output.Streams;
import dolduk.diagnostic.Plural;
import dolduk.record.input.InputGame;
import dolduk.record.input.InputGames;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Futures;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Runs many games on several threads and prints them in input order. The calling thread does the reading and printing. Only a limited number of games are in progress at once, so memory does not grow with the input. */
public final class Batch {
    /** Games go to a thread in bundles of about this many moves, so that handing them over costs little. */
    private static final int BUNDLE_MOVES = 2000;

    /** Each game counts as this many extra moves towards a bundle, to allow for the cost of starting it. */
    private static final int GAME_MOVES = 100;

    private static final int BUNDLES_A_THREAD = 3;

    private final Streams streams;
    private final Function<InputGame, GameReport> runner;
    private final int threads;
    private final boolean quiet;
    private final Map<Status, Long> statuses = new EnumMap<>(Status.class);
    private long games;
    private long differences;
    private int exitCode = Exit.FINE;

    /** Holds the future reports of a bundle of games, and the count that the progress bar shows once they are printed. */
    private record Bundle(CompletableFuture<List<GameReport>> reports, long progress) {}

    /** Creates a batch, which shows no progress bar if {@code quiet} is true. */
    public Batch(Streams streams, int threads, boolean quiet, Function<InputGame, GameReport> runner) {
        this.streams = streams;
        this.threads = threads;
        this.quiet = quiet;
        this.runner = runner;
    }

    /** Runs the first game and all the rest, and returns the highest exit code. */
    public int run(InputGame first, InputGames rest) {
        long files = streams.showsProgress() && !quiet ? rest.countFiles() : 0;
        ExecutorService pool = Executors.newFixedThreadPool(threads, DeepThread::new);
        try (Progress progress = new Progress(
                streams,
                files > 1 ? trc("progress", "files") : trc("progress", "games"),
                files > 1 ? files : Progress.UNKNOWN)) {
            Deque<Bundle> window = new ArrayDeque<>();
            List<InputGame> entries = new ArrayList<>(List.of(first));
            long read = 0;
            while (!entries.isEmpty() || rest.hasNext()) {
                List<InputGame> bundle = filled(entries, rest);
                entries = new ArrayList<>();
                read += bundle.size();
                window.add(new Bundle(
                        CompletableFuture.supplyAsync(
                                () -> bundle.stream().map(runner).toList(), pool),
                        files > 1 ? rest.filesOpened() : read));
                while (!window.isEmpty()
                        && (!rest.hasNext()
                                || window.size() > threads * BUNDLES_A_THREAD
                                || window.element().reports.isDone())) {
                    print(window.remove(), progress);
                }
            }
        } finally {
            pool.shutdownNow();
        }
        return exitCode;
    }

    private static List<InputGame> filled(List<InputGame> bundle, InputGames games) {
        for (int moves = 0; moves < BUNDLE_MOVES && games.hasNext(); ) {
            InputGame entry = games.next();
            bundle.add(entry);
            moves += GAME_MOVES
                    + (entry.record() == null ? 0 : entry.record().steps().size());
        }
        return bundle;
    }

    private void print(Bundle bundle, Progress progress) {
        for (GameReport report : Futures.await(bundle.reports)) {
            if (streams.terminals().out() || report.usesStderr()) {
                progress.erase();
            }
            report.print(streams);
            games++;
            statuses.put(report.status(), statuses.getOrDefault(report.status(), 0L) + 1);
            differences += report.differs() ? 1 : 0;
            exitCode = Math.max(exitCode, report.exitCode());
        }
        streams.flush();
        if (!quiet) {
            progress.stepTo(bundle.progress);
        }
    }

    /** Counts the games by status, as in {@code 12 games: 9 open, 2 refused, 1 error}. */
    public String summary(boolean compared) {
        List<String> parts = new ArrayList<>();
        statuses.forEach((status, count) -> parts.add(counted(status, count)));
        String summary = Plural.of(games, "game") + ": " + String.join(", ", parts);
        if (!compared) {
            return summary;
        }
        long matches = games - differences - statuses.getOrDefault(Status.ERROR, 0L);
        return summary + "; "
                + (differences == 0
                        ? tr("{0} as expected", matches)
                        : tr("{0} as expected, {1} not", matches, differences));
    }

    private static String counted(Status status, long games) {
        return switch (status) {
            case OPEN -> tr("{0} open", games);
            case OVER -> tr("{0} over", games);
            case REFUSED -> trc("games", "{0} refused", games);
            case ERROR -> Plural.of(games, "error");
        };
    }
}
