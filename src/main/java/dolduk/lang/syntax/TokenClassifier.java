package dolduk.lang.syntax;

import dolduk.lang.syntax.antlr.DoldukParser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Gives each token of a line its {@link TokenKind}. */
final class TokenClassifier {
    private TokenClassifier() {}

    /** Classifies the tokens of a line that parsed, by the grammar rule that matched each token. */
    static List<TokenKind> classify(DoldukParser.LineContext line) {
        List<TokenKind> kinds = new ArrayList<>();
        for (DoldukParser.ItemContext item : line.item()) {
            collect(item, kinds);
        }
        return kinds;
    }

    private static void collect(ParseTree rule, List<TokenKind> kinds) {
        for (int i = 0; i < rule.getChildCount(); i++) {
            if (rule.getChild(i) instanceof TerminalNode terminal) {
                kinds.add(isSizeOption(rule, i) ? TokenKind.NAME : inRule(terminal.getSymbol(), rule));
            } else {
                collect(rule.getChild(i), kinds);
            }
        }
    }

    /** Tests whether a child of a rule is an option that gives the board's size, as in {@code board 2 by PITS}. */
    private static boolean isSizeOption(ParseTree rule, int child) {
        return rule instanceof DoldukParser.BoardContext board
                && board.getChild(2).getText().equals("by")
                && (child == 1 || child == 3)
                && board.NAME().contains(board.getChild(child));
    }

    private static TokenKind inRule(Token token, ParseTree rule) {
        if (rule instanceof DoldukParser.NameContext name) {
            return ofName(name);
        }
        if (rule instanceof DoldukParser.BinaryContext) {
            return TokenKind.OPERATOR;
        }
        if (rule instanceof DoldukParser.KomiContext && token.getType() == DoldukParser.NAME) {
            return TokenKind.NUMBER;
        }
        if (rule instanceof DoldukParser.AreaContext area && token.getType() == DoldukParser.POINT) {
            // A name that is alone in its braces may be a variable or a point, and only the checker can tell which.
            return area.getChildCount() == 1 && area.getParent().getChildCount() == 3
                    ? TokenKind.NAME
                    : TokenKind.NUMBER;
        }
        boolean inBlock = rule instanceof DoldukParser.ItemContext;
        boolean inGroup = rule instanceof DoldukParser.GroupContext;
        boolean inQuantifier = rule instanceof DoldukParser.QuantifierContext;
        boolean namesAStyle = rule instanceof DoldukParser.BoardContext
                || rule instanceof DoldukParser.CoordsContext
                || rule instanceof DoldukParser.RecordContext;
        if ((inQuantifier && token.getType() == DoldukParser.IN)
                || (namesAStyle && token.getType() == DoldukParser.NAME)) {
            return TokenKind.KEYWORD;
        }
        return switch (token.getText()) {
            case "{" -> inBlock ? TokenKind.BLOCK_OPEN : TokenKind.GROUP_OPEN;
            case "}" -> inBlock ? TokenKind.BLOCK_CLOSE : TokenKind.GROUP_CLOSE;
            case "(" -> inGroup ? TokenKind.GROUP_OPEN : TokenKind.ARGUMENTS_OPEN;
            case ")" ->
                inGroup || rule instanceof DoldukParser.QuantityContext
                        ? TokenKind.GROUP_CLOSE
                        : inQuantifier ? TokenKind.QUANTIFIER_CLOSE : TokenKind.ARGUMENTS_CLOSE;
            case "<" -> TokenKind.CONDITION_OPEN;
            case ">" -> TokenKind.CONDITION_CLOSE;
            case "=", "|" -> TokenKind.OPTION_SIGN;
            case "+" -> TokenKind.SUFFIX;
            case "-" -> TokenKind.PREFIX;
            default -> alone(token);
        };
    }

    private static TokenKind ofName(DoldukParser.NameContext name) {
        ParseTree rule = name.getParent();
        if (rule instanceof DoldukParser.AspectContext) {
            return TokenKind.KEYWORD;
        }
        if (rule instanceof DoldukParser.CallContext call && call.callee.equals(name)) {
            return TokenKind.CALLEE;
        }
        if (rule instanceof DoldukParser.QuantityContext quantity && quantity.LPAREN() != null) {
            return TokenKind.CALLEE;
        }
        boolean label = rule instanceof DoldukParser.LabelContext
                || rule instanceof DoldukParser.GotoContext
                || rule instanceof DoldukParser.GetContext
                || (rule instanceof DoldukParser.WordContext word && name.equals(word.label));
        return label ? TokenKind.LABEL : TokenKind.NAME;
    }

