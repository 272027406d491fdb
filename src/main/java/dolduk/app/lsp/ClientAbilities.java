package dolduk.app.lsp;

import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.RenameCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.jspecify.annotations.Nullable;

/** The capabilities of the editor that change how this server answers. */
record ClientAbilities(
        boolean markdown, boolean nestedOutline, boolean quickFixes, boolean preparesRename, boolean watchesFiles) {
    static ClientAbilities of(@Nullable ClientCapabilities capabilities) {
        Optional<TextDocumentClientCapabilities> text =
                Optional.ofNullable(capabilities).map(ClientCapabilities::getTextDocument);
        return new ClientAbilities(
                text.map(TextDocumentClientCapabilities::getHover)
                        .map(HoverCapabilities::getContentFormat)
                        .orElse(List.of())
                        .contains(MarkupKind.MARKDOWN),
                text.map(TextDocumentClientCapabilities::getDocumentSymbol)
                        .map(DocumentSymbolCapabilities::getHierarchicalDocumentSymbolSupport)
                        .orElse(false),
                text.map(TextDocumentClientCapabilities::getCodeAction)
                        .map(CodeActionCapabilities::getCodeActionLiteralSupport)
                        .isPresent(),
                text.map(TextDocumentClientCapabilities::getRename)
                        .map(RenameCapabilities::getPrepareSupport)
                        .orElse(false),
                Optional.ofNullable(capabilities)
                        .map(ClientCapabilities::getWorkspace)
                        .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                        .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                        .orElse(false));
    }
}
