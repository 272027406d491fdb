package dolduk.record.input;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.UserError;
import dolduk.diagnostic.WordList;
import dolduk.record.read.Format;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Iterates over the files that the INPUT arguments of a command name. A folder or a zip is opened when it is reached,
 * and its records, including those in subfolders, come in name order.
 */
public final class InputFiles {
    public static final String STDIN = "-";

    /**
     * An input is a file to read, or else the error that says why it cannot be read.
     *
     * @param path the file's path; null for stdin, for a member of a zip, or if there is an error
     */
    record Input(String name, @Nullable Path path, @Nullable UserError error, ZipArchive.@Nullable Member member) {
        Input(String name, @Nullable Path path, @Nullable UserError error) {
            this(name, path, error, null);
        }
    }

    /** A folder that is being read, and its entries that are still to come. */
    private record Folder(Path realPath, Deque<Path> entries) {}

    private final Deque<String> arguments;
    private final Deque<Folder> folders = new ArrayDeque<>();

    /**
     * This names the current folder argument until a record is found in it, so that a folder with no records can be
     * reported.
     */
    private @Nullable String folderWithNoFile;

    /** The zip being read is closed once it has no more members, so each member must be read before the next is requested. */
    private @Nullable ZipArchive archive;

    InputFiles(List<String> arguments) {
        this.arguments = new ArrayDeque<>(arguments);
    }

    /** Converts a name that a user typed into a path, or throws {@link UserError} if it is not a valid one. */
    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new UserError(
                    name, tr("this cannot be a file's name here"), tr("try a UTF-8 locale, such as C.UTF-8"));
        }
    }

    /** Tells whether two paths lead to one file, which need not exist yet. */
    public static boolean isSame(Path a, Path b) {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException notYetThere) {
            return a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
        }
    }

    /** Returns the next input, or null when there are no more. */
    @Nullable
    Input next() {
        Input input = null;
        while (input == null
                && (archive != null || !folders.isEmpty() || folderWithNoFile != null || !arguments.isEmpty())) {
            if (archive != null) {
                input = fromArchive(archive);
            } else if (!folders.isEmpty()) {
                input = fromFolder(folders.element());
            } else if (folderWithNoFile != null) {
                String hint = tr("a folder is searched for {0} files", WordList.and(Format.allEndings()));
                input = new Input(
                        folderWithNoFile,
                        null,
                        new UserError(folderWithNoFile, tr("the folder holds no records"), hint));
            } else {
                input = fromArgument(arguments.remove());
            }
        }
        folderWithNoFile = null;
        return input;
    }

    private @Nullable Input fromArgument(String name) {
        if (name.equals(STDIN)) {
            return new Input(name, null, null);
        }
        try {
            Path path = path(name);
            if (name.isEmpty()) {
                throw new UserError("''", tr("an input's name is empty"), "");
            } else if (ZipArchive.isZip(path)) {
                archive = ZipArchive.open(path);
                return null;
            } else if (!Files.isDirectory(path)) {
                return new Input(name, path, null);
            }
            folderWithNoFile = name;
            return enter(path);
        } catch (UserError e) {
            return new Input(name, null, e);
        }
    }

    private @Nullable Input fromArchive(ZipArchive open) {
        ZipArchive.Member member = open.next();
        if (member == null) {
            open.close();
            archive = null;
            return null;
        }
        return new Input(member.name(), null, null, member);
    }

    private @Nullable Input fromFolder(Folder folder) {
        Path entry = folder.entries.poll();
        if (entry == null) {
            folders.pop();
            return null;
        }
        String name = entry.toString();
        if (Files.isDirectory(entry)) {
            return enter(entry);
        } else if (!isRecord(String.valueOf(entry.getFileName()))) {
            return null;
        } else if (!Files.isRegularFile(entry) && Files.exists(entry)) {
            // Reading a pipe that happens to be in the folder could block for ever.
            return new Input(
                    name,
                    null,
                    new UserError(
                            name,
                            tr("this is not a plain file"),
                            tr("to read a pipe or a device, name it as an INPUT")));
        }
        return new Input(name, entry, null);
    }

    /** Tells whether a file's name is that of a record. It excludes the "._" metadata files that macOS adds to archives and memory sticks. */
    static boolean isRecord(String fileName) {
        return Format.ofName(fileName) != null && !fileName.startsWith("._");
    }

    /**
     * Begins reading a folder, unless a symbolic link has led back into a folder that is already being read. Returns an
     * error if the folder cannot be listed, and otherwise null.
     */
    private @Nullable Input enter(Path path) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(path)) {
            Path real = path.toRealPath();
            for (Folder open : folders) {
                if (open.realPath.equals(real)) {
                    return null;
                }
            }
            for (Path entry : listing) {
                entries.add(entry);
            }
            Collections.sort(entries);
            folders.push(new Folder(real, new ArrayDeque<>(entries)));
            return null;
        } catch (IOException | DirectoryIteratorException e) {
            IOException cause =
                    e instanceof IOException io ? io : new IOException(tr("it changed while being read"), e);
            return new Input(path.toString(), null, UserError.ofIo(path.toString(), tr("cannot list it"), cause));
        }
    }
}
