package dolduk.lang.syntax.format;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Source;
import dolduk.lang.syntax.ConcreteSyntax;
import dolduk.lang.syntax.Parser;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.SyntaxTree;
import dolduk.lang.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Formats a program in the standard layout. Like {@link Parser}, it needs a large stack for a long line. */
public final class ProgramFormatter {
    /**
     * The result of formatting.
     *
     * @param text the formatted text, or the original text if there is an error
     */
    public record Formatted(String text, List<Diagnostic> errors) {}

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private ProgramFormatter() {}

    /** Formats a program. A byte-order mark is kept, and every line gets the same line ending as the first. */
    public static Formatted format(String name, String text, SignStyle style) {
        Source source = new Source(name, text);
        Diagnostics diagnostics = new Diagnostics();
        SyntaxTree tree = Parser.parse(source, diagnostics);
        if (diagnostics.hasErrors()) {
            return new Formatted(
                    text,
                    diagnostics.inSourceOrder().stream()
                            .filter(each -> each.severity() == Diagnostic.Severity.ERROR)
                            .toList());
        }
        ConcreteSyntax syntax = tree.concrete();
        String laidOut = layOut(source, syntax, new CodeLayout(new TokenContext(tree), style));
        SyntaxToken misread = firstMisread(syntax, ConcreteSyntax.of(new Source(name, laidOut)));
        if (misread != null) {
            Diagnostic error = Diagnostic.error(
                    misread.span(),
                    tr("the usual layout would change how this is read"),
                    tr("put each statement and declaration here on a line of its own"));
            return new Formatted(text, List.of(error));
        }
        String mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
        return new Formatted(mark + laidOut.replace("\n", Source.lineEnding(text)), List.of());
    }

    private static String layOut(Source source, ConcreteSyntax syntax, CodeLayout code) {
        int end = endOfProgram(syntax);
        for (ConcreteSyntax.Line line : syntax.lines()) {
            List<SyntaxToken> tokens = new ArrayList<>(line.tokens());
            tokens.removeIf(token -> token.span().start() >= end);
            if (!tokens.isEmpty()) {
                code.add(tokens);
            }
        }
        List<OutputLine> lines = code.finish();
        CommentLayout.place(lines);
        StringBuilder text = new StringBuilder();
        for (OutputLine line : lines) {
            text.append(line.print()).append('\n');
        }
        return end == Integer.MAX_VALUE
                ? text.toString()
                : text.substring(0, text.length() - 1) + source.text().substring(end);
    }

    /**
     * Returns the offset after the program's closing brace if ignored prose follows it, and otherwise {@code
     * MAX_VALUE}.
     */
    private static int endOfProgram(ConcreteSyntax syntax) {
        int closed = Integer.MAX_VALUE;
        for (SyntaxToken token : syntax.tokens()) {
            if (token.kind() == TokenKind.IGNORED) {
                return closed;
            }
            closed = token.kind() == TokenKind.PROGRAM_CLOSE ? token.span().end() : closed;
        }
        return Integer.MAX_VALUE;
    }

    /**
     * Returns the first token whose meaning the formatting changed, or null. The check is needed because spaces and
     * line breaks decide what a few words mean.
     */
    private static @Nullable SyntaxToken firstMisread(ConcreteSyntax before, ConcreteSyntax after) {
        List<SyntaxToken> old = code(before);
        List<SyntaxToken> fresh = code(after);
        for (int i = 0; i < old.size(); i++) {
            SyntaxToken token = old.get(i);
            if (i == fresh.size()
                    || token.kind() != fresh.get(i).kind()
                    || token.operator() != fresh.get(i).operator()) {
                return token;
            }
        }
        return after.hasErrors() ? old.get(0) : null;
    }

    private static List<SyntaxToken> code(ConcreteSyntax syntax) {
        return syntax.tokens().stream()
                .filter(token -> !token.kind().isTrivia())
                .toList();
    }
}
