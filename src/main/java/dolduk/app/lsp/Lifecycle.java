package dolduk.app.lsp;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.lsp.project.Project;
import dolduk.app.protocol.Uris;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** Handles the start and end of a connection, and the client's notifications about its workspace. */
public final class Lifecycle implements LanguageServer {
    private final Project project;
    private final OpenDocuments documents;
    private final DocumentRequests requests;
    private final @Nullable String version;
    private final Runnable leave;
    private @Nullable LanguageClient client;
    private @Nullable ClientAbilities abilities;
    private boolean shutDown;

    Lifecycle(Project project, @Nullable String version, Executor worker, Runnable leave) {
        this.project = project;
        this.version = version;
        this.leave = leave;
        this.documents = new OpenDocuments(
                project, worker, found -> Objects.requireNonNull(client).publishDiagnostics(found));
        this.requests = new DocumentRequests(project, documents, () -> Objects.requireNonNull(abilities));
    }

    void connect(LanguageClient connected) {
        client = connected;
    }

    boolean isShutDown() {
        return shutDown;
    }

    /**
     * Returns the error for a method that comes before {@code initialize} or after {@code shutdown}, or null if it is
     * allowed now.
     */
    @Nullable
    ResponseError errorIfOutOfOrder(String method) {
        if (shutDown) {
            return new ResponseError(ResponseErrorCode.InvalidRequest, tr("the server has been shut down"), null);
        }
        return abilities != null || method.equals("initialize")
                ? null
                : new ResponseError(ResponseErrorCode.ServerNotInitialized, tr("initialize must come first"), null);
    }

    @Override
    @SuppressWarnings("deprecation") // A client with no workspace folders gives only its root.
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        abilities = ClientAbilities.of(params.getCapabilities());
        if (params.getWorkspaceFolders() != null) {
            project.folders().addAll(paths(params.getWorkspaceFolders()));
        } else if (params.getRootUri() != null) {
            Uris.file(params.getRootUri()).ifPresent(project.folders()::add);
        }
        // The server exits with the editor's process. If that process is not visible, it may be running outside this
        // container, so the server does not exit.
        Optional.ofNullable(params.getProcessId())
                .flatMap(ProcessHandle::of)
                .filter(parent -> !parent.equals(ProcessHandle.current()))
                .ifPresent(this::leaveWith);
        return CompletableFuture.completedFuture(
                new InitializeResult(capabilities(abilities), new ServerInfo("dolduk", version)));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Leaving cannot fail.
    private void leaveWith(ProcessHandle editor) {
        editor.onExit().thenRun(leave);
    }

    private static ServerCapabilities capabilities(ClientAbilities client) {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Full);
        sync.setSave(true);
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        ServerCapabilities can = new ServerCapabilities();
        can.setTextDocumentSync(sync);
        can.setWorkspace(new WorkspaceServerCapabilities(folders));
        can.setHoverProvider(true);
        can.setCompletionProvider(new CompletionOptions());
        can.setDefinitionProvider(true);
        can.setReferencesProvider(true);
        can.setDocumentHighlightProvider(true);
        can.setRenameProvider(
                client.preparesRename() ? Either.forRight(new RenameOptions(true)) : Either.forLeft(true));
        can.setDocumentSymbolProvider(true);
        can.setDocumentFormattingProvider(true);
        if (client.quickFixes()) {
            can.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        }
        can.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(SemanticColours.legend(), true));
        return can;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // If the client declines, used files are read again at each save.
    public void initialized(InitializedParams params) {
        if (client != null && abilities != null && abilities.watchesFiles()) {
            Object programs = new DidChangeWatchedFilesRegistrationOptions(
                    List.of(new FileSystemWatcher(Either.forLeft("**/*.rule"))));
            client.registerCapability(new RegistrationParams(
                    List.of(new Registration("programs", "workspace/didChangeWatchedFiles", programs))));
        }
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        shutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        leave.run();
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return requests;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new WorkspaceChanges();
    }

    private static List<Path> paths(List<WorkspaceFolder> folders) {
        return folders.stream()
                .flatMap(folder -> Uris.file(folder.getUri()).stream())
                .toList();
    }

    /** Handles workspace notifications. The class is public only because LSP4J calls it by reflection. */
    public final class WorkspaceChanges implements WorkspaceService {
        @Override
        public void didChangeConfiguration(DidChangeConfigurationParams params) {
            // There are no settings.
        }

        @Override
        public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
            documents.readAgain();
        }

        @Override
        public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
            paths(params.getEvent().getRemoved()).forEach(project.folders()::remove);
            project.folders().addAll(paths(params.getEvent().getAdded()));
        }
    }
}
