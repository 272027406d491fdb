package dolduk.bench;

import static dolduk.bench.Benchmarks.BOARD;
import static dolduk.bench.Benchmarks.print;
import static dolduk.bench.Launcher.CURRENT;

import java.io.IOException;
import java.util.List;

/** This checkout beside a release, on one thread, in back-to-back pairs. */
final class ReleaseComparison {
    private static final String RELEASE = "ad79f62";
    private static final int LONG_SECONDS = 15;
    private static final int LONG_PAIRS = 3;
    private static final int SHORT_PAIRS = 61;

    private final Launcher release;

    private ReleaseComparison(Launcher release) {
        this.release = release;
    }

    static void run() throws IOException, InterruptedException {
        ReleaseComparison comparison = new ReleaseComparison(Launcher.of(RELEASE));
        for (String program : List.of("go --set KO=positional", "gomoku", "yeoul")) {
            comparison.playouts(program + " --threads 1");
        }
        comparison.whole("run omok", SHORT_PAIRS);
        comparison.whole("run go examples/ko.sgf", SHORT_PAIRS);
        comparison.whole("run go examples/ko.sgf --size 9", SHORT_PAIRS);
    }

    private void playouts(String arguments) throws IOException, InterruptedException {
        double[] gameSpeeds = new double[LONG_PAIRS];
        double[] speeds = new double[LONG_PAIRS];
        double[] ratios = new double[LONG_PAIRS];
        for (int i = 0; i < LONG_PAIRS; i++) {
            Launcher.Played before = release.warmPlayout(arguments);
            gameSpeeds[i] = before.games() / before.seconds();
            speeds[i] = CURRENT.warmPlayout(arguments).movesASecond();
            ratios[i] = speeds[i] / before.movesASecond();
        }
        print(
                "warm: playout " + arguments,
                "%,.0f moves/s, %s x %s",
                Stopwatch.median(speeds),
                Stopwatch.spread(ratios),
                RELEASE);
        long games = Math.round(Stopwatch.median(gameSpeeds));
        whole("playout " + arguments + " --seed 1 --games " + games * (LONG_SECONDS - 1), LONG_PAIRS);
        whole("playout " + arguments + " --seed 1 --games " + games, 9);
    }

    private void whole(String arguments, int pairs) throws IOException, InterruptedException {
        double[] seconds =
                Stopwatch.medians(pairs, BOARD, List.of(release.command(arguments), CURRENT.command(arguments)));
        print(
                arguments,
                "%.3f s, %.2f x as fast as %s (%.3f s)",
                seconds[1],
                seconds[0] / seconds[1],
                RELEASE,
                seconds[0]);
    }
}
