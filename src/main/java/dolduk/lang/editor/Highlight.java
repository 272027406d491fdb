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
 * A piece of text, within one line, that an editor colours.
 *
 * @param mention what the name refers to, or null unless the kind is {@code NAME}
 */
public record Highlight(Span span, Kind kind, @Nullable Mention mention) {
    public enum Kind {
        /** The text is a name that the checker has resolved. */
        NAME,
        LABEL,
        CALLEE,
        SUBSCRIPT,
        KEYWORD,
        OPERATOR,
        NUMBER,
        TEXT,
        COMMENT;

        /** Returns the name of this kind's class in {@code look.css}, without the prefix {@code is-}. */
        public String style() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * Lists the kinds that classify a name only by where it stands in its line. {@code NAME} replaces them once the
     * text has been checked and has a {@link SourceIndex}.
     */
    private static final Set<Kind> UNCHECKED_NAMES = Set.of(Kind.LABEL, Kind.CALLEE, Kind.SUBSCRIPT);

    /** Returns the highlights that can be told from the tokens alone, in source order. */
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

    /**
     * Returns the highlights of an analysed text in source order. Every name has the kind {@code NAME}, with the
     * {@link Mention} that says what it refers to.
     */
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
