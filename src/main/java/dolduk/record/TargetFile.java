package dolduk.record;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A file that the user has named for a command's output. Every such file is written here, so that no command destroys
 * somebody's work: a file is replaced only if it is empty, or if its {@link Checksum} shows that Dolduk wrote all of it.
 *
 * @param force whether the user has agreed to replace whatever the file holds
 */
public record TargetFile(Path path, boolean force) {
    /** Fails if the file cannot or must not be written. A command calls this before long work, so as to fail early. */
    public void check() {
        AtomicFile.requireWritable(path);
        if (!force && holdsWork()) {
            throw new UserError(
                    tr("this would overwrite {0}, which Dolduk did not write or which has been changed since", path),
                    tr("name another file, or add --force"));
        }
    }

    /** Writes the text as UTF-8. The file is checked again, since it may have been edited during a long search. */
    public void write(String text) {
        check();
        AtomicFile.write(path, text);
    }

    private boolean holdsWork() {
        try {
            long size = Files.isRegularFile(path) ? Files.size(path) : 0;
            return size > Limits.FILE_BYTES
                    || (size > 0 && !Checksum.holdsFor(new String(Files.readAllBytes(path), UTF_8)));
        } catch (IOException unreadable) {
            return true;
        }
    }
}