    /**
     * Classifies the tokens of a line that did not parse, by their neighbours. The guess is good enough for
     * highlighting.
     */
    static List<TokenKind> guess(List<Token> line) {
        List<TokenKind> kinds = new ArrayList<>();
        Deque<TokenKind> parentheses = new ArrayDeque<>();
        Deque<TokenKind> braces = new ArrayDeque<>();
        for (int i = 0; i < line.size(); i++) {
            Token token = line.get(i);
            String before = i == 0 ? "" : line.get(i - 1).getText();
            String after = i + 1 == line.size() ? "" : line.get(i + 1).getText();
            TokenKind kind = switch (token.getText()) {
                case "<" -> before.equals("if") || before.equals("rif") ? TokenKind.CONDITION_OPEN : TokenKind.OPERATOR;
                case ">" -> after.equals("{") ? TokenKind.CONDITION_CLOSE : TokenKind.OPERATOR;
                case "{" -> StatementStart.opensBlockAfter(before) ? TokenKind.BLOCK_OPEN : TokenKind.GROUP_OPEN;
                case "}" -> braces.poll() == TokenKind.GROUP_OPEN ? TokenKind.GROUP_CLOSE : TokenKind.BLOCK_CLOSE;
                case "(" ->
                    before.equals("change") || (i > 0 && kinds.get(i - 1) == TokenKind.CALLEE)
                            ? TokenKind.ARGUMENTS_OPEN
                            : TokenKind.GROUP_OPEN;
                case ")" -> parentheses.isEmpty() ? TokenKind.STRAY : closing(parentheses.pop());
                default -> alone(token);
            };
            if (kind == TokenKind.NAME && after.equals("(")) {
                kind = TokenKind.CALLEE;
            } else if (kind == TokenKind.NAME && (before.equals("goto") || (i == 0 && after.equals(":")))) {
                kind = TokenKind.LABEL;
            } else if (token.getType() == DoldukParser.LBRACE) {
                braces.push(kind);
            } else if (Tokenizer.opensParenthesis(token.getType())) {
                parentheses.push(kind);
            }
            kinds.add(kind);
        }
        return kinds;
    }

    private static TokenKind closing(TokenKind opening) {
        return switch (opening) {
            case QUANTIFIER_OPEN -> TokenKind.QUANTIFIER_CLOSE;
            case ARGUMENTS_OPEN -> TokenKind.ARGUMENTS_CLOSE;
            default -> TokenKind.GROUP_CLOSE;
        };
    }

    /** Classifies a token whose kind does not depend on its context. */
    private static TokenKind alone(Token token) {
        return switch (token.getType()) {
            case DoldukParser.NAME, DoldukParser.PAIR, DoldukParser.POINT -> TokenKind.NAME;
            case DoldukParser.SUBSCRIPT -> TokenKind.SUBSCRIPT;
            case DoldukParser.NUMBER -> TokenKind.NUMBER;
            case DoldukParser.TEXT -> TokenKind.TEXT;
            case DoldukParser.PREFIX -> TokenKind.PREFIX;
            case DoldukParser.COMMA -> TokenKind.COMMA;
            case DoldukParser.FOR_ALL, DoldukParser.NOT_FOR_ALL, DoldukParser.EXISTS -> TokenKind.QUANTIFIER_OPEN;
            default -> {
                String text = token.getText();
                if (token.getType() == DoldukParser.OR_WORD || ContextualKeywords.isKeyword(token.getType())) {
                    yield TokenKind.KEYWORD;
                }
                if (Tokenizer.operator(token) != null) {
                    yield TokenKind.OPERATOR;
                }
                if (Keywords.ALL.contains(text)) {
                    yield TokenKind.KEYWORD;
                }
                yield text.equals(":") ? TokenKind.COLON : text.equals("++") ? TokenKind.SUFFIX : TokenKind.STRAY;
            }
        };
    }
}
