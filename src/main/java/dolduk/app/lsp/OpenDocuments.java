package dolduk.app.lsp;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.lsp.project.Project;
import dolduk.app.lsp.project.ProjectFile;
import dolduk.app.protocol.Uris;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.jspecify.annotations.Nullable;

/**
 * Tracks the texts that the client has open, and sends the client their diagnostics whenever those may have changed.
 */
final class OpenDocuments {
    private static final class Open {
        final String uri;
        String text = "";
        int version;
        /** Holds the analysis whose diagnostics were last sent to the client. */
        @Nullable
        ProjectFile published;

        Open(String uri) {
            this.uri = uri;
        }
    }

    private final Project project;
    private final Executor worker;
    private final Consumer<PublishDiagnosticsParams> client;
    private final Map<Path, Open> open = new LinkedHashMap<>();
    private boolean due;

    OpenDocuments(Project project, Executor worker, Consumer<PublishDiagnosticsParams> client) {
        this.project = project;
        this.worker = worker;
        this.client = client;
    }

    void edit(String uri, int version, String text) {
        Path path = Uris.document(uri);
        Open document = open.computeIfAbsent(path, unseen -> new Open(uri));
        document.version = version;
        document.text = text;
        // Source drops a byte-order mark, but the client's offsets count it. A zero-width space keeps the offsets
        // aligned.
        project.edit(path, text.startsWith("\uFEFF") ? "\u200B" + text.substring(1) : text);
        publishSoon();
    }

    void close(String uri) {
        Path path = Uris.document(uri);
        open.remove(path);
        project.close(path);
        client.accept(new PublishDiagnosticsParams(uri, List.of()));
        publishSoon();
    }

    /** Discards what was read from disk and checks the open texts again. Call it when a file may have changed. */
    void readAgain() {
        project.refresh();
        publishSoon();
    }

    ProjectFile file(String uri) {
        Path path = Uris.document(uri);
        if (!open.containsKey(path) && !Files.isRegularFile(path)) {
            throw new UserError(tr("{0} is not open", uri), "");
        }
        return project.file(path);
    }

    /** Returns a document's text as the client has it, with its original line endings. */
    String text(String uri) {
        Open document = open.get(Uris.document(uri));
        return document != null ? document.text : file(uri).index().source().text();
    }

    /** Returns the URI of a path, spelled as the client spelled it if the client has the file open. */
    String uri(Path path) {
        Open document = open.get(path);
        return document != null ? document.uri : path.toUri().toASCIIString();
    }

    Location location(ProjectFile program, Span span) {
        return new Location(uri(project.pathOf(program, span.source())), Ranges.of(span));
    }

    /**
     * Queues the publishing of diagnostics behind the messages that have already arrived, so that a burst of typing is
     * checked once.
     */
    private void publishSoon() {
        if (!due) {
            due = true;
            worker.execute(this::publish);
        }
    }

    private void publish() {
        due = false;
        open.forEach((path, document) -> {
            ProjectFile file = project.file(path);
            if (!file.equals(document.published)) {
                document.published = file;
                // The warnings of a file that this program imports appear only when that file is open. Its errors
                // appear here too, because they stop this program from running.
                List<org.eclipse.lsp4j.Diagnostic> found = file.index().analysis().diagnostics().stream()
                        .filter(each -> each.severity() == Diagnostic.Severity.ERROR
                                || each.span().source().equals(file.index().source()))
                        .map(each -> shown(each, file))
                        .toList();
                client.accept(new PublishDiagnosticsParams(document.uri, found, document.version));
            }
        });
    }

    org.eclipse.lsp4j.Diagnostic shown(Diagnostic diagnostic, ProjectFile file) {
        Span span = diagnostic.span();
        boolean own = span.source().equals(file.index().source());
        String cause = own ? diagnostic.message() : span + ": " + diagnostic.message();
        org.eclipse.lsp4j.Diagnostic shown = new org.eclipse.lsp4j.Diagnostic(
                Ranges.of(own ? span : file.useOf(span.source())),
                diagnostic.mend().isEmpty() ? cause : cause + "\n" + diagnostic.mend(),
                switch (diagnostic.severity()) {
                    case ERROR -> DiagnosticSeverity.Error;
                    case WARNING -> DiagnosticSeverity.Warning;
                    case NOTE -> DiagnosticSeverity.Information;
                },
                "dolduk");
        if (!own) {
            shown.setRelatedInformation(
                    List.of(new DiagnosticRelatedInformation(location(file, span), diagnostic.message())));
        }
        return shown;
    }
}
