package dolduk.lang.syntax;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trMarked;

import dolduk.diagnostic.Advice;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import dolduk.lang.syntax.antlr.DoldukParser;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Explains why a line did not parse, in terms of the rule language rather than of the grammar. */
final class SyntaxErrors {
    /** Maps a character that the language lacks to a hint about what to write instead. */
    private static final Map<String, String> STRAY_HINTS = Map.of(
            "\"", marktr("close the text with \" on the same line"),
            "'", marktr("text stands in double quotes"),
            ";", marktr("a statement needs no semicolon: start a new line"),
            "!", marktr("write Non, != or !in"),
            "\\", marktr("write minus, or ∖, for the difference of two sets"),
            "⊂", marktr("write ⊆, or in"),
            "?",
                    marktr(
                            "if this was ⊄ or ∖, the file's encoding lacks it: write !in or minus, or save the file as UTF-8"),
            "\uFFFD", marktr("save the file as UTF-8"),
            ".", marktr("numbers are whole, and a range is written 1..4"),
            "[", marktr("group with { } or ( ); a member is written R(p)i"));

    /** Maps each mistake that has only one correction to its replacement text. */
    private static final Map<String, String> REPLACEMENTS = Map.ofEntries(
            Map.entry(";", ""),
            Map.entry("!", "Non "),
            Map.entry("\\", "∖"),
            Map.entry("⊂", "⊆"),
            Map.entry("==", "="),
            Map.entry("&&", "And"),
            Map.entry("||", "Or"),
            Map.entry("//", "#"),
            Map.entry("tie", "draw"),
            Map.entry("print", "display"),
            Map.entry("println", "display"),
            Map.entry("echo", "display"));

    private final Tokenizer tokens;
    private final List<Token> line;
    /** Holds the index of the token at which the parser stopped, or the line's length if it ran out of tokens. */
    private final int stop;
    /** Holds the edit that corrects the error, if {@link #describe} found one. */
    private @Nullable Edit fix;

    SyntaxErrors(Tokenizer tokens, List<Token> line, int stop) {
        this.tokens = tokens;
        this.line = line;
        this.stop = Math.min(stop, line.size());
    }

    void reportTo(Diagnostics diagnostics) {
        Diagnostic cause = describe();
        diagnostics.add(cause, fix);
    }

