package dolduk.app.lsp.project;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps read-only copies of shipped programs in a temporary folder, since an editor can open only real files. */
public final class ShippedCopies implements AutoCloseable {
    private @Nullable Path folder;
    private final Set<Path> copies = new HashSet<>();

    Path of(Source shipped) {
        try {
            folder = folder != null ? folder : Files.createTempDirectory("dolduk-shipped-");
            Path copy = folder.resolve(shipped.name());
            if (!Files.exists(copy)) {
                Files.writeString(copy, shipped.text()).toFile().setReadOnly();
                copies.add(copy);
            }
            return copy;
        } catch (IOException unwritable) {
            throw new UserError(tr("a shipped program cannot be shown, as the temporary folder cannot be written"), "");
        }
    }

    boolean has(Path file) {
        return copies.contains(file);
    }

    @Override
    public void close() {
        for (Path copy : copies) {
            copy.toFile().setWritable(true);
            copy.toFile().delete();
        }
        if (folder != null) {
            folder.toFile().delete();
        }
    }
}
