package dolduk.bench;

import com.google.errorprone.annotations.FormatMethod;
import com.google.errorprone.annotations.FormatString;
import dolduk.Installed;
import dolduk.app.web.page.PlaygroundSpeed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the benchmarks that its argument lists with commas, or all of them. docs/speed.md explains them. */
public final class Benchmarks {
    private static final int PAIRS = 5;
    private static final Path BOARD = Path.of("examples/five.in");
    private static final Path GAMES = Path.of("../shared/corpus/pro");
    private static final List<String> PARTS =
            List.of("start", "games", "searches", "replay", "long", "growth", "lsp", "playground");

    private Benchmarks() {}

    public static void main(String[] arguments) throws IOException, InterruptedException, RunnerException {
        for (String part : arguments[0].equals("all") ? PARTS : List.of(arguments[0].split(",", -1))) {
            switch (part) {
                case "start" -> startUp();
                case "games" -> games();
                case "searches" -> searches();
                case "replay" -> replay();
                case "long" -> longGames();
                case "growth" -> GrowthTable.main(arguments);
                case "lsp" -> EditorLatency.main(new String[0]);
                case "playground" -> playground();
                default -> throw new IllegalArgumentException("there is no part " + part + "; there are " + PARTS);
            }
        }
    }

    private static void startUp() throws IOException, InterruptedException {
        for (String command : List.of("run omok", "run go examples/ko.sgf")) {
            print(command, "%.3f s", Stopwatch.median(61, BOARD, Launcher.command(command)));
        }
    }

    private static void games() throws IOException, InterruptedException {
        for (String program : List.of(
                "go --set KO=positional",
                "gomoku",
                "yeoul",
                "hex",
                "breakthrough",
                "breakthrough --by-parts",
                "amazons",
                "amazons --by-parts",
                "othello",
                "connect-four",
                "draughts",
                "draughts --by-parts",
                "morris",
                "morris --by-parts",
                "nogo",
                "tictactoe",
                "chess",
                "chess --by-parts")) {
            Launcher.Played played = Launcher.warmPlayout(program + " --threads 1");
            print(
                    "warm: playout " + program,
                    "%,.0f moves/s, %,.0f games/s",
                    played.movesASecond(),
                    played.games() / played.seconds());
        }
    }

    private static void searches() throws IOException, InterruptedException {
        for (String search : List.of(
                "count amazons --depth 2 --threads 1",
                "count draughts --depth 9 --threads 1",
                "solve hex --size 4 --set SWAP=false --all",
                "solve nogo --size 4",
                "solve connect-four --size 4x5",
                "solve connect-four --size 4x6")) {
            print(search, "%.1f s", Stopwatch.median(1, BOARD, Launcher.command(search)));
        }
    }

    private static void playground() throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target/bench")), "playground")
                .toAbsolutePath();
        Path page = folder.resolve("play.html");
        new ProcessBuilder("./dolduk", "playground", "--out", page.toString())
                .inheritIO()
                .start()
                .waitFor();
        double[] ready = new double[PAIRS];
        double[] speeds = new double[PAIRS];
        double[] ratios = new double[PAIRS];
        for (int i = 0; i < PAIRS; i++) {
            PlaygroundSpeed speed =
                    PlaygroundSpeed.of(page, folder.resolve("profile" + i)).orElse(null);
            if (speed == null) {
                print("playground", "skipped: it needs %s", "chromium");
                return;
            }
            ready[i] = speed.readySeconds();
            speeds[i] = speed.movesASecond();
            ratios[i] = speeds[i] / Launcher.warmPlayout("go --threads 1").movesASecond();
        }
        print("playground: the page", "%.2f MB, ready in %.2f s", Files.size(page) / 1e6, Stopwatch.median(ready));
        print(
                "playground: random 19x19 go",
                "%,.0f moves/s, %s x the warm JVM's",
                Stopwatch.median(speeds),
                Stopwatch.spread(ratios));
    }

    private static void replay() throws IOException, InterruptedException {
        Optional<Path> gnuGo = Installed.find("gnugo");
        if (gnuGo.isEmpty() || !Files.isDirectory(GAMES)) {
            print("GNU Go", "skipped: it needs gnugo and %s", GAMES);
            return;
        }
        Yardstick yardstick = Yardstick.measure(gnuGo.get(), GAMES);
        print("GNU Go replaying " + GAMES, "%,.0f moves/s (%.2f s)", yardstick.movesASecond(), yardstick.seconds());
        double ours =
                Stopwatch.median(5, BOARD, "env", "JAVA_OPTS=-Xmx128m", "./dolduk", "run", "go", GAMES.toString());
        print(
                "run go on the same games, 128 MB heap",
                "%.2f s, %.2f x GNU Go's speed",
                ours,
                yardstick.seconds() / ours);
    }

    private static void longGames() throws RunnerException {
        for (String history : List.of("1000", "10000", "100000")) {
            RunResult result = new Runner(new OptionsBuilder()
                            .include(LongGameBenchmark.class.getName())
                            .param("history", history)
                            .forks(1)
                            .jvmArgs("-XX:+UseParallelGC", "-Xmn32m", "-XX:+UseCondCardMark")
                            .warmupIterations(6)
                            .warmupTime(TimeValue.seconds(1))
                            .measurementIterations(4)
                            .measurementTime(TimeValue.seconds(1))
                            .shouldFailOnError(true)
                            .verbosity(VerboseMode.SILENT)
                            .build())
                    .runSingle();
            print(
                    "a superko move after " + history + " others",
                    "%.0f ns",
                    1e9 / result.getPrimaryResult().getScore());
        }
    }

    @FormatMethod
    static void print(String name, @FormatString String format, Object... values) {
        System.out.printf(Locale.ROOT, "%-72s %s%n", name, String.format(Locale.ROOT, format, values));
    }
}
