package dolduk.app.cli.run;

import dolduk.app.cli.output.Streams;
import dolduk.app.report.CoverageText;
import dolduk.app.report.Json;
import dolduk.debug.coverage.Coverage;
import dolduk.debug.coverage.FileCoverage;
import dolduk.game.Program;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Declares {@code --coverage} for {@code run} and {@code test}. */
public final class CoverageFlag {
    @Option(names = "--coverage", description = "List the statements and branches of the program that no game reached.")
    boolean coverage;

    /** Starts measuring coverage, or returns null if the flag was not given. */
    public @Nullable Coverage start(Program program) {
        return coverage ? new Coverage(program) : null;
    }

    public static void print(@Nullable Coverage reached, boolean json, Streams streams) {
        if (reached != null && json) {
            reached.files().forEach(file -> streams.println(json(file).toString()));
        } else if (reached != null) {
            streams.printLines(CoverageText.lines(reached.files(), streams.outStyle()));
        }
    }

    private static Json json(FileCoverage file) {
        List<Json> missed = file.misses().stream()
                .map(miss -> new Json()
                        .put("line", miss.span().line())
                        .put("column", miss.span().column())
                        .put("never", miss.lack().name().toLowerCase(Locale.ROOT)))
                .toList();
        return new Json()
                .put("coverage", file.source().name())
                .put("statements", file.statements())
                .put("reached", file.reached())
                .put("branches", file.branches())
                .put("taken", file.taken())
                .put("missed", missed);
    }
}
