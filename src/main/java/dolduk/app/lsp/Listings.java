package dolduk.app.lsp;

import dolduk.app.report.editor.HoverText;
import dolduk.app.report.editor.SymbolText;
import dolduk.lang.editor.Mention;
import dolduk.lang.editor.OutlineEntry;
import dolduk.lang.editor.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Converts completions and outlines to the protocol's types. */
final class Listings {
    private Listings() {}

    static List<CompletionItem> completions(Suggestions suggestions, HoverText words) {
        List<CompletionItem> items = new ArrayList<>();
        for (Suggestions.Suggestion each : suggestions.all()) {
            CompletionItem item = new CompletionItem(each.text());
            item.setKind(kind(each));
            item.setFilterText(each.typed());
            item.setSortText("%05d".formatted(items.size()));
            item.setTextEdit(Either.forLeft(new TextEdit(Ranges.of(suggestions.replaced()), each.text())));
            if (each.role() != null && each.symbol() != null) {
                item.setDetail(SymbolText.kind(each.role(), each.symbol()));
            } else if (each.kind() == Suggestions.Kind.SYMBOL) {
                item.setDetail(each.typed());
            } else if (each.kind() != Suggestions.Kind.PROGRAM
                    && !words.page(each.text()).isEmpty()) {
                item.setDocumentation(words.page(each.text()));
            }
            items.add(item);
        }
        return items;
    }

    private static CompletionItemKind kind(Suggestions.Suggestion suggestion) {
        return switch (suggestion.kind()) {
            case BUILT_IN -> CompletionItemKind.Function;
            case KEYWORD -> CompletionItemKind.Keyword;
            case SYMBOL -> CompletionItemKind.Operator;
            case PROGRAM -> CompletionItemKind.Module;
            case NAME ->
                switch (Objects.requireNonNull(suggestion.role())) {
                    case LABEL -> CompletionItemKind.Reference;
                    case PROCEDURE -> CompletionItemKind.Function;
                    case REGISTER -> CompletionItemKind.Field;
                    case OPTION -> CompletionItemKind.Constant;
                    case CHOICE -> CompletionItemKind.EnumMember;
                    default -> CompletionItemKind.Variable;
                };
        };
    }

    static DocumentSymbol nested(OutlineEntry entry) {
        Mention name = entry.name();
        return new DocumentSymbol(
                name.name(),
                kind(name),
                Ranges.of(entry.extent()),
                Ranges.of(name.span()),
                name.symbol() == null ? null : SymbolText.kind(name.role(), name.symbol()),
                entry.children().stream().map(Listings::nested).toList());
    }

    /** Flattens an entry and its descendants, for clients that cannot show a nested outline. */
    @SuppressWarnings("deprecation") // It is all that some clients read.
    static Stream<SymbolInformation> flat(OutlineEntry entry, String uri) {
        SymbolInformation own = new SymbolInformation(
                entry.name().name(), kind(entry.name()), new Location(uri, Ranges.of(entry.extent())));
        return Stream.concat(Stream.of(own), entry.children().stream().flatMap(child -> flat(child, uri)));
    }

    private static SymbolKind kind(Mention name) {
        return switch (name.role()) {
            case LABEL -> SymbolKind.Key;
            case REGISTER -> SymbolKind.Array;
            case OPTION -> SymbolKind.Constant;
            default -> SymbolKind.Function;
        };
    }
}
