package dolduk.app.cli.flags;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.UserError;
import dolduk.record.TargetFile;
import dolduk.record.input.InputFiles;
import dolduk.record.read.Format;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/** Declares {@code --force}, and checks the files that flags name for writing, so that a command fails before its work. */
public final class OutputFlags {
    @Option(
            names = "--force",
            description = "Replace an output file even if Dolduk did not write it, or it has been changed since.")
    public boolean force;

    /**
     * Returns the file to which a web page is to be written, or fails if that file must not be written.
     *
     * @param example a valid file name to suggest in a hint
     * @param used the other files that the command reads or writes
     */
    public TargetFile page(String flag, String file, String example, List<String> used) {
        TargetFile page = target(flag, file, example, used);
        // A user who types "run go --html game.sgf" has forgotten the page's name, and must not lose the record.
        if (!force && Format.ofName(file) != null && Files.isRegularFile(page.path())) {
            throw new UserError(
                    tr("{0} would overwrite {1}, whose name does not end in .html", flag, file),
                    tr("give the page a name of its own, as in {0} {1}", flag, example));
        }
        page.check();
        return page;
    }

    /**
     * Returns the file that a flag names. Fails if its folder does not exist, or if the command also reads or writes
     * that file.
     */
    TargetFile target(String flag, String file, String example, List<String> used) {
        Path path = InputFiles.path(file);
        if (file.isEmpty() || file.equals(InputFiles.STDIN) || Files.isDirectory(path)) {
            throw new UserError(
                    tr("{0} needs a file's name, not '{1}'", flag, file), tr("as in {0} {1}", flag, example));
        }
        Path folder = path.toAbsolutePath().getParent();
        for (String other : used) {
            if (InputFiles.isSame(path, InputFiles.path(other.equals(InputFiles.STDIN) ? "/dev/stdin" : other))) {
                throw new UserError(
                        tr("{0} would overwrite {1}, which this command uses", flag, file), tr("name another file"));
            }
        }
        if (folder != null && !Files.isDirectory(folder)) {
            throw new UserError(
                    UserError.Kind.FAILED, tr("{0} cannot write {1}: there is no folder {2}", flag, file, folder), "");
        }
        return new TargetFile(path, force);
    }
}
