package dolduk.app.cli.cases;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.GameFlags;
import dolduk.debug.coverage.Coverage;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.record.cases.CaseLine;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What all the cases of one file run under. Their own lines win over the flags.
 *
 * @param file null for the cases in the jar
 * @param coverage null unless it is wanted
 */
record CaseContext(
        Program program,
        GameFlags game,
        CaseFlags flags,
        @Nullable Path file,
        @Nullable Coverage coverage,
        FileWatch watch,
        TextStyle style) {
    /** The file or folder that a line names. */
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
        watch.add(named);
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
