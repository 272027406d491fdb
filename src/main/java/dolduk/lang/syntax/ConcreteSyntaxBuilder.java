package dolduk.lang.syntax;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.lang.syntax.ConcreteSyntax.Line;
import dolduk.lang.syntax.antlr.DoldukParser.LineContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Receives the tokens that {@link Parser} reads, in order, and adds tokens for the spaces, comments and line endings
 * between them.
 */
final class ConcreteSyntaxBuilder {
    private final Source source;
    private final String text;
    private final Tokenizer tokens;
    private final List<Line> lines = new ArrayList<>();
    private final List<SyntaxToken> current = new ArrayList<>();
    /** All the text before this offset has been turned into tokens. */
    private int done;
    /** Counts the blocks open at the start of the current line. {@code nextDepth} counts those open after it. */
    private int depth;

    private int nextDepth;
    private boolean broken;

    ConcreteSyntaxBuilder(Source source, Tokenizer tokens) {
        this.source = source;
        this.text = source.text();
        this.tokens = tokens;
    }

    /** Adds the tokens of one line. {@code parsed} is null if the line did not parse. */
    void line(List<Token> line, @Nullable LineContext parsed, int depthAfter) {
        List<TokenKind> kinds = parsed == null ? TokenClassifier.guess(line) : TokenClassifier.classify(parsed);
        for (int i = 0; i < line.size(); i++) {
            add(line.get(i), kinds.get(i), i == 0 ? TokenKind.NEWLINE : TokenKind.CONTINUATION);
        }
        broken |= parsed == null;
        nextDepth = depthAfter;
    }

    /** Adds a brace that the parser handles outside the grammar, such as the one around a whole program. */
    void brace(Token brace, TokenKind kind) {
        add(brace, kind, TokenKind.NEWLINE);
    }

    /** Marks the rest of the text, from this token on, as ignored. */
    void ignoreFrom(Token first) {
        triviaUpTo(tokens.span(first).start(), TokenKind.NEWLINE);
        while (done < text.length()) {
            if (text.charAt(done) == '\n') {
                trivia(TokenKind.NEWLINE, done + 1);
            } else {
                trivia(TokenKind.IGNORED, lineEnd());
            }
        }
    }

    List<Line> finish() {
        triviaUpTo(text.length(), TokenKind.NEWLINE);
        if (!current.isEmpty()) {
            endLine();
        }
        return List.copyOf(lines);
    }

    private void add(Token token, TokenKind kind, TokenKind lineEndingBefore) {
        Span span = tokens.span(token);
        triviaUpTo(span.start(), lineEndingBefore);
        Operator operator = kind == TokenKind.OPERATOR ? Tokenizer.operator(token) : null;
        current.add(new SyntaxToken(kind, span, Tokenizer.composedText(token), operator));
        done = span.end();
    }

    /**
     * Adds tokens for the spaces, comments and line endings up to the offset {@code end}. The lexer skips only spaces
     * and comments, so anything between two tokens that is not blank starts a comment.
     */
    private void triviaUpTo(int end, TokenKind lineEnding) {
        while (done < end) {
            int blanksEnd = done;
            while (blanksEnd < end && NormalisedText.isBlank(text.codePointAt(blanksEnd))) {
                blanksEnd = text.offsetByCodePoints(blanksEnd, 1);
            }
            if (blanksEnd > done) {
                trivia(TokenKind.SPACE, blanksEnd);
            } else if (text.charAt(done) == '\n') {
                trivia(lineEnding, done + 1);
            } else {
                trivia(TokenKind.COMMENT, Math.min(end, lineEnd()));
            }
        }
    }

    private int lineEnd() {
        int ending = text.indexOf('\n', done);
        return ending < 0 ? text.length() : ending;
    }

    private void trivia(TokenKind kind, int end) {
        Span span = source.span(done, end);
        current.add(new SyntaxToken(kind, span, span.text(), null));
        done = end;
        if (kind == TokenKind.NEWLINE) {
            endLine();
        }
    }

    private void endLine() {
        lines.add(new Line(List.copyOf(current), depth, broken));
        current.clear();
        depth = nextDepth;
        broken = false;
    }
}