    /** Returns the likeliest cause of the error. Specific causes are tried before general ones. */
    private Diagnostic describe() {
        return Stream.<Supplier<@Nullable Diagnostic>>of(
                        this::unquotedFile,
                        this::strayCharacter,
                        this::habitOfAnotherLanguage,
                        this::unknownStatement,
                        this::unclosedBracket,
                        this::malformedGet)
                .map(Supplier::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(this::unexpectedToken);
    }

    private @Nullable Diagnostic malformedGet() {
        int get = stop - 1;
        while (get >= 0 && !text(get).equals("get")) {
            get--;
        }
        String form = tr("write it as: {0}", Keywords.usage("get"));
        if (get < 0) {
            return isOr(0) && type(1) == DoldukParser.TEXT
                    ? error(0, tr("this Or starts a line"), tr("to go on with a get, end the line before with Or"))
                    : null;
        }
        for (int i = get + 1; i <= stop; i++) {
            boolean bareWord = type(i) == DoldukParser.NAME && text(i + 1).equals("goto");
            if (text(i).equals("get")) {
                return error(
                        text(i - 1).equals("then") ? i - 1 : i,
                        tr("one statement a line"),
                        tr("start a new line here"));
            } else if (text(i).equals("stuck") && type(i - 1) == DoldukParser.RPAREN && !bareWord) {
                return error(
                        i,
                        tr("stuck only jumps"),
                        tr("write stuck goto LABEL, and put the statements under that label"));
            } else if (bareWord && i == get + 1) {
                return unquotedWord(i);
            }
        }
        if (!isOr(stop)) {
            return null;
        } else if (type(stop + 1) == DoldukParser.NAME && text(stop + 2).equals("goto")) {
            return unquotedWord(stop + 1);
        } else if (type(stop + 1) == DoldukParser.TEXT) {
            return error(stop, tr("a get's words come before its else and its stuck"), form);
        }
        return error(
                stop,
                tr("a get takes one point form, which comes before its words"),
                tr("for several kinds of point, write get at(a, b)of SET"));
    }

    private Diagnostic unquotedWord(int i) {
        fix = new Edit(tokens.span(line.get(i)), "\"" + text(i) + "\"");
        return error(i, tr("a word stands in double quotes"), tr("write \"{0}\"", text(i)));
    }

    private boolean isOr(int i) {
        return type(i) == DoldukParser.OR || type(i) == DoldukParser.OR_WORD;
    }

    private @Nullable Diagnostic unquotedFile() {
        if (type(0) != DoldukParser.USE
                || type(1) == DoldukParser.TEXT
                || !text(line.size() - 2).equals(".")) {
            return null;
        }
        Span file = tokens.span(line.subList(1, line.size()));
        fix = new Edit(file, "\"" + file.text() + "\"");
        return Diagnostic.error(
                file, tr("a file's name stands in double quotes"), tr("write use \"{0}\"", file.text()));
    }

    private @Nullable Diagnostic strayCharacter() {
        for (int i = 0; i < line.size(); i++) {
            if (type(i) == DoldukParser.STRAY) {
                String message = text(i).equals("\"")
                        ? tr("this text has no closing quote")
                        : tr(
                                "the character {0} ({1}) has no meaning here",
                                text(i), "U+%04X".formatted(text(i).codePointAt(0)));
                fix = text(i).equals(";") && i + 1 < line.size() ? null : replacement(i, i);
                return error(
                        i,
                        message,
                        trMarked(STRAY_HINTS.getOrDefault(
                                text(i), marktr("remove it, or put it after # or in quotes"))));
            }
        }
        return null;
    }

    private @Nullable Diagnostic habitOfAnotherLanguage() {
        for (int i = 0; i < line.size(); i++) {
            String pair = text(i) + text(i + 1);
            String hint = switch (pair) {
                case "==" -> tr("write = to compare");
                case "&&" -> tr("write And");
                case "||" -> tr("write Or");
                case "//", "/*" -> tr("a comment starts with #");
                case "<>" -> tr("put a condition between < and >; for \"not equal\" write !=");
                default -> null;
            };
            if (hint != null) {
                fix = replacement(i, i + 1);
                return Diagnostic.error(tokens.span(line.get(i), line.get(i + 1)), tr("{0} is not Dolduk", pair), hint);
            }
            if (pair.equals("else{")) {
                return error(i, tr("else has no braces of its own"), BlockBuilder.whereElseGoes());
            }
        }
        return null;
    }

    private @Nullable Diagnostic unknownStatement() {
        int first = statementStart();
        if (type(first) == DoldukParser.LBRACE) {
            return error(
                    first,
                    tr("this { starts no block"),
                    tr("a block's { stands on the line of its if, rif or suppose"));
        }
        if (type(first) == DoldukParser.EXISTS || type(first) == DoldukParser.FOR_ALL) {
            return error(first, tr("A and E cannot name a procedure or a register"), tr("choose another name"));
        }
        String word = text(first);
        String instead = type(first) != DoldukParser.NAME || text(first + 1).matches("[=:]") ? null : insteadOf(word);
        if (instead != null) {
            fix = replacement(first, first);
            return error(first, tr("{0} starts no statement", word), instead);
        }
        if (type(first) != DoldukParser.NAME || type(first + 1) == DoldukParser.LPAREN) {
            return null;
        }
        if (text(first + 1).equals("=")) {
            if (first == 0 && line.size() > 2) {
                @SuppressWarnings("Untranslated") // This is program text.
                String move =
                        "move " + tokens.span(line.subList(2, line.size())).text() + " to " + word;
                fix = new Edit(tokens.span(line), move);
            }
            return error(first + 1, tr("= compares; it does not assign"), tr("write move VALUE to {0}", word));
        }
        String usage =
                first + 1 == line.size() && Keywords.CONTEXTUAL_USAGE.containsKey(word) ? Keywords.usage(word) : null;
        if (usage != null) {
            return error(
                    first, tr("{0} cannot stand alone", word), tr("write it as: {0}; a label needs a colon", usage));
        }
        String otherwise = first + 1 == line.size()
                ? tr("a label needs a colon, as in {0}:", word)
                : tr("a statement starts with a word such as if, move, add, goto or display; a comment starts with #");
        Span written = tokens.span(line.get(first));
        Advice advice = Spelling.advice(written, word, Keywords.USAGE.keySet(), otherwise);
        fix = advice.fix() == null && first + 1 == line.size() ? Edit.after(written, ":") : advice.fix();
        return error(first, tr("{0} starts no statement", word), advice.hint());
    }

    /**
     * Returns the edit from {@link #REPLACEMENTS} for one or two tokens, or null. {@code And} and {@code Or} get spaces
     * if they need them.
     */
    private @Nullable Edit replacement(int first, int last) {
        String text = REPLACEMENTS.get(first == last ? text(first) : text(first) + text(last));
        boolean touches = first > 0 && Tokenizer.touch(line, first - 1);
        return text == null
                ? null
                : new Edit(
                        tokens.span(line.get(first), line.get(last)),
                        touches && (text.equals("And") || text.equals("Or")) ? " " + text + " " : text);
    }

    /** Returns a hint for a keyword from another language, or null if the word is not one. */
    private static @Nullable String insteadOf(String word) {
        return switch (word) {
            case "for", "foreach", "each" -> tr("rif goes through values, as in rif < i in 1..3 > { … }");
            case "while", "until", "repeat", "loop", "do" ->
                tr("write a label, and jump back to it: if < CONDITION > { goto LABEL }");
            case "break", "continue" -> tr("goto a label after the block, or at its end");
            case "lose", "loses", "resign" -> tr("name the winner: if p loses, write win q");
            case "tie" -> tr("write draw");
            case "print", "println", "echo" -> tr("write display VALUE, VALUE, …");
            case "elif", "elseif", "elsif" -> tr("write else inside the braces, and another if after it");
            case "var", "int" -> tr("variables are not declared: write move VALUE to NAME");
            case "def", "function", "procedure" ->
                tr("a procedure starts with a line NAME(…), after the main statements");
            case "import", "include", "require" -> tr("write {0}", Keywords.usage("use"));
            case "then" -> tr("then stands only before get, for the next part of a move");
            case "stuck" -> tr("stuck goto LABEL stands on the line of its get");
            case "used" -> tr("to run a used program's procedure, write call used NAME(…)");
            case "agree", "void", "carry" -> tr("write it as: {0}", Keywords.usage(word));
            case "place", "put" -> tr("write move p to at(ROW, COLUMN)");
            default -> null;
        };
    }

    private @Nullable Diagnostic unclosedBracket() {
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < line.size(); i++) {
            if (Tokenizer.opensParenthesis(type(i))) {
                open.push(i);
            } else if (type(i) == DoldukParser.RPAREN && open.poll() == null) {
                return error(i, tr("this ) closes nothing"), tr("remove it, or add the ( that it closes"));
            }
        }
        return open.isEmpty()
                ? null
                : error(open.element(), tr("this ( is never closed"), tr("add a ) on the same line"));
    }

