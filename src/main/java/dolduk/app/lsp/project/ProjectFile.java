package dolduk.app.lsp.project;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.game.ProgramFiles;
import dolduk.lang.check.Analysis;
import dolduk.lang.editor.SourceIndex;
import dolduk.lang.syntax.SyntaxTree;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file, analysed as a program with all that it uses. */
public final class ProjectFile {
    private final Path path;
    private final ProgramFiles files;
    private final SourceIndex index;

    ProjectFile(Path path, Source source, ProgramFiles files) {
        this.path = path;
        this.files = files;
        this.index = new SourceIndex(Analysis.of(source, files));
    }

    public Path path() {
        return path;
    }

    public SourceIndex index() {
        return index;
    }

    /** Returns this file's source, followed by the sources that it uses. */
    List<Source> sources() {
        return index.analysis().program().sources();
    }

    /** Returns the path of one of the sources, or null for a shipped program. */
    @Nullable
    Path pathOf(Source source) {
        Path found = files.path(source);
        return found == null ? null : found.normalize();
    }

    boolean includes(Path file) {
        return sources().stream().anyMatch(source -> file.equals(pathOf(source)));
    }

    /** Returns the source that a {@code use} in this file refers to, or null if it cannot be loaded. */
    public @Nullable Source used(SyntaxTree.Use use) {
        try {
            return use.isFile() ? files.file(use.name(), index.source()) : files.shipped(use.name());
        } catch (UserError missing) {
            return null;
        }
    }

    /**
     * Returns where in this file to show an error from an imported file. That is the {@code use} statement that names
     * the imported file, or the first {@code use} if none does.
     */
    public Span useOf(Source other) {
        List<SyntaxTree.Use> uses = index.analysis().tree().uses();
        return uses.stream()
                .filter(use -> other.equals(used(use)))
                .findFirst()
                .orElse(uses.get(0))
                .span();
    }
}
