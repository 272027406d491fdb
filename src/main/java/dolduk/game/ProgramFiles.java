package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.Internal;
import dolduk.diagnostic.Encodings;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Spelling;
import dolduk.diagnostic.UserError;
import dolduk.diagnostic.text.Resources;
import dolduk.lang.check.Analysis;
import dolduk.lang.check.Resolver;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds and reads the text of one program, and of the programs that it uses. It caches what it reads, so each load needs a new instance. */
@Internal
public final class ProgramFiles implements Resolver {
    /** These are the shipped games. Any other file in programs/ is a library, which can be used by name but is not listed. */
    static final List<String> SHIPPED = List.of(
            "amazons",
            "breakthrough",
            "chess",
            "connect-four",
            "connect6",
            "draughts",
            "finite-go",
            "go",
            "gomoku",
            "gonu",
            "havannah",
            "hex",
            "janggi",
            "kalah",
            "lines-of-action",
            "minishogi",
            "morris",
            "nogo",
            "omok",
            "othello",
            "tictactoe",
            "xiangqi",
            "yeoul");

    private final Map<String, Source> carried = new HashMap<>();
    /** The key is the file's real path, so that a file is loaded once however many paths lead to it. */
    private final Map<Path, Source> files = new HashMap<>();

    private final Map<Source, Path> paths = new HashMap<>();
    private final List<Path> sought = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final Map<Path, String> unsaved = new HashMap<>();

    private @Nullable Charset encoding;

    /**
     * Sets the encoding of files that are neither ASCII nor Unicode. If it is null, which is the default, the encoding
     * is detected.
     */
    public void setEncoding(@Nullable Charset encoding) {
        this.encoding = encoding;
    }

    /** Supplies a text, such as an editor's unsaved buffer, to be read in place of a file. The file need not exist. */
    public void override(Path file, String text) {
        unsaved.put(identity(file), text);
    }

    /** Returns the file that a source was read from, or null for a shipped program or a text that is in no file. */
    public @Nullable Path path(Source source) {
        return paths.get(source);
    }

    /** Returns the files that a {@code use} has named, whether or not they could be read. */
    public List<Path> sought() {
        return List.copyOf(sought);
    }

    /** Creates a source from a text, and reserves its name so that messages use it for no other source. */
    public Source text(String name, String text) {
        names.add(name);
        return new Source(name, text);
    }

    public Source find(String pathOrName) throws IOException {
        Path file;
        try {
            file = Path.of(pathOrName);
        } catch (InvalidPathException invalid) {
            throw new IOException(
                    tr("{0}: this cannot be a file's name here; is the locale UTF-8?", pathOrName), invalid);
        }
        String name = bare(pathOrName);
        boolean onDisk = Files.exists(file);
        Source shipped = !onDisk || Files.isDirectory(file) ? carried(name) : null;
        if (shipped != null) {
            return shipped;
        }
        if (onDisk) {
            return read(file);
        }
        String hint = Files.isRegularFile(Path.of(pathOrName + ".rule"))
                ? tr("did you mean {0}?", pathOrName + ".rule")
                : Spelling.suggest(name, SHIPPED, tr("the shipped ones are {0}", String.join(", ", SHIPPED)));
        throw new IOException(tr("{0}: no such file or shipped program; {1}", pathOrName, hint));
    }

    public Source read(Path file) throws IOException {
        Path identity = identity(file);
        String buffer = unsaved.get(identity);
        Source source = buffer != null ? named(file, buffer) : fromDisk(file);
        paths.put(source, file);
        files.put(identity, source);
        return source;
    }

