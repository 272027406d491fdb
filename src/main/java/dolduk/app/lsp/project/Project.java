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

/** An editor's unsaved texts, laid over the files on disk. Every path is absolute and normalised. */
public final class Project {
    private final Map<Path, String> buffers = new LinkedHashMap<>();
    private final Set<Path> folders = new LinkedHashSet<>();
    private final Map<Path, ProjectFile> analysed = new HashMap<>();
    private final ShippedCopies shipped;

    public Project(ShippedCopies shipped) {
        this.shipped = shipped;
    }

    /** The folders in which to look for programs that use a file. The caller may change them. */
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

    /** A program with an error may be waiting for this very file. */
    private void forget(Path file) {
        analysed.values()
                .removeIf(each -> each.includes(file) || each.index().analysis().hasErrors());
    }

    /** Has the files read again. */
    public void refresh() {
        analysed.clear();
    }

    /** The same object until the text, or one that it uses, changes. A file that cannot be read is empty. */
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

    /** The file in which an editor can show one of a program's texts. */
    public Path pathOf(ProjectFile program, Source source) {
        Path path = source.equals(program.index().source()) ? program.path() : program.pathOf(source);
        return path != null ? path : shipped.of(source);
    }

    boolean isShipped(Path file) {
        return shipped.has(file);
    }

    /** The same project after some changes, which this one does not see. */
    Project with(Map<Path, String> texts) {
        Project changed = new Project(shipped);
        changed.buffers.putAll(buffers);
        changed.buffers.putAll(texts);
        return changed;
    }

    /** The programs that could use this file: those that are open, beside it, or in the project's folders. */
    Set<Path> programsNear(Path file) {
        Set<Path> found = new LinkedHashSet<>(List.of(file));
        found.addAll(buffers.keySet());
        if (file.getParent() != null) {
            found.addAll(UserSearch.in(file.getParent(), 1));
        }
        for (Path folder : folders) {
            found.addAll(UserSearch.in(folder, UserSearch.DEEPEST));
        }
        return found;
    }
}
