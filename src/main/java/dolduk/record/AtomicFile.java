package dolduk.record;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.UserError;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Saves text so that the file is either as it was or complete, never half written. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Writes UTF-8. An existing file is replaced, through a symbolic link too, and keeps its permissions. */
    public static void write(Path file, String text) {
        write(file, text.getBytes(UTF_8));
    }

    public static void write(Path file, byte[] content) {
        requireWritable(file);
        try {
            if (!Files.exists(file)) {
                replace(file, content);
            } else if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), content);
            } else {
                // A pipe or a device must be written to, not replaced.
                Files.write(file, content);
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

    private static void replace(Path file, byte[] content) throws IOException {
        Path draft = file.resolveSibling(
                ".dolduk-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        // Ctrl-C skips the finally block below, and must not leave the draft behind.
        draft.toFile().deleteOnExit();
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
                }
                ByteBuffer bytes = ByteBuffer.wrap(content);
                while (bytes.hasRemaining()) {
                    out.write(bytes);
                }
                out.force(false);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
