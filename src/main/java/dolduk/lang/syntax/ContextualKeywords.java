package dolduk.lang.syntax;

import dolduk.lang.syntax.antlr.DoldukParser;
import java.util.List;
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
            if (type != line.get(i).getType()) {
                CommonToken keyword = new CommonToken(line.get(i));
                keyword.setType(type);
                line.set(i, keyword);
            }
            inGet |= is(line, i, "get");
        }
        if (line.size() > 1 && line.get(0).getType() == DoldukParser.USE) {
            joinProgramName(line);
        }
    }

    /** Joins the adjacent words, numbers and hyphens after {@code use} into one name, such as {@code five-in-a-row}. */
    private static void joinProgramName(List<Token> line) {
        int end = 1;
        while (end < line.size() && isWordOrHyphen(line.get(end)) && (end == 1 || Tokenizer.touch(line, end - 1))) {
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
                    DoldukParser.STUCK -> true;
            default -> false;
        };
    }

    private static int keywordAt(List<Token> line, int i, boolean inGet) {
        int type = line.get(i).getType();
        if (type == DoldukParser.OR) {
            return inGet && line.get(i + 1).getType() == DoldukParser.TEXT ? DoldukParser.OR_WORD : type;
        }
        // A name can start a line only as a label or a header. A name before "=" is also left alone, so that it gets
        // the error about assignment.
        boolean declares = i == 0 && !is(line, 1, ":") && !is(line, 1, "(") && !is(line, 1, "=");
        boolean startsStatement = i == 0 || is(line, i - 1, ":") || is(line, i - 1, "{") || is(line, i - 1, "else");
        return switch (type == DoldukParser.NAME ? line.get(i).getText() : "") {
            case "use" -> declares ? DoldukParser.USE : type;
            case "line" -> declares ? DoldukParser.LINE : type;
            case "coords" -> declares ? DoldukParser.COORDS : type;
            case "show" -> declares ? DoldukParser.SHOW : type;
            case "as" -> i == 2 && line.get(0).getType() == DoldukParser.SHOW ? DoldukParser.AS : type;
            case "then" -> startsStatement && is(line, i + 1, "get") ? DoldukParser.THEN : type;
            case "stuck" -> inGet && is(line, i + 1, "goto") && !is(line, i - 1, "goto") ? DoldukParser.STUCK : type;
            default -> type;
        };
    }

    private static boolean is(List<Token> line, int i, String text) {
        return line.get(i).getText().equals(text);
    }
}
