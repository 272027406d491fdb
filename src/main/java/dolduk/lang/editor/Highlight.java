package dolduk.lang.editor;

import dolduk.diagnostic.Span;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.TokenKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a text that has a colour. It lies within one line.
 *
 * @param mention null unless it is a {@code NAME}
 */
public record Highlight(Span span, Kind kind, @Nullable Mention mention) {
    public enum Kind {
        /** Any name, once the checker has said what it stands for. */
        NAME,
        LABEL,
        CALLEE,
        SUBSCRIPT,
        KEYWORD,
        OPERATOR,
        NUMBER,
        TEXT,
        COMMENT;

        /** Its name in {@code look.css}, after {@code is-}. */
        public String style() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The kinds that say no more of a name than where it stands. */
    private static final Set<Kind> UNCHECKED_NAMES = Set.of(Kind.LABEL, Kind.CALLEE, Kind.SUBSCRIPT);

    /** What the tokens alone tell, in their order. */
    public static List<Highlight> allIn(List<SyntaxToken> tokens) {
        List<Highlight> all = new ArrayList<>();
        for (SyntaxToken token : tokens) {
            Kind kind = kindOf(token);
            if (kind != null) {
                Span span = token.span();
                int bracket = token.kind() == TokenKind.QUANTIFIER_OPEN ? 1 : 0;
                all.add(new Highlight(span.source().span(span.start(), span.end() - bracket), kind, null));
            }
        }
        return all;
    }

    /** The same, but each name is a {@code NAME}. */
    public static List<Highlight> allIn(SourceIndex index) {
        List<Highlight> all = allIn(index.tokens());
        all.removeIf(each -> UNCHECKED_NAMES.contains(each.kind));
        for (Mention mention : index.mentions()) {
            all.add(new Highlight(mention.span(), Kind.NAME, mention));
        }
        all.sort(Comparator.comparingInt(each -> each.span.start()));
        return all;
    }

    private static @Nullable Kind kindOf(SyntaxToken token) {
        return switch (token.kind()) {
            case LABEL -> Kind.LABEL;
            case CALLEE -> Kind.CALLEE;
            case SUBSCRIPT -> Kind.SUBSCRIPT;
            case KEYWORD, QUANTIFIER_OPEN -> Kind.KEYWORD;
            case OPERATOR -> Character.isLetter(token.plain().charAt(0)) ? Kind.KEYWORD : Kind.OPERATOR;
            case PREFIX, SUFFIX -> Kind.OPERATOR;
            case NUMBER -> Kind.NUMBER;
            case TEXT -> Kind.TEXT;
            case COMMENT, IGNORED -> Kind.COMMENT;
            default -> null;
        };
    }
}