    private Diagnostic unexpectedToken() {
        String keyword = text(statementStart());
        boolean contextual = ContextualKeywords.isKeyword(type(statementStart()));
        String usage = contextual || Keywords.USAGE.containsKey(keyword) ? Keywords.usage(keyword) : null;
        String form = usage != null
                ? tr("write it as: {0}", usage)
                : tr("a line holds a statement, a label, a declaration or a procedure header");
        boolean branch = keyword.equals("if") || keyword.equals("rif");
        if (branch && stop == statementStart() + 1) {
            return error(stop - 1, tr("the condition of {0} stands between < and >", keyword), form);
        }
        if (branch && text(line.size() - 1).equals(">")) {
            return error(line.size() - 1, tr("the block's { must stand on the line of its {0}", keyword), form);
        }
        if (isOperator(stop - 1) || (isOperator(stop) && endsValue(stop - 1) && !startsValue(stop + 1))) {
            int operator = isOperator(stop - 1) ? stop - 1 : stop;
            return error(operator, tr("a value is missing after {0}", text(operator)), form);
        }
        if (stop == line.size()) {
            Span last = tokens.span(line.get(stop - 1));
            Span end = last.source().span(last.end(), last.end());
            return Diagnostic.error(end, tr("the line ends before its statement does"), form);
        }
        if (type(stop - 1) == DoldukParser.RPAREN
                && text(stop).matches("[a-z]{1,2}|\\d+")
                && !text(stop).equals("to")) {
            return error(
                    stop,
                    tr("{0} cannot follow ) here", text(stop)),
                    tr("a subscript is one or two lower-case letters directly after the ), as in R(p)i"));
        }
        return error(stop, tr("{0} does not belong here", text(stop)), form);
    }

    /** Returns the index of the first token of the statement in which the parser stopped. */
    private int statementStart() {
        for (int i = Math.min(stop, line.size() - 1); i > 0; i--) {
            if ((i < stop && Keywords.USAGE.containsKey(text(i)))
                    || StatementStart.isAfter(text(i - 2), text(i - 1), i)) {
                return i;
            }
        }
        return 0;
    }

    /** Whether a value must follow the token. The angle brackets are left out, since they may enclose a condition. */
    private boolean isOperator(int i) {
        if (type(i) == Token.EOF || text(i).equals("<") || text(i).equals(">")) {
            return false;
        }
        return type(i) == DoldukParser.COMMA || type(i) == DoldukParser.OF || Tokenizer.operator(line.get(i)) != null;
    }

    private boolean endsValue(int i) {
        return startsValue(i) || type(i) == DoldukParser.RPAREN || type(i) == DoldukParser.SUBSCRIPT;
    }

    private boolean startsValue(int i) {
        return type(i) == DoldukParser.NAME || type(i) == DoldukParser.NUMBER || type(i) == DoldukParser.TEXT;
    }

    private int type(int i) {
        return i >= 0 && i < line.size() ? line.get(i).getType() : Token.EOF;
    }

    private String text(int i) {
        return i >= 0 && i < line.size() ? line.get(i).getText() : "";
    }

    private Diagnostic error(int i, String message, String hint) {
        return Diagnostic.error(tokens.span(line.get(i)), message, hint);
    }
}
