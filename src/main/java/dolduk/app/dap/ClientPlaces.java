package dolduk.app.dap;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.protocol.Uris;
import dolduk.diagnostic.UserError;
import dolduk.game.ProgramException;
import dolduk.game.ProgramFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.Source;
import org.jspecify.annotations.Nullable;

/**
 * Converts files, lines and columns to and from the client's conventions. A source text that has no file on disk, such
 * as a shipped program, gets a reference number, by which the client can request it.
 */
final class ClientPlaces {
    private final int firstLine;
    private final int firstColumn;
    private final boolean usesUris;
    /** These source texts have no file on disk. A source reference is an index into this list, counting from 1. */
    private final List<dolduk.diagnostic.Source> carried = new ArrayList<>();

    private final Map<dolduk.diagnostic.Source, Source> known = new HashMap<>();

    ClientPlaces(InitializeRequestArguments client) {
        this.firstLine = Boolean.FALSE.equals(client.getLinesStartAt1()) ? 0 : 1;
        this.firstColumn = Boolean.FALSE.equals(client.getColumnsStartAt1()) ? 0 : 1;
        this.usesUris = "uri".equals(client.getPathFormat());
    }

    int line(int ours) {
        return ours - 1 + firstLine;
    }

    int ourLine(int theirs) {
        return theirs + 1 - firstLine;
    }

    /** Returns the column of an offset in UTF-16 units, as the protocol counts. */
    int column(dolduk.diagnostic.Source text, int offset) {
        return offset - text.lineStart(text.lineAt(offset)) + firstColumn;
    }

    int offsetInLine(int column) {
        return column - firstColumn;
    }

    Source source(dolduk.diagnostic.Source text) {
        return known.computeIfAbsent(text, this::describe);
    }

    private Source describe(dolduk.diagnostic.Source text) {
        Source source = new Source();
        Path file = fileOf(text);
        if (file == null) {
            carried.add(text);
            source.setName(text.name());
            source.setSourceReference(carried.size());
        } else {
            source.setName(String.valueOf(file.getFileName()));
            source.setPath(usesUris ? file.toUri().toString() : file.toString());
        }
        return source;
    }

    /** Returns the file that holds a text, or null if there is none. For a name with no folder the contents are compared, because a shipped program may have the name of an unrelated local file. */
    private static @Nullable Path fileOf(dolduk.diagnostic.Source text) {
        try {
            Path file = Path.of(text.name());
            boolean isIt = Files.isRegularFile(file)
                    && (file.getParent() != null
                            || new ProgramFiles().read(file).text().equals(text.text()));
            return isIt ? file.toAbsolutePath().normalize() : null;
        } catch (IOException | InvalidPathException | ProgramException other) {
            return null;
        }
    }

    String content(int reference) {
        if (reference < 1 || reference > carried.size()) {
            throw new UserError(tr("there is no source {0}", reference), "");
        }
        return carried.get(reference - 1).text();
    }

    /** Returns the name of the text that the client's source refers to, or null if it is not among {@code texts}. */
    @Nullable
    String nameOf(Source asked, List<dolduk.diagnostic.Source> texts) {
        int reference = Objects.requireNonNullElse(asked.getSourceReference(), 0);
        for (dolduk.diagnostic.Source text : texts) {
            boolean meant = (reference >= 1 && reference <= carried.size())
                    ? carried.get(reference - 1).name().equals(text.name())
                    : isSameFile(asked.getPath(), source(text).getPath());
            if (meant) {
                return text.name();
            }
        }
        return null;
    }

    private boolean isSameFile(@Nullable String first, @Nullable String second) {
        try {
            Path one = path(first);
            Path other = path(second);
            return one != null && other != null && Files.isSameFile(one, other);
        } catch (IOException | InvalidPathException noFile) {
            return false;
        }
    }

    private @Nullable Path path(@Nullable String name) {
        if (name == null) {
            return null;
        }
        return usesUris ? Uris.file(name).orElse(null) : Path.of(name);
    }
}
