package dolduk.lang.syntax;

import dolduk.lang.syntax.antlr.DoldukParser;
import java.util.List;
import java.util.function.Predicate;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/**
 * Turns names such as {@code use} and {@code then} into keywords, but only where no name could stand. So these words
 * are not reserved.
 */
final class ContextualKeywords {
    private ContextualKeywords() {}

    /** Replaces, in the given list, each name that acts as a keyword with a keyword token. */
    static void mark(List<Token> line) {
        boolean inGet = false;
        for (int i = 0; i + 1 < line.size(); i++) {
            int type = keywordAt(line, i, inGet);
            retype(line, i, type);
            if (type == DoldukParser.LBRACE) {
                markPoints(line, i);
            } else if (type == DoldukParser.OF
                    && line.get(0).getType() == DoldukParser.QUANTITY
                    && is(line, i + 1, "piece")) {
                retype(line, i + 1, DoldukParser.PIECE);
            }
            inGet |= is(line, i, "get");
        }
        if (line.size() > 1 && line.get(0).getType() == DoldukParser.USE) {
            join(line, ContextualKeywords::isWordOrHyphen);
        } else if (line.size() > 1 && line.get(0).getType() == DoldukParser.KOMI) {
            join(line, token -> true);
        }
    }

    private static void retype(List<Token> line, int i, int type) {
        if (type != line.get(i).getType()) {
            CommonToken keyword = new CommonToken(line.get(i));
            keyword.setType(type);
            line.set(i, keyword);
        }
    }

    /**
     * Retypes the names after an opening brace as point tokens, if the braces hold only a list of points, such as
     * <code>{D1..F3 E5}</code>.
     */
    private static void markPoints(List<Token> line, int brace) {
        int end = brace + 1;
        while (end < line.size() && (isPoint(line.get(end)) || is(line, end, "..") || is(line, end, ","))) {
            end++;
        }
        for (int i = brace + 1; i < end && end < line.size() && is(line, end, "}"); i++) {
            retype(
                    line,
                    i,
                    isPoint(line.get(i)) ? DoldukParser.POINT : line.get(i).getType());
        }
    }

    private static boolean isPoint(Token token) {
        return token.getType() == DoldukParser.NAME && token.getText().matches("[A-Za-z]{1,2}[0-9]{1,4}");
    }

    /** Joins the adjacent tokens after the line's keyword into one name, such as {@code five-in-a-row} or {@code 6.5}. */
    private static void join(List<Token> line, Predicate<Token> fits) {
        int end = 1;
        while (end < line.size() && fits.test(line.get(end)) && (end == 1 || Tokenizer.touch(line, end - 1))) {
            end++;
        }
        if (end > 1) {
            CommonToken name = new CommonToken(line.get(1));
            name.setType(DoldukParser.NAME);
            name.setStopIndex(line.get(end - 1).getStopIndex());
            line.subList(2, end).clear();
            line.set(1, name);
        }
    }

    private static boolean isWordOrHyphen(Token token) {
        String text = token.getText();
        return token.getType() == DoldukParser.NAME
                || token.getType() == DoldukParser.NUMBER
                || token.getType() == DoldukParser.MINUS
                || Keywords.ALL.contains(text);
    }

    /** Whether a token of this type is one that {@link #mark} has made out of a name. */
    static boolean isKeyword(int type) {
        return switch (type) {
            case DoldukParser.USE,
                    DoldukParser.LINE,
                    DoldukParser.COORDS,
                    DoldukParser.SHOW,
                    DoldukParser.AS,
                    DoldukParser.THEN,
                    DoldukParser.KOMI,
                    DoldukParser.RECORD,
                    DoldukParser.GIVEN,
                    DoldukParser.WHEN,
                    DoldukParser.AGREE,
                    DoldukParser.VOID,
                    DoldukParser.USED,
                    DoldukParser.PIECE,
                    DoldukParser.QUANTITY,
                    DoldukParser.COUNTER,
                    DoldukParser.REGION,
                    DoldukParser.START,
                    DoldukParser.CARRY,
                    DoldukParser.LOOK,
                    DoldukParser.ADVISE,
                    DoldukParser.STUCK -> true;
            default -> false;
        };
    }

