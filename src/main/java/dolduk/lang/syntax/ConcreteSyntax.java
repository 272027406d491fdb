package dolduk.lang.syntax;

import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Source;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A source as lines of tokens, with nothing left out, whether or not it parses. The tokens of an {@link Expr} or a
 * {@link Stmt} are those within its span.
 *
 * @param hasErrors whether the text has a syntax error; the checker's errors do not count
 */
public record ConcreteSyntax(List<Line> lines, boolean hasErrors) {
    /**
     * A logical line, including its continuation lines. It ends in a {@code NEWLINE}, unless it is the last.
     *
     * @param depth how many blocks are open where it starts; the program's own braces are not a block
     * @param broken whether it did not parse, so that its tokens' kinds are guessed from their neighbours
     */
    public record Line(List<SyntaxToken> tokens, int depth, boolean broken) {}

    /**
     * Parses the source again, keeping every token. An ordinary run never needs this. Like {@link Parser}, it needs a
     * large stack for a long line.
     */
    public static ConcreteSyntax of(Source source) {
        Tokenizer tokens = new Tokenizer(source);
        ConcreteSyntaxBuilder builder = new ConcreteSyntaxBuilder(source, tokens);
        Diagnostics diagnostics = new Diagnostics();
        Parser.parse(tokens, diagnostics, builder);
        return new ConcreteSyntax(builder.finish(), diagnostics.hasErrors());
    }

    public List<SyntaxToken> tokens() {
        return lines.stream().flatMap(line -> line.tokens().stream()).toList();
    }

    /** Joins the spellings of all the tokens, which reproduces {@link Source#text} exactly. */
    public String print() {
        return tokens().stream().map(SyntaxToken::spelling).collect(Collectors.joining());
    }
}