    /** Returns the file's real path, or its absolute path if it is a pipe or does not exist. */
    private static Path identity(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException notOnDisk) {
            return file.toAbsolutePath().normalize();
        }
    }

    private Source named(Path file, String text) {
        return text(unusedName(file.toString(), "./" + file), text);
    }

    private Source fromDisk(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(tr("{0}: this is a folder, not a program", file));
        }
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            // Reading stops just past twice the size limit. That detects an oversized program even
            // in UTF-16, and ends the read of an endless device.
            bytes = in.readNBytes(2 * Analysis.MAX_SOURCE_BYTES + 4);
        } catch (NoSuchFileException | AccessDeniedException failure) {
            String cause = failure instanceof NoSuchFileException ? tr("no such file") : tr("permission denied");
            throw new IOException(file + ": " + cause, failure);
        }
        if (bytes.length == 2 * Analysis.MAX_SOURCE_BYTES + 4) {
            throw new ProgramException(List.of(Analysis.tooLarge(named(file, new String(bytes, UTF_8)))));
        }
        String name = unusedName(file.toString(), "./" + file);
        names.add(name);
        try {
            return Encodings.source(name, bytes, encoding);
        } catch (UserError undecodable) {
            throw new IOException(
                    undecodable.getMessage() + "; " + undecodable.problem().hint(), undecodable);
        }
    }

    @Override
    public Source shipped(String name) {
        Source source = carried(name);
        if (source == null) {
            throw notShipped(name);
        }
        return source;
    }

    public static UserError notShipped(String name) {
        return new UserError(
                tr("no shipped program is named {0}", name),
                Spelling.suggest(name, SHIPPED, tr("for a file of your own, write use \"{0}.rule\"", name)));
    }

    /** Returns the shipped game or library of that name, or null if there is none. */
    private @Nullable Source carried(String name) {
        String file = name + ".rule";
        byte[] bytes = carried.containsKey(name) ? null : carriedFile(file);
        if (bytes != null) {
            carried.put(name, text(unusedName(file, "shipped " + file), new String(bytes, UTF_8)));
        }
        return carried.get(name);
    }

    /** Returns the bytes of a file of programs/ from the jar, or null if there is no such file. */
    public static byte @Nullable [] carriedFile(String file) {
        if (file.indexOf('/') >= 0 || file.indexOf('\\') >= 0) {
            return null;
        }
        return Resources.find(ProgramFiles.class, "/dolduk/programs/" + file);
    }

    @Override
    public Source file(String path, Source user) {
        Path beside = paths.get(user);
        if (beside == null) {
            throw new UserError(
                    tr("this program is not in a folder, so it cannot use a file"),
                    tr("save it beside {0}, and load it from there", path));
        }
        try {
            Path file = beside.resolveSibling(path);
            sought.add(file);
            Path identity = identity(file);
            if (path.isEmpty() || !(Files.isRegularFile(file) || unsaved.containsKey(identity))) {
                throw missing(path, file);
            }
            Source known = files.get(identity);
            return known != null ? known : read(file);
        } catch (InvalidPathException invalid) {
            throw new UserError(tr("this cannot be a file's name here"), tr("is the locale UTF-8?"));
        } catch (IOException unreadable) {
            throw new UserError(tr("cannot read {0}", unreadable.getMessage()), "");
        } catch (ProgramException tooLarge) {
            throw new UserError(tr("{0} is larger than the limit of 1 MB", path), tr("is it really a rule program?"));
        }
    }

    private UserError missing(String path, Path file) {
        if (path.isEmpty()) {
            return new UserError(tr("the file's name is empty"), tr("write it as use \"lines.rule\""));
        } else if (Files.exists(file)) {
            return new UserError(
                    Files.isDirectory(file)
                            ? tr("{0} is a folder, not a plain file", file)
                            : tr("{0} is not a plain file", file),
                    "");
        }
        String hint = Files.isRegularFile(Path.of(file + ".rule"))
                ? tr("did you mean {0}?", '"' + path + ".rule\"")
                : carried(bare(path)) != null
                        ? tr("for the shipped program, write use {0}", bare(path))
                        : tr("a path starts from the folder of the file that has the use");
        return new UserError(tr("there is no file {0}", file), hint);
    }

    private static String bare(String name) {
        return name.endsWith(".rule") ? name.substring(0, name.length() - ".rule".length()) : name;
    }

    /**
     * Returns the usual name, or the other name if a source already has the usual one. For example, a user's go.rule
     * may use the shipped go.rule, and messages must distinguish the two.
     */
    private String unusedName(String usual, String other) {
        return names.contains(usual) ? other : usual;
    }
}
