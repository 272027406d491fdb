package dolduk.app.lsp;

import dolduk.diagnostic.Span;
import dolduk.lang.editor.Highlight;
import dolduk.lang.editor.Mention;
import dolduk.lang.editor.Role;
import dolduk.lang.editor.SourceIndex;
import dolduk.lang.ir.BuiltIn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;

/** Encodes a text's highlights as the protocol's standard semantic token types, for which every theme has colours. */
final class SemanticColours {
    private static final List<String> TYPES = List.of(
            "keyword",
            "operator",
            "number",
            "string",
            "comment",
            "label",
            "function",
            "property",
            "variable",
            "parameter",
            "typeParameter",
            "enumMember");
    private static final List<String> MODIFIERS = List.of("declaration", "readonly", "defaultLibrary");

    private SemanticColours() {}

    static SemanticTokensLegend legend() {
        return new SemanticTokensLegend(TYPES, MODIFIERS);
    }

    static SemanticTokens of(SourceIndex index) {
        List<Integer> data = new ArrayList<>();
        Position previous = new Position(0, 0);
        for (Highlight each : Highlight.allIn(index)) {
            Span span = each.span();
            Position start = Ranges.position(span.source(), span.start());
            int down = start.getLine() - previous.getLine();
            data.add(down);
            data.add(start.getCharacter() - (down == 0 ? previous.getCharacter() : 0));
            data.add(span.end() - span.start());
            data.add(TYPES.indexOf(type(each)));
            data.add(each.mention() == null ? 0 : modifiers(each.mention()));
            previous = start;
        }
        return new SemanticTokens(data);
    }

    private static String type(Highlight highlight) {
        return switch (highlight.kind()) {
            case KEYWORD -> "keyword";
            case OPERATOR -> "operator";
            case NUMBER -> "number";
            case TEXT -> "string";
            case COMMENT -> "comment";
            case NAME, LABEL, CALLEE, SUBSCRIPT -> type(Objects.requireNonNull(highlight.mention()));
        };
    }

    private static String type(Mention mention) {
        return switch (mention.role()) {
            case LABEL -> "label";
            case PROCEDURE -> "function";
            case REGISTER -> "property";
            case OPTION, GLOBAL, LOCAL -> "variable";
            case PARAMETER -> "parameter";
            case LETTER -> "typeParameter";
            case CHOICE, COLOUR -> "enumMember";
            case BUILT_IN -> BuiltIn.named(mention.name(), true) != null ? "function" : "variable";
        };
    }

    private static int modifiers(Mention mention) {
        Role role = mention.role();
        return (mention.declares() ? bit("declaration") : 0)
                | (role == Role.OPTION ? bit("readonly") : 0)
                | (role == Role.BUILT_IN || role == Role.COLOUR ? bit("defaultLibrary") : 0);
    }

    private static int bit(String modifier) {
        return 1 << MODIFIERS.indexOf(modifier);
    }
}
