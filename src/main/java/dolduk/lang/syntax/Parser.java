package dolduk.lang.syntax;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.lang.syntax.antlr.DoldukParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Reads a program line by line: {@link Tokenizer} splits a line into tokens, {@link LineParser} parses it, and
 * {@link TreeBuilder} adds it to the tree. A line that does not parse is reported by {@link SyntaxErrors}, and parsing
 * goes on with the next line.
 */
public final class Parser {
    private static final int MAX_NESTING = 200;

    private final Tokenizer tokens;
    private final Diagnostics diagnostics;
    private final LineParser lines = new LineParser();
    private final TreeBuilder tree;
    private final BlockBuilder blocks;
    /** This is null unless the caller asked for a {@link ConcreteSyntax}. */
    private final @Nullable ConcreteSyntaxBuilder concrete;
    /** Holds the brace that opens the whole program, if there is one. */
    private @Nullable Span programBrace;
    /**
     * Whether the previous line was reported for a missing opening brace. A lone brace on this line then causes no
     * second error.
     */
    private boolean lastLineLackedBrace;

    private Parser(Tokenizer tokens, Diagnostics diagnostics, @Nullable ConcreteSyntaxBuilder concrete) {
        this.tokens = tokens;
        this.diagnostics = diagnostics;
        this.concrete = concrete;
        this.tree = new TreeBuilder(tokens, diagnostics);
        this.blocks = tree.blocks();
    }

    /** Parses a program. The tree can be checked even if errors were reported. A long line needs a large stack. */
    public static SyntaxTree parse(Source source, Diagnostics diagnostics) {
        return parse(new Tokenizer(source), diagnostics, null);
    }

    static SyntaxTree parse(Tokenizer tokens, Diagnostics diagnostics, @Nullable ConcreteSyntaxBuilder concrete) {
        return new Parser(tokens, diagnostics, concrete).program();
    }

    /** Parses the source as one expression, or returns empty if it is anything else. */
    public static Optional<Expr> expression(Source source, Diagnostics diagnostics) {
        Tokenizer tokens = new Tokenizer(source);
        Parser parser = new Parser(tokens, diagnostics, null);
        List<Token> line = tokens.nextLine();
        if (line.isEmpty() || !tokens.nextLine().isEmpty() || parser.nestsTooDeep(line)) {
            return Optional.empty();
        }
        DoldukParser.ExpressionContext parsed = parser.lines.expression(line);
        return parsed == null
                ? Optional.empty()
                : Optional.of(new ExprBuilder(tokens, diagnostics).visit(parsed.expr()));
    }

    /** Whether the line starts with a label, whatever follows that. */
    public static boolean startsWithLabel(String text) {
        List<Token> line = new Tokenizer(new Source("", text)).nextLine();
        DoldukParser.LineContext parsed = line.size() < 2 ? null : new LineParser().line(line.subList(0, 2));
        return parsed != null && parsed.item(0) instanceof DoldukParser.LabelContext;
    }

    private SyntaxTree program() {
        boolean endsMidLine = false;
        for (List<Token> line = tokens.nextLine(); !line.isEmpty(); line = tokens.nextLine()) {
            endsMidLine = Tokenizer.isContinued(line);
            int end = programEnd(line);
            List<Token> inside = line.subList(0, end);
            if (nestsTooDeep(inside)) {
                ignoreFrom(inside.get(0));
                return tree.declarationsOnly();
            }
            if (!inside.isEmpty()) {
                line(inside);
            }
            if (end < line.size()) {
                closeProgram(line.get(end), line.subList(end + 1, line.size()));
                return tree.finish(false);
            }
        }
        if (programBrace != null && blocks.depth() == 0) {
            blocks.nestingError(
                    programBrace,
                    tr("the program's { is never closed"),
                    tr("a } is missing, here or in a block below"));
        }
        return tree.finish(endsMidLine || blocks.depth() > 0 || programBrace != null);
    }

