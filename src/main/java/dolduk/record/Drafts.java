package dolduk.record;

import static dolduk.diagnostic.text.Messages.tr;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;

/** The half-written files that stand beside those being saved. If Ctrl-C or a signal ends the process, they are deleted. */
final class Drafts {
    static final Drafts OF_PROCESS = new Drafts();

    private final Set<Path> open = new HashSet<>();
    private boolean ending;

    private Drafts() {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(this::discardAll));
        } catch (IllegalStateException alreadyEnding) {
            ending = true;
        }
    }

    synchronized FileChannel create(Path draft) throws IOException {
        if (ending) {
            throw new IOException(tr("interrupted"));
        }
        open.add(draft);
        return FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    synchronized void discard(Path draft) throws IOException {
        open.remove(draft);
        Files.deleteIfExists(draft);
    }

    private synchronized void discardAll() {
        ending = true;
        for (Path draft : open) {
            draft.toFile().delete();
        }
    }
}
