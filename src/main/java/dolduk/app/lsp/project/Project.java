package dolduk.app.lsp.project;

import dolduk.diagnostic.Source;
import dolduk.game.ProgramException;
import dolduk.game.ProgramFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives access to an editor's files, using the unsaved text of each open file in place of what is on disk. Every path
 * is absolute and normalised.
 */
public final class Project {
    private final Map<Path, String> buffers = new LinkedHashMap<>();
    private final Set<Path> folders = new LinkedHashSet<>();
    private final Map<Path, ProjectFile> analysed = new HashMap<>();
    private final ShippedCopies shipped;

    public Project(ShippedCopies shipped) {
        this.shipped = shipped;
    }

    /** Returns the folders in which to look for programs that use a file. The caller may modify the set. */
    public Set<Path> folders() {
        return folders;
    }

    /** Sets a buffer's text. Its file need not exist. */
    public void edit(Path file, String text) {
        buffers.put(file, text);
        forget(file);
    }

    public void close(Path file) {
        buffers.remove(file);
        forget(file);
    }

    /**
     * Drops the analyses that include the file, and those with errors, since an error may be that this file was
     * missing.
     */
    private void forget(Path file) {
        analysed.values()
                .removeIf(each -> each.includes(file) || each.index().analysis().hasErrors());
    }

    /** Drops every analysis, so that the files are read again. */
    public void refresh() {
        analysed.clear();
    }

    /**
     * Returns a file's analysis, which is cached until the file or one that it uses changes. An unreadable file counts
     * as empty.
     */
    public ProjectFile file(Path path) {
        return analysed.computeIfAbsent(path, this::analyse);
    }

    private ProjectFile analyse(Path path) {
        ProgramFiles files = new ProgramFiles();
        buffers.forEach(files::override);
        Source source;
        try {
            source = files.read(path);
        } catch (IOException | ProgramException unreadable) {
            source = files.text(path.toString(), "");
        }
        return new ProjectFile(path, source, files);
    }

    /**
     * Returns the path at which an editor can open one of a program's sources. A shipped program gets a temporary copy.
     */
    public Path pathOf(ProjectFile program, Source source) {
        Path path = source.equals(program.index().source()) ? program.path() : program.pathOf(source);
        return path != null ? path : shipped.of(source);
    }

    boolean isShipped(Path file) {
        return shipped.has(file);
    }

    /** Returns a copy of this project in which these files have these texts. This project is unchanged. */
    Project with(Map<Path, String> texts) {
        Project changed = new Project(shipped);
        changed.buffers.putAll(buffers);
        changed.buffers.putAll(texts);
        return changed;
    }

    /**
     * Returns the programs that could use this file: those that are open, in its folder, or in the project's folders.
     */
    Set<Path> programsNear(Path file) {
        Set<Path> found = new LinkedHashSet<>(List.of(file));
        found.addAll(buffers.keySet());
        if (file.getParent() != null) {
            found.addAll(DependentSearch.in(file.getParent(), 1));
        }
        for (Path folder : folders) {
            found.addAll(DependentSearch.in(folder, DependentSearch.DEEPEST));
        }
        return found;
    }
}
