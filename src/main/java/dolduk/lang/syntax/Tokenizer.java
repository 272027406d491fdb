package dolduk.lang.syntax;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.Unicode;
import dolduk.lang.syntax.antlr.DoldukLexer;
import dolduk.lang.syntax.antlr.DoldukParser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Splits a source into lines of tokens. It also finds two tokens that the lexer cannot, because they exist only where
 * there is no space: the subscript in {@code R(p)i} and the prefix in {@code z-X}.
 */
final class Tokenizer {
    private final Source source;
    private final NormalisedText plain;
    private final DoldukLexer lexer;
    private boolean exhausted;

    Tokenizer(Source source) {
        this.source = source;
        this.plain = new NormalisedText(source.text());
        this.lexer = new DoldukLexer(CharStreams.fromString(plain.text()));
    }

    /**
     * Returns the next line that has tokens, joined with its continuation lines, or an empty list at the end of the
     * source.
     */
    List<Token> nextLine() {
        List<Token> line = new ArrayList<>();
        while (!exhausted) {
            Token token = lexer.nextToken();
            if (token.getType() == Token.EOF) {
                exhausted = true;
            } else if (token.getType() == DoldukLexer.RPAREN_OF) {
                line.add(retyped(token, DoldukLexer.RPAREN, 0, ")"));
                line.add(retyped(token, DoldukLexer.OF, 1, "of"));
            } else if (token.getType() != DoldukLexer.NEWLINE) {
                line.add(token);
            } else if (!line.isEmpty() && !isContinued(line)) {
                break;
            }
        }
        ContextualKeywords.mark(line);
        return withSubscriptsAndPrefixes(line);
    }

    Source source() {
        return source;
    }

    /** Whether the line's last token makes it continue on the next line. */
    static boolean isContinued(List<Token> line) {
        int last = line.get(line.size() - 1).getType();
        return last == DoldukLexer.AND || last == DoldukLexer.OR || last == DoldukLexer.COMMA;
    }

    /** Returns 1 for an opening brace, -1 for a closing brace, and 0 for any other token. */
    static int braceChange(Token token) {
        return token.getType() == DoldukLexer.LBRACE ? 1 : token.getType() == DoldukLexer.RBRACE ? -1 : 0;
    }

    /** Returns the binary operator that the token spells, or null. */
    static @Nullable Operator operator(Token token) {
        return switch (token.getType()) {
            case DoldukParser.OR -> Operator.OR;
            case DoldukParser.AND -> Operator.AND;
            case DoldukParser.NE -> Operator.NOT_EQUAL;
            case DoldukParser.LE -> Operator.AT_MOST;
            case DoldukParser.GE -> Operator.AT_LEAST;
            case DoldukParser.IN -> Operator.WITHIN;
            case DoldukParser.NOT_IN -> Operator.NOT_WITHIN;
            case DoldukParser.UNION -> Operator.UNION;
            case DoldukParser.INTER -> Operator.INTERSECTION;
            case DoldukParser.WITHOUT -> Operator.DIFFERENCE;
            default -> Operator.withSymbol(token.getText());
        };
    }

    /** Whether a token of this type must be closed by {@code )}. A quantifier's token includes its opening bracket. */
    static boolean opensParenthesis(int type) {
        return type == DoldukLexer.LPAREN
                || type == DoldukLexer.FOR_ALL
                || type == DoldukLexer.NOT_FOR_ALL
                || type == DoldukLexer.EXISTS;
    }

    private static List<Token> withSubscriptsAndPrefixes(List<Token> line) {
        List<Token> result = new ArrayList<>();
        Deque<Integer> open = new ArrayDeque<>();
        boolean afterCall = false;
        for (int i = 0; i < line.size(); i++) {
            Token token = line.get(i);
            int type = token.getType();
            if (opensParenthesis(type)) {
                open.push(type);
            }
            if (afterCall && touch(line, i - 1) && isSubscript(token)) {
                result.add(retyped(token, DoldukParser.SUBSCRIPT, 0, token.getText()));
            } else if (afterCall && isMemberNumber(line, i)) {
                int end = i + (isMemberNumber(line, i + 3) ? 6 : 3);
                String text = line.subList(i, end).stream().map(Token::getText).collect(Collectors.joining());
                result.add(retyped(token, DoldukParser.SUBSCRIPT, 0, text));
                i = end - 1;
            } else if (startsPrefix(line, i)) {
                result.add(retyped(token, DoldukParser.PREFIX, 0, token.getText() + "-"));
                i++;
            } else {
                result.add(token);
            }
            afterCall = type == DoldukLexer.RPAREN && !open.isEmpty() && open.pop() == DoldukLexer.LPAREN;
        }
        return result;
    }

    /**
     * Whether the token is one or two lower-case letters. The lexer reads {@code by} as a keyword, but it may be a
     * subscript too.
     */
    private static boolean isSubscript(Token token) {
        String text = token.getText();
        return (token.getType() == DoldukLexer.NAME || text.equals("by")) && text.matches("[a-z]{1,2}");
    }

    /** Whether a subscript such as {@code [2]} starts at token {@code i}, with no space before it or in it. */
    private static boolean isMemberNumber(List<Token> line, int i) {
        return i + 2 < line.size()
                && line.get(i).getText().equals("[")
                && line.get(i + 1).getText().matches("[0-9]{1,9}")
                && line.get(i + 2).getText().equals("]")
                && touch(line, i - 1)
                && touch(line, i)
                && touch(line, i + 1);
    }

    private static boolean startsPrefix(List<Token> line, int i) {
        if (i + 2 >= line.size() || line.get(i + 1).getType() != DoldukLexer.MINUS) {
            return false;
        }
        String letter = line.get(i).getText();
        int operand = line.get(i + 2).getText().codePointAt(0);
        return letter.length() == 1
                && "szcn".contains(letter)
                && touch(line, i)
                && touch(line, i + 1)
                && (Character.isLetter(operand) || operand == '_' || operand == '{' || operand == '(');
    }

    /** Whether there is no space between token {@code i} and the next. */
    static boolean touch(List<Token> line, int i) {
        return line.get(i).getStopIndex() + 1 == line.get(i + 1).getStartIndex();
    }

    /**
     * Returns a new token with the given type and text, whose place in the source is {@code offset} characters into the
     * token {@code whole}.
     */
    private static Token retyped(Token whole, int type, int offset, String text) {
        CommonToken token = new CommonToken(whole);
        token.setType(type);
        token.setText(text);
        token.setStartIndex(whole.getStartIndex() + offset);
        token.setStopIndex(token.getStartIndex() + text.length() - 1);
        return token;
    }

    Span span(Token token) {
        return span(token, token);
    }

    Span span(ParserRuleContext context) {
        return span(context.start, context.stop);
    }

    Span span(List<Token> line) {
        return span(line.get(0), line.get(line.size() - 1));
    }

    Span span(Token first, Token last) {
        return source.span(plain.start(first.getStartIndex()), plain.end(last.getStopIndex()));
    }

    /**
     * Returns a token's text in Unicode's composed form, because macOS may store a Hangul syllable as separate letters.
     */
    static String composedText(Token token) {
        return Unicode.normalised(token.getText(), "NFC");
    }
}
