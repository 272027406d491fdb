package dolduk.app.cli.run;

import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Progress;
import dolduk.app.cli.output.Streams;
import dolduk.record.input.InputGame;
import dolduk.record.input.InputGames;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Futures;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs many games on several threads and prints them in input order. The calling thread does the reading and printing. Only a limited number of games are in progress at once, so memory does not grow with the input. */
public final class Batch {
    /** Games go to a thread in bundles of about this many moves, so that handing them over costs little. */
    private static final int BUNDLE_MOVES = 2000;

    /** Each game counts as this many extra moves towards a bundle, to allow for the cost of starting it. */
    private static final int GAME_MOVES = 100;

    private static final int BUNDLES_A_THREAD = 3;

    private final Streams streams;
    private final List<GameRunner> runners;
    private final int threads;
    private final boolean quiet;
    private final List<Summary> summaries;
    private long reports;
    private int exitCode = Exit.FINE;

    /** Holds the future reports of a bundle of games, and the count that the progress bar shows once they are printed. */
    private record Bundle(CompletableFuture<List<GameReport>> reports, long progress) {}

    /** Creates a batch that gives each game to each runner in turn. It shows no progress bar if {@code quiet} is true. */
    public Batch(Streams streams, int threads, boolean quiet, List<GameRunner> runners) {
        this.streams = streams;
        this.threads = threads;
        this.quiet = quiet;
        this.runners = runners;
        this.summaries = runners.stream().map(runner -> new Summary()).toList();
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
                        CompletableFuture.supplyAsync(() -> play(bundle), pool),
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

    private List<GameReport> play(List<InputGame> bundle) {
        return bundle.stream()
                .flatMap(entry -> runners.stream().map(runner -> runner.run(entry, false)))
                .toList();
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
            summaries.get((int) (reports++ % runners.size())).add(report);
            exitCode = Math.max(exitCode, report.exitCode());
        }
        streams.flush();
        if (!quiet) {
            progress.stepTo(bundle.progress);
        }
    }

    /**
     * Returns a summary line for each runner, which counts its games by status. There is no summary of a single game.
     */
    public List<String> summaries(boolean compared) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; reports > runners.size() && i < runners.size(); i++) {
            lines.add(summaries.get(i).line(runners.get(i).row(), compared));
        }
        return lines;
    }
}
