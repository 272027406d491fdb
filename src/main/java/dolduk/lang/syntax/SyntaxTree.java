package dolduk.lang.syntax;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import java.util.List;
import java.util.Set;

/**
 * A program as it was written, less its comments, spaces and brackets, which {@link #concrete} has.
 *
 * @param registers the declarations {@code R(p/q)} and {@code T(p/q)mn}
 * @param doubtful the names on lines that did not parse: no further error should blame them
 * @param unfinished whether the text stops inside a block, or after {@code And}, {@code Or} or a comma
 */
public record SyntaxTree(
        Source source,
        List<Use> uses,
        List<Phrase> boards,
        List<Phrase> lines,
        List<Phrase> coords,
        List<Show> shows,
        List<Option> options,
        List<Apply> registers,
        List<Stmt> main,
        List<Procedure> procedures,
        Set<String> doubtful,
        boolean unfinished) {

    /** Every token of the source. It is built on each call. */
    public ConcreteSyntax concrete() {
        return ConcreteSyntax.of(source);
    }

    /** A tree with nothing in it, for a source that was not read. */
    public static SyntaxTree empty(Source source) {
        return new SyntaxTree(
                source, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of(),
                List.of(), Set.of(), false);
    }

    /** {@code use go} or, for a file, {@code use "lines.rule"}. The span is that of the name. */
    public record Use(Span span, String name, boolean isFile) {}

    /** A {@code board}, {@code line} or {@code coords} declaration: the words and numbers after its keyword. */
    public record Phrase(Span span, List<Name> words) {}

    public record Show(Span span, Name variable, Expr.Text mark) {}

    /** The first value is the default, and a name stands for itself. */
    public record Option(Name name, List<Expr> values) {}

    public record Procedure(Apply header, List<Stmt> body) {}
}
