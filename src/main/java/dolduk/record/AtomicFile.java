package dolduk.record;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.UserError;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a file so that it is either unchanged or complete, by writing a temporary draft and renaming the draft over
 * the file. The file keeps its links, owner, group and permissions. Where renaming would lose any of them, the file is
 * written in place.
 */
public final class AtomicFile {
    /** This is as many symbolic links as Linux follows. */
    private static final int MOST_LINKS = 40;

    private AtomicFile() {}

    /** Writes the text in UTF-8. */
    public static void write(Path file, String text) {
        write(file, text.getBytes(UTF_8));
    }

    public static void write(Path file, byte[] content) {
        requireWritable(file);
        try {
            if (!Files.exists(file)) {
                replace(linkTarget(file), content);
            } else if (!Files.isRegularFile(file)) {
                // A pipe or a device must be written to, not replaced.
                Files.write(file, content);
            } else if (!Files.isWritable(file.toRealPath().getParent()) || !replace(file.toRealPath(), content)) {
                overwrite(file, content);
            }
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** Fails if the path is a folder or is read-only. A command can call this before long work, so as to fail early. */
    public static void requireWritable(Path file) {
        if (Files.isDirectory(file)) {
            throw new UserError(file.toString(), tr("cannot write it: it is a folder"), tr("name a file"));
        }
        Path folder = file.toAbsolutePath().getParent();
        Path needed = Files.exists(file) || folder == null ? file : folder;
        if (Files.exists(needed) && !Files.isWritable(needed)) {
            throw unwritable(file, new AccessDeniedException(file.toString()));
        }
    }

    private static UserError unwritable(Path file, IOException cause) {
        return new UserError(
                UserError.Kind.FAILED,
                UserError.ofIo(file.toString(), tr("cannot write it"), cause).problems());
    }

    /** Follows symbolic links to a file that does not exist yet. */
    private static Path linkTarget(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemLoopException(file.toString());
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** Renames a draft over the file. Returns false, with the file unchanged, if a draft cannot take its place. */
    private static boolean replace(Path file, byte[] content) throws IOException {
        Path draft = file.resolveSibling(
                ".dolduk-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        // Ctrl-C skips the finally block below, and must not leave the draft behind.
        draft.toFile().deleteOnExit();
        try {
            boolean exists = Files.exists(file);
            if (exists) {
                Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
            } else {
                Files.createFile(draft);
            }
            // The draft is written even if the file must then be overwritten in place, so that a full disk is detected
            // before the file is touched.
            overwrite(draft, content);
            if (exists && !ownership(draft).equals(ownership(file))) {
                return false;
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            return true;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Returns the file's owner, group, permissions and number of hard links, on a system that has them. */
    private static Map<String, Object> ownership(Path file) throws IOException {
        return file.getFileSystem().supportedFileAttributeViews().contains("unix")
                ? Files.readAttributes(file, "unix:uid,gid,mode,nlink")
                : Map.of();
    }

    private static void overwrite(Path file, byte[] content) throws IOException {
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.WRITE)) {
            ByteBuffer bytes = ByteBuffer.wrap(content);
            while (bytes.hasRemaining()) {
                out.write(bytes);
            }
            out.truncate(content.length).force(false);
        }
    }
}