    /**
     * Returns the index of the brace that closes the whole program, or the line's length if the line has no such brace.
     */
    private int programEnd(List<Token> line) {
        int depth = blocks.depth();
        for (int i = 0; programBrace != null && i < line.size(); i++) {
            depth += Tokenizer.braceChange(line.get(i));
            if (depth < 0) {
                return i;
            }
        }
        return line.size();
    }

    private void closeProgram(Token brace, List<Token> restOfLine) {
        brace(brace, TokenKind.PROGRAM_CLOSE);
        List<Token> ignored = restOfLine.isEmpty() ? tokens.nextLine() : restOfLine;
        if (!ignored.isEmpty()) {
            diagnostics.note(
                    tokens.span(ignored),
                    tr("the program's closing } has been reached; the text from here on is ignored"));
            ignoreFrom(ignored.get(0));
        }
    }

    private boolean nestsTooDeep(List<Token> line) {
        int brackets = blocks.depth();
        int prefixes = 0;
        for (Token token : line) {
            int type = token.getType();
            brackets += Tokenizer.braceChange(token) + (Tokenizer.opensParenthesis(type) ? 1 : 0);
            brackets -= type == DoldukParser.RPAREN ? 1 : 0;
            boolean prefix = type == DoldukParser.PREFIX || type == DoldukParser.NOT || type == DoldukParser.MINUS;
            prefixes = prefix ? prefixes + 1 : 0;
            if (brackets + prefixes > MAX_NESTING) {
                diagnostics.error(
                        tokens.span(token),
                        tr("this is nested more than {0} deep", MAX_NESTING),
                        tr("move the inner part into a procedure or a variable"));
                return true;
            }
        }
        return false;
    }

    private void line(List<Token> line) {
        boolean loneBrace = line.size() == 1 && line.get(0).getType() == DoldukParser.LBRACE;
        boolean braceExpected = lastLineLackedBrace;
        lastLineLackedBrace = false;
        if (loneBrace && braceExpected) {
            brace(line.get(0), TokenKind.BLOCK_OPEN);
        } else if (loneBrace && programBrace == null && tree.hasNoStatements()) {
            programBrace = tokens.span(line.get(0));
            brace(line.get(0), TokenKind.PROGRAM_OPEN);
        } else {
            items(line);
        }
    }

    private void items(List<Token> line) {
        List<Token> corrected = withoutBracesAroundElse(line);
        DoldukParser.LineContext parsed = lines.line(corrected);
        if (parsed == null) {
            new SyntaxErrors(tokens, corrected, lines.stoppedAt()).reportTo(diagnostics);
            lastLineLackedBrace = tree.brokenLine(corrected);
        } else {
            tree.line(parsed);
        }
        if (concrete != null) {
            concrete.line(line, corrected.size() == line.size() ? parsed : null, blocks.depth());
        }
    }

    /** Reports an else that has braces of its own, as in C, and returns the line with those two braces removed. */
    private List<Token> withoutBracesAroundElse(List<Token> line) {
        List<Token> corrected = new ArrayList<>();
        for (int i = 0; i < line.size(); i++) {
            if (i + 2 < line.size()
                    && line.get(i).getType() == DoldukParser.RBRACE
                    && line.get(i + 1).getType() == DoldukParser.ELSE
                    && line.get(i + 2).getType() == DoldukParser.LBRACE) {
                diagnostics.error(
                        tokens.span(line.get(i), line.get(i + 2)),
                        tr("else has no braces of its own"),
                        BlockBuilder.whereElseGoes(),
                        new Edit(tokens.span(line.get(i), line.get(i + 2)), "else"));
                corrected.add(line.get(i + 1));
                i += 2;
            } else {
                corrected.add(line.get(i));
            }
        }
        return corrected;
    }

    private void brace(Token brace, TokenKind kind) {
        if (concrete != null) {
            concrete.brace(brace, kind);
        }
    }

    private void ignoreFrom(Token first) {
        if (concrete != null) {
            concrete.ignoreFrom(first);
        }
    }
}
