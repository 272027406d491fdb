package dolduk.search.cases;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.debug.coverage.Coverage;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.Settings;
import dolduk.record.cases.CaseLine;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Holds what all the cases of one file share. A case is a test of a rule program, written as lines of moves and checks.
 *
 * @param settings the command line's settings, which a case's own lines override
 * @param file the case file; null for the cases that are bundled with Dolduk
 * @param coverage null unless coverage is being measured
 * @param onRead is called with each file or folder just before a case reads it
 */
public record CaseContext(
        Program program,
        Settings settings,
        @Nullable Path file,
        @Nullable Coverage coverage,
        Consumer<Path> onRead,
        SearchLimits limits) {
    /** Bounds each search that a case asks for. */
    public record SearchLimits(int threads, long maxStates, Duration timeout) {}

    /** Returns the file or folder that a line names. */
    Path path(CaseLine line) {
        if (file == null) {
            throw line.wrong(tr("these cases are in no folder, so they cannot name a file"));
        }
        Path named;
        try {
            named = file.resolveSibling(
                    line.texts().isEmpty() ? line.value().text() : line.texts().get(0));
        } catch (InvalidPathException invalid) {
            throw new UserError(line.value(), tr("this cannot be a file's name here"), tr("is the locale UTF-8?"));
        }
        onRead.accept(named);
        if (!Files.exists(named)) {
            throw new UserError(
                    line.value(),
                    tr("there is no {0}", named),
                    tr("a path starts from the folder of the file of cases"));
        }
        return named.toString().equals("-") || named.toString().isEmpty()
                ? Path.of(".").resolve(named)
                : named;
    }
}
