package dolduk.app.lsp;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dolduk.app.lsp.project.Project;
import dolduk.app.lsp.project.ProjectFile;
import dolduk.app.lsp.project.References;
import dolduk.app.lsp.project.Renaming;
import dolduk.app.report.HelpPages;
import dolduk.app.report.editor.EditText;
import dolduk.app.report.editor.HoverText;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.lang.check.Analysis;
import dolduk.lang.editor.Hover;
import dolduk.lang.editor.Mention;
import dolduk.lang.editor.OutlineEntry;
import dolduk.lang.editor.SourceIndex;
import dolduk.lang.editor.Suggestions;
import dolduk.lang.syntax.SyntaxTree;
import dolduk.lang.syntax.format.ProgramFormatter;
import dolduk.lang.syntax.format.SignStyle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** Handles the protocol's requests about a document. Each method returns a future that is already complete. */
public final class DocumentRequests implements TextDocumentService {
    private record Cursor(ProjectFile file, int offset) {
        SourceIndex index() {
            return file.index();
        }

        @Nullable
        Mention mention() {
            return index().mentionAt(offset);
        }
    }

    private final Project project;
    private final OpenDocuments documents;
    private final Supplier<ClientAbilities> client;
    private final HoverText words = new HoverText(HelpPages.carried());

    DocumentRequests(Project project, OpenDocuments documents, Supplier<ClientAbilities> client) {
        this.project = project;
        this.documents = documents;
        this.client = client;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        documents.edit(
                params.getTextDocument().getUri(),
                params.getTextDocument().getVersion(),
                params.getTextDocument().getText());
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        int version = Objects.requireNonNullElse(params.getTextDocument().getVersion(), 0);
        for (TextDocumentContentChangeEvent whole : params.getContentChanges()) {
            documents.edit(params.getTextDocument().getUri(), version, whole.getText());
        }
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        documents.close(params.getTextDocument().getUri());
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        documents.readAgain();
    }

    private Cursor cursor(TextDocumentPositionParams params) {
        ProjectFile file = documents.file(params.getTextDocument().getUri());
        return new Cursor(file, Ranges.offset(file.index().source(), params.getPosition()));
    }

    /**
     * Reads files again before it finds the cursor. Use it for answers that point into other files, which may have
     * changed without notice from the client.
     */
    private Cursor freshCursor(TextDocumentPositionParams params) {
        documents.readAgain();
        return cursor(params);
    }

    @Override
    public CompletableFuture<org.eclipse.lsp4j.Hover> hover(HoverParams params) {
        Cursor cursor = cursor(params);
        Hover hover = Hover.at(cursor.index(), cursor.offset);
        if (hover == null || words.plain(hover).isEmpty()) {
            return completedFuture(null);
        }
        MarkupContent text = client.get().markdown()
                ? new MarkupContent(MarkupKind.MARKDOWN, words.markdown(hover))
                : new MarkupContent(MarkupKind.PLAINTEXT, words.plain(hover));
        return completedFuture(new org.eclipse.lsp4j.Hover(text, Ranges.of(hover.span())));
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        Cursor cursor = cursor(params);
        return completedFuture(Either.forLeft(
                Listings.completions(Suggestions.at(cursor.index(), cursor.offset, Program.shipped()), words)));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        Cursor cursor = freshCursor(params);
        Mention mention = cursor.mention();
        SyntaxTree.Use use = cursor.index().useAt(cursor.offset);
        Source used = use == null ? null : cursor.file.used(use);
        Span target = used != null ? used.span(0, 0) : mention != null ? mention.declaration() : null;
        return completedFuture(
                Either.forLeft(target == null ? List.of() : List.of(documents.location(cursor.file, target))));
    }