    private static int keywordAt(List<Token> line, int i, boolean inGet) {
        int type = line.get(i).getType();
        if (type == DoldukParser.OR) {
            return inGet && line.get(i + 1).getType() == DoldukParser.TEXT ? DoldukParser.OR_WORD : type;
        }
        // A name at the start of a line declares something, unless it is a label or a procedure's header. A name before
        // "=" is not made a keyword either, so that it gets the error about assignment.
        boolean declares = i == 0 && !is(line, 1, ":") && !is(line, 1, "(") && !is(line, 1, "=");
        boolean startsStatement = i == 0 || is(line, i - 1, ":") || is(line, i - 1, "{") || is(line, i - 1, "else");
        boolean inLook = line.get(0).getType() == DoldukParser.LOOK;
        boolean hasAspects = inLook || line.get(0).getType() == DoldukParser.ADVISE;
        int next = line.get(i + 1).getType();
        return switch (type == DoldukParser.NAME ? line.get(i).getText() : "") {
            case "use" -> declares ? DoldukParser.USE : type;
            case "line" -> declares ? DoldukParser.LINE : type;
            case "coords" -> declares ? DoldukParser.COORDS : type;
            case "show" -> declares ? DoldukParser.SHOW : type;
            case "komi" -> declares ? DoldukParser.KOMI : type;
            case "record" -> declares ? DoldukParser.RECORD : type;
            case "given" -> declares ? DoldukParser.GIVEN : type;
            case "look" -> declares ? DoldukParser.LOOK : type;
            case "advise" -> declares ? DoldukParser.ADVISE : type;
            case "when" -> declares || (hasAspects && !is(line, i - 1, "=")) ? DoldukParser.WHEN : type;
            case "agree" -> declares || (startsStatement && next == DoldukParser.NAME) ? DoldukParser.AGREE : type;
            case "void" -> declares || (startsStatement && next == DoldukParser.TEXT) ? DoldukParser.VOID : type;
            case "used" ->
                i > 0 && next == DoldukParser.NAME && i + 2 < line.size() && is(line, i + 2, "(")
                        ? DoldukParser.USED
                        : type;
            case "piece" -> declares ? DoldukParser.PIECE : type;
            case "number" -> declares ? DoldukParser.QUANTITY : type;
            case "counter" -> declares ? DoldukParser.COUNTER : type;
            case "region" -> declares ? DoldukParser.REGION : type;
            case "start" -> declares ? DoldukParser.START : type;
            case "carry" -> startsStatement && startsCarry(line, i) ? DoldukParser.CARRY : type;
            case "as" ->
                (i == 2 && line.get(0).getType() == DoldukParser.SHOW)
                                || (inLook && next == DoldukParser.TEXT)
                                || (i > 0
                                        && line.get(i - 1).getType() == DoldukParser.TEXT
                                        && (inGet || line.get(0).getType() == DoldukParser.PIECE))
                        ? DoldukParser.AS
                        : type;
            case "then" -> startsStatement && is(line, i + 1, "get") ? DoldukParser.THEN : type;
            case "stuck" -> inGet && is(line, i + 1, "goto") && !is(line, i - 1, "goto") ? DoldukParser.STUCK : type;
            default -> type;
        };
    }

    /**
     * Whether {@code carry} is the keyword here, because a value follows it. In {@code carry(X)} it is a procedure's
     * name. Before a round bracket it is the keyword only if a space comes between them and the line goes on to a
     * {@code to}.
     */
    private static boolean startsCarry(List<Token> line, int i) {
        int next = line.get(i + 1).getType();
        return next == DoldukParser.NAME
                || next == DoldukParser.LBRACE
                || (next == DoldukParser.LPAREN
                        && !Tokenizer.touch(line, i)
                        && line.subList(i, line.size()).stream()
                                .anyMatch(token -> token.getText().equals("to")));
    }

    private static boolean is(List<Token> line, int i, String text) {
        return line.get(i).getText().equals(text);
    }
}
