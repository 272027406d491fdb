package dolduk.lang.syntax;

import dolduk.board.Equipment;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A parsed program. It has no comments, spaces or grouping brackets; {@link #concrete} has those.
 *
 * @param registers the declarations of lists that the program fills, such as {@code R(p/q)} and {@code T(p/q)mn}
 * @param unparsedNames the names on lines that did not parse, which the checker must not report as unknown
 * @param unfinished whether the text stops inside a block, or after {@code And}, {@code Or} or a comma
 */
public record SyntaxTree(
        Source source,
        List<Use> uses,
        List<Phrase> boards,
        List<Phrase> lines,
        List<Phrase> coords,
        List<Phrase> komis,
        List<Phrase> records,
        List<Show> shows,
        List<Aspect> looks,
        List<Aspect> advice,
        List<Item> equipment,
        List<Option> options,
        List<When> whens,
        List<Apply> registers,
        List<Stmt> main,
        List<Procedure> procedures,
        Set<String> unparsedNames,
        boolean unfinished) {

    /** Returns every token of the source. Each call parses the source again. */
    public ConcreteSyntax concrete() {
        return ConcreteSyntax.of(source);
    }

    /** Returns a tree with nothing in it, for a source that was not parsed. */
    public static SyntaxTree empty(Source source) {
        return new SyntaxTree(
                source, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(),
                List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), Set.of(), false);
    }

    /** A declaration such as {@code use go} or, for a file, {@code use "lines.rule"}. The span covers only the name. */
    public record Use(Span span, String name, boolean isFile) {}

    /**
     * Holds the words and numbers that follow the keyword of a declaration, such as {@code 8 by 8} after {@code board}.
     */
    public record Phrase(Span span, List<Name> words) {}

    /** One of the things that {@code piece}, {@code number}, {@code counter} and {@code region} declare. */
    public sealed interface Item {
        Name name();
    }

    /**
     * A kind of piece, as in {@code piece KINGS "K"}. The glyphs are the characters that draw it: there may be none,
     * one for both sides, or Black's followed by White's.
     */
    public record Piece(Name name, Expr.Text sign, List<Expr.Text> glyphs) implements Item {}

    public record Quantity(Name name, Equipment.Form form) implements Item {}

    public record Region(Name name, Expr.Points points) implements Item {}

    /**
     * An aspect is one item of a {@code look} or {@code advise} declaration, such as {@code title "Chess"} or
     * {@code "K" as "♚"}. Its full form is {@code subject arguments as faces = value when condition}, in which only the
     * subject is required.
     *
     * @param subject a name, or a text that holds the letters of a piece
     */
    public record Aspect(
            Span span,
            Expr subject,
            List<Expr> arguments,
            List<Expr.Text> faces,
            @Nullable Expr value,
            @Nullable Expr condition) {
        /** Returns the value followed by the condition, leaving out whichever the aspect lacks. */
        public List<Expr> formula() {
            return value == null ? List.of() : condition == null ? List.of(value) : List.of(value, condition);
        }
    }

    public record Show(Span span, Name variable, Expr.Text mark) {}

    /**
     * An {@code option} declaration. The first value is the default, and a bare name, such as {@code simple} in
     * {@code option KO = simple | positional}, is a literal choice rather than a variable.
     */
    public record Option(Name name, List<Expr> values, boolean given) {}

    /** A {@code when} declaration, by which one value of an option changes the defaults of others. */
    public record When(Setting condition, List<Setting> defaults) {}

    public record Setting(Name option, Expr value) {}

    public record Procedure(Apply header, List<Stmt> body) {}
}
