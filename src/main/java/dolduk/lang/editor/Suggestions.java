package dolduk.lang.editor;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.Symbol;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The completions for the word before a cursor. The editor filters them by what has been typed.
 *
 * @param replaced the part of the word that lies before the cursor
 */
public record Suggestions(Span replaced, List<Suggestion> all) {
    public enum Kind {
        /** The suggestion is a name that the program declares. */
        NAME,
        BUILT_IN,
        KEYWORD,
        SYMBOL,
        PROGRAM
    }

    /**
     * One completion.
     *
     * @param typed what the user types to get it, such as {@code in} for ⊆
     * @param role the name's role; this and {@code symbol} are null unless the kind is {@code NAME}
     */
    public record Suggestion(
            Kind kind,
            String text,
            String typed,
            @Nullable Role role,
            @Nullable Symbol symbol) {}

    /** Lists what may be typed at the offset. After {@code use}, that is the names of the shipped programs. */
    public static Suggestions at(SourceIndex index, int offset, List<String> shipped) {
        Source source = index.source();
        SyntaxToken last = index.tokenAt(offset - 1);
        if (last != null && isProse(last, offset)) {
            return new Suggestions(source.span(offset, offset), List.of());
        }
        int start = start(source.text(), last, offset);
        List<SyntaxToken> before = new ArrayList<>();
        for (SyntaxToken token :
                last == null || last.kind() == TokenKind.NEWLINE ? List.<SyntaxToken>of() : index.lineAt(offset - 1)) {
            if (!token.kind().isTrivia() && token.span().end() <= start) {
                before.add(token);
            }
        }
        boolean inOpenText = before.stream().anyMatch(token -> token.plain().equals("\""));
        return new Suggestions(
                source.span(start, offset),
                inOpenText ? List.of() : new Candidates(index, offset, shipped).after(before));
    }

    private static boolean isProse(SyntaxToken last, int offset) {
        return last.kind() == TokenKind.COMMENT
                || last.kind() == TokenKind.IGNORED
                || (last.kind() == TokenKind.TEXT && offset < last.span().end());
    }

    private static int start(String text, @Nullable SyntaxToken last, int offset) {
        if (last == null || last.kind().isTrivia()) {
            return offset;
        }
        boolean word = Vocabulary.wordStart(text, offset) < offset;
        boolean sign = List.of("!", "!=", "<=", ">=").contains(last.plain());
        int start = word || sign ? last.span().start() : offset;
        return word && text.startsWith("!", start - 1) ? start - 1 : start;
    }
}
