package dolduk.lang.editor;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.lang.check.Words;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Type;
import dolduk.lang.syntax.ConcreteSyntax;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The facts to show when the cursor rests on a place in a program. {@code HoverText} puts them into words.
 *
 * @param span the text that the hover describes
 * @param term the expression under the cursor, or null
 * @param name the name under the cursor, or null unless the program defines it
 * @param letters the expression's search letters (loop variables, such as i in {@code ALL(p)i}), or only the one that
 *     is under the cursor
 * @param topic the help topic for the notation under the cursor, or an empty string
 */
public record Hover(
        Span span, @Nullable Phrase term, @Nullable Named name, List<Letter> letters, String topic) {
    /** An expression with its type. The meaning is null if a paraphrase would add nothing to the notation. */
    public record Phrase(String text, Type type, @Nullable Meaning meaning) {}

    /**
     * A name with its declaration.
     *
     * @param declaration the code on the line that declares the name, or an empty string
     * @param comment the comment lines above that line and at its end, without the {@code #}
     */
    public record Named(Mention mention, String declaration, List<String> comment) {}

    public record Letter(String name, Meaning domain) {}

    /** Returns the hover for an offset, or null where there is nothing to say, as in a comment. */
    public static @Nullable Hover at(SourceIndex index, int offset) {
        SyntaxToken token = index.tokenAt(offset);
        if (token == null || token.kind().isTrivia()) {
            return null;
        }
        Mention mention = index.mentionAt(offset);
        mention = mention != null && offset < mention.span().end() ? mention : null;
        Span span = mention != null ? mention.span() : token.span();
        CheckedStatement statement = index.statementAt(offset);
        Expr expr = statement == null ? null : termAt(statement, span);
        boolean notation = mention == null || mention.role() == Role.BUILT_IN || mention.role() == Role.COLOUR;
        Named name = mention == null || notation || mention.role() == Role.LETTER ? null : named(index, mention);
        String topic = notation ? topic(token) : mention != null ? topic(mention) : "";
        if (statement == null || expr == null) {
            List<Letter> letters = mention == null ? List.of() : letters(index, span);
            return name == null && topic.isEmpty() && letters.isEmpty()
                    ? null
                    : new Hover(span, null, name, letters, topic);
        }
        Paraphrase paraphrase = new Paraphrase(index, statement);
        Meaning meaning = paraphrase.of(expr);
        Phrase term = new Phrase(
                expr.span().oneLine(), paraphrase.type(expr), meaning.form() == Meaning.Form.QUOTE ? null : meaning);
        return new Hover(expr.span(), term, name, letters(index, expr.span()), topic);
    }

    /**
     * Returns the expression whose operator or name is at the span, including any prefixes such as {@code z-} before
     * it. Returns null for a bare name or a literal.
     */
    private static @Nullable Expr termAt(CheckedStatement statement, Span span) {
        List<Expr> path = statement.around(span);
        int last = path.size() - 1;
        if (last > 0
                && path.get(last - 1) instanceof Expr.Apply apply
                && apply.callee().equals(path.get(last))) {
            last--;
        }
        boolean colourOrSubscript = last > 0
                && path.get(last) instanceof Expr.Name name
                && path.get(last - 1) instanceof Expr.Apply apply
                && (Words.isColourOrEmpty(name) || apply.subscripts().contains(name));
        last -= colourOrSubscript ? 1 : 0;
        while (last > 0 && path.get(last - 1) instanceof Expr.Prefix prefix && prefix.operator() != '-') {
            last--;
        }
        return last < 0 || path.get(last).parts().isEmpty() ? null : path.get(last);
    }

    private static List<Letter> letters(SourceIndex index, Span within) {
        List<Letter> letters = new ArrayList<>();
        for (Mention mention : index.mentions()) {
            Span span = mention.span();
            boolean inside = span.start() >= within.start() && span.end() <= within.end();
            Letter letter = inside && mention.role() == Role.LETTER ? letter(index, mention) : null;
            if (letter != null && !letters.contains(letter)) {
                letters.add(letter);
            }
        }
        return letters;
    }

    /**
     * Describes the values that a search letter runs through. Returns null for an m or n that just means "some", which
     * the paraphrase of the expression already covers.
     */
    private static @Nullable Letter letter(SourceIndex index, Mention mention) {
        Symbol letter = mention.symbol();
        CheckedStatement statement =
                letter == null ? null : index.statementAt(letter.span().start());
        if (statement == null || (Words.isAnonymous(mention.name()) && mention.declares())) {
            return null;
        }
        List<Binder> binders = new ArrayList<>(statement.withOwnLetters().letters());
        binders.addAll(statement.innerLetters());
        for (Binder binder : binders) {
            if (binder.letter().equals(letter) && binder.domain().type() != Type.BROKEN) {
                return new Letter(mention.name(), new Paraphrase(index, statement).domain(binder));
            }
        }
        return null;
    }

    private static String topic(Mention mention) {
        if (mention.role() != Role.LETTER) {
            return "";
        }
        boolean listed = mention.declaration() != null && mention.symbol() == null;
        return listed ? "A" : Words.isAnonymous(mention.name()) ? "m" : mention.symbol() == null ? "letters" : "";
    }

    private static String topic(SyntaxToken token) {
        String text = token.plain();
        return switch (token.kind()) {
            case KEYWORD -> text.equals("board") || text.equals("by") ? "shapes" : text;
            case NAME, CALLEE -> Words.isColourOrEmpty(text) || Vocabulary.BUILT_INS.contains(text) ? text : "";
            case OPERATOR -> token.operator() != null && token.operator().isArithmetic() ? "" : text;
            case PREFIX, SUFFIX -> text;
            case QUANTIFIER_OPEN -> "A";
            default -> "";
        };
    }

    private static Named named(SourceIndex index, Mention mention) {
        Span declared = mention.declaration();
        if (declared == null) {
            return new Named(mention, "", List.of());
        }
        Source source = declared.source();
        int line = declared.line();
        int code = source.lineStart(line) + source.line(line).length();
        List<String> comment = new ArrayList<>();
        for (SyntaxToken token : source.equals(index.source())
                ? index.tokens()
                : ConcreteSyntax.of(source).tokens()) {
            if (token.kind() == TokenKind.COMMENT && token.span().line() == line) {
                code = token.span().start();
                comment.add(token.spelling().substring(1).strip());
            }
        }
        // A global is "declared" where it is first set, and a parameter in its procedure's header. A comment on such a
        // line is seldom about that variable.
        boolean documented = mention.role() != Role.GLOBAL && mention.role() != Role.PARAMETER;
        for (int above = line - 1; above > 0 && source.line(above).strip().startsWith("#"); above--) {
            comment.add(0, source.line(above).strip().substring(1).strip());
        }
        String declaration =
                source.text().substring(source.lineStart(line), code).strip();
        return new Named(mention, declaration, documented ? comment : List.of());
    }
}
