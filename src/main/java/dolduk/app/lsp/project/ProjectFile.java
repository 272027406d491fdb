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

    /** Its own text, then those that it uses. */
    List<Source> sources() {
        return index.analysis().program().sources();
    }

    /** Null for a shipped program. */
    @Nullable
    Path pathOf(Source source) {
        Path found = files.path(source);
        return found == null ? null : found.normalize();
    }

    boolean includes(Path file) {
        return sources().stream().anyMatch(source -> file.equals(pathOf(source)));
    }

    /** The text that one of its {@code use}s brings in; null if there is none. */
    public @Nullable Source used(SyntaxTree.Use use) {
        try {
            return use.isFile() ? files.file(use.name(), index.source()) : files.shipped(use.name());
        } catch (UserError missing) {
            return null;
        }
    }

    /** Where in this text to show what lies in a used one: at the {@code use} that names it, or else the first. */
    public Span useOf(Source other) {
        List<SyntaxTree.Use> uses = index.analysis().tree().uses();
        return uses.stream()
                .filter(use -> other.equals(used(use)))
                .findFirst()
                .orElse(uses.get(0))
                .span();
    }
}