    @Override
    public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
        Cursor cursor = freshCursor(params);
        Mention wanted = cursor.mention();
        List<Location> found = new ArrayList<>();
        if (wanted != null) {
            References.to(wanted, cursor.file, project).mentions().forEach((path, mentions) -> {
                for (Mention each : mentions) {
                    if (params.getContext().isIncludeDeclaration() || !each.declares()) {
                        found.add(new Location(documents.uri(path), Ranges.of(each.span())));
                    }
                }
            });
        }
        return completedFuture(found);
    }

    @Override
    public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(DocumentHighlightParams params) {
        Cursor cursor = cursor(params);
        Mention wanted = cursor.mention();
        List<Mention> same = wanted == null ? List.of() : cursor.index().mentionsOf(wanted);
        return completedFuture(same.stream()
                .map(each -> new DocumentHighlight(Ranges.of(each.span())))
                .toList());
    }

    @Override
    public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>> prepareRename(
            PrepareRenameParams params) {
        Cursor cursor = freshCursor(params);
        Mention mention = cursor.mention();
        if (mention == null) {
            return completedFuture(null);
        }
        refuse(Renaming.obstacleTo(mention, cursor.file, project), mention, "");
        return completedFuture(Either3.forFirst(Ranges.of(mention.span())));
    }

    @Override
    public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
        Cursor cursor = freshCursor(params);
        Mention mention = cursor.mention();
        if (mention == null) {
            return completedFuture(null);
        }
        Renaming renaming = Renaming.of(mention, params.getNewName(), cursor.file, project);
        refuse(renaming.obstacle(), mention, params.getNewName());
        Map<String, List<TextEdit>> changes = new LinkedHashMap<>();
        renaming.edits()
                .forEach((path, edits) -> changes.put(
                        documents.uri(path), edits.stream().map(Ranges::of).toList()));
        return completedFuture(new WorkspaceEdit(changes));
    }

    private static void refuse(Renaming.@Nullable Obstacle obstacle, Mention mention, String newName) {
        if (obstacle != null) {
            throw new UserError(EditText.cannotRename(obstacle, mention.name(), newName), "");
        }
    }

    @Override
    public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
            DocumentSymbolParams params) {
        String uri = params.getTextDocument().getUri();
        List<Either<SymbolInformation, DocumentSymbol>> symbols = new ArrayList<>();
        for (OutlineEntry entry : OutlineEntry.allIn(documents.file(uri).index())) {
            if (client.get().nestedOutline()) {
                symbols.add(Either.forRight(Listings.nested(entry)));
            } else {
                Listings.flat(entry, uri).forEach(each -> symbols.add(Either.forLeft(each)));
            }
        }
        return completedFuture(symbols);
    }

    @Override
    public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
        String uri = params.getTextDocument().getUri();
        Source source = documents.file(uri).index().source();
        String text = documents.text(uri);
        String tidy = ProgramFormatter.format(source.name(), text, SignStyle.AS_WRITTEN)
                .text();
        return completedFuture(
                tidy.equals(text)
                        ? List.of()
                        : List.of(new TextEdit(
                                Ranges.of(source.span(0, source.text().length())), tidy)));
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        List<String> only = params.getContext().getOnly();
        // The empty kind is the root of the protocol's hierarchy of kinds, so it includes quick fixes.
        boolean wanted = only == null || only.contains(CodeActionKind.QuickFix) || only.contains(CodeActionKind.Empty);
        if (!wanted || !client.get().quickFixes()) {
            return completedFuture(List.of());
        }
        String uri = params.getTextDocument().getUri();
        ProjectFile file = documents.file(uri);
        Analysis analysis = file.index().analysis();
        List<Either<Command, CodeAction>> actions = new ArrayList<>();
        for (Diagnostic diagnostic : analysis.diagnostics()) {
            Edit fix = analysis.fixes().get(diagnostic);
            Range place = Ranges.of(diagnostic.span());
            // A fix is offered if the requested range touches any line of its diagnostic.
            if (fix != null
                    && fix.span().source().equals(file.index().source())
                    && place.getStart().getLine() <= params.getRange().getEnd().getLine()
                    && place.getEnd().getLine() >= params.getRange().getStart().getLine()) {
                CodeAction action = new CodeAction(EditText.title(fix));
                action.setKind(CodeActionKind.QuickFix);
                action.setIsPreferred(true);
                action.setDiagnostics(List.of(documents.shown(diagnostic, file)));
                action.setEdit(new WorkspaceEdit(Map.of(uri, List.of(Ranges.of(fix)))));
                actions.add(Either.forRight(action));
            }
        }
        return completedFuture(actions);
    }

    @Override
    public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
        return completedFuture(SemanticColours.of(
                documents.file(params.getTextDocument().getUri()).index()));
    }
}
