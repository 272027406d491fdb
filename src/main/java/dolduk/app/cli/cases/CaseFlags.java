package dolduk.app.cli.cases;

import dolduk.app.cli.flags.FlagValues;
import dolduk.app.cli.flags.GameFlags;
import dolduk.app.cli.flags.ProgramFlags;
import dolduk.app.cli.flags.ThreadsFlag;
import dolduk.app.cli.run.CoverageFlag;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say which of a program's test cases are run, and how. */
public final class CaseFlags {
    @Option(
            names = "--cases",
            paramLabel = "FILE|NAME",
            description = "Run this file's cases, or a shipped program's, in place of those beside PROGRAM.")
    @Nullable
    String cases;

    @Option(names = "--only", paramLabel = "TEXT", description = "Run only the cases with this text in their names.")
    String only = "";

    @Mixin
    CoverageFlag coverage = new CoverageFlag();

    @Option(names = "--json", description = "Print one JSON object a line, one for each case.")
    boolean json;

    @Option(
            names = "--max-states",
            paramLabel = "N",
            converter = FlagValues.Positive.class,
            description = "Fail a search after this many states. Default: 5 million.")
    long maxStates = 5_000_000;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = FlagValues.Time.class,
            description = "Fail a search after this long: 30, 0.5, 10m or 2h. Default: 2m.")
    Duration timeout = Duration.ofMinutes(2);

    @Mixin
    ThreadsFlag threads = new ThreadsFlag();

    @Mixin
    ProgramFlags loading = new ProgramFlags();

    @Mixin
    GameFlags game = new GameFlags();
}
