package dolduk.app.cli.flags;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.UserError;
import dolduk.record.AtomicFile;
import dolduk.record.input.InputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Checks a file that a flag names for writing, so that a command fails before its work and not after it. */
final class OutputFile {
    private OutputFile() {}

    /** Returns the file's path, or fails if it cannot be written or the command also uses it.
     *
     * @param example a valid file name to suggest in a hint
     * @param used the other files that the command reads or writes */
    static Path check(String flag, String file, String example, List<String> used) {
        Path path = InputFiles.path(file);
        if (file.isEmpty() || file.equals(InputFiles.STDIN) || Files.isDirectory(path)) {
            throw new UserError(
                    tr("{0} needs a file's name, not '{1}'", flag, file), tr("as in {0} {1}", flag, example));
        }
        Path folder = path.toAbsolutePath().getParent();
        for (String other : used) {
            if (isSame(path, InputFiles.path(other.equals(InputFiles.STDIN) ? "/dev/stdin" : other))) {
                throw new UserError(
                        tr("{0} would overwrite {1}, which this command uses", flag, file), tr("name another file"));
            }
        }
        if (folder != null && !Files.isDirectory(folder)) {
            throw new UserError(
                    UserError.Kind.FAILED, tr("{0} cannot write {1}: there is no folder {2}", flag, file, folder), "");
        }
        AtomicFile.requireWritable(path);
        return path;
    }

    private static boolean isSame(Path a, Path b) {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException notYetThere) {
            return a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
        }
    }
}
