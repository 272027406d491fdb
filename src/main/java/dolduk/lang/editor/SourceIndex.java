package dolduk.lang.editor;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.lang.check.Analysis;
import dolduk.lang.ir.Procedure;
import dolduk.lang.syntax.ConcreteSyntax;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.SyntaxTree;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about an analysed text, such as which name or statement is at a given offset. Any text can be
 * indexed, however broken. Offsets count the UTF-16 units of {@link Source#text}. Like {@link Analysis}, it recurses
 * deeply on a long line, and so needs a large stack.
 */
public final class SourceIndex {
    private final Analysis analysis;
    private final List<ConcreteSyntax.Line> lines;
    private final List<SyntaxToken> tokens;
    private final List<CheckedStatement> statements;
    private @Nullable List<Mention> mentions;

    public SourceIndex(Analysis analysis) {
        this.analysis = analysis;
        ConcreteSyntax syntax = concrete(analysis.tree().source());
        this.lines = syntax.lines();
        this.tokens = syntax.tokens();
        this.statements = CheckedStatement.allIn(analysis);
    }

    /** Returns the text's tokens, or none if the text is too large to check. */
    private static ConcreteSyntax concrete(Source source) {
        boolean tooLarge = source.text().length() > Analysis.MAX_SOURCE_BYTES;
        return tooLarge ? new ConcreteSyntax(List.of(), true) : ConcreteSyntax.of(source);
    }

    public Analysis analysis() {
        return analysis;
    }

    public Source source() {
        return analysis.tree().source();
    }

    public List<SyntaxToken> tokens() {
        return tokens;
    }

    /** Returns every name in the text, in source order. */
    public List<Mention> mentions() {
        if (mentions == null) {
            mentions = NameLookup.mentions(this);
        }
        return mentions;
    }

    /** Returns the name that contains the offset or ends at it, or null. */
    public @Nullable Mention mentionAt(int offset) {
        Mention found = lastFrom(mentions(), Mention::span, offset);
        return found != null && offset <= found.span().end() ? found : null;
    }

    /** Returns the mentions in this text that refer to the same thing as {@code wanted}. */
    public List<Mention> mentionsOf(Mention wanted) {
        return mentions().stream().filter(wanted::names).toList();
    }

    /** Returns the {@code use} whose name contains the offset or ends at it, or null. */
    public SyntaxTree.@Nullable Use useAt(int offset) {
        SyntaxTree.Use found = lastFrom(analysis.tree().uses(), SyntaxTree.Use::span, offset);
        return found != null && offset <= found.span().end() ? found : null;
    }

    @Nullable
    SyntaxToken tokenAt(int offset) {
        SyntaxToken found = lastFrom(tokens, SyntaxToken::span, offset);
        return found != null && offset < found.span().end() ? found : null;
    }

    /** Returns the tokens of the logical line that contains the offset, including its continuation lines. */
    List<SyntaxToken> lineAt(int offset) {
        ConcreteSyntax.Line line = lastFrom(lines, each -> each.tokens().get(0).span(), offset);
        return line == null ? List.of() : line.tokens();
    }

    /** Returns the procedure whose text contains the offset, or else the main statements. */
    Procedure procedureAt(int offset) {
        SyntaxTree.Procedure written =
                lastFrom(analysis.tree().procedures(), each -> each.header().span(), offset);
        boolean inAspect = covers(analysis.tree().looks(), offset)
                || covers(analysis.tree().advice(), offset);
        return written == null || inAspect ? analysis.program().main() : CheckedStatement.checked(written, analysis);
    }

    private static boolean covers(List<SyntaxTree.Aspect> aspects, int offset) {
        SyntaxTree.Aspect aspect = lastFrom(aspects, SyntaxTree.Aspect::span, offset);
        return aspect != null && offset <= aspect.span().end();
    }

    /** Returns the statement whose own text, without its blocks, contains the offset, or null. */
    @Nullable
    CheckedStatement statementAt(int offset) {
        CheckedStatement found = statementBefore(offset);
        return found != null && offset < found.stmt().span().end() ? found : null;
    }

    /** Returns the last statement that starts at or before the offset, or null. */
    @Nullable
    CheckedStatement statementBefore(int offset) {
        return lastFrom(statements, statement -> statement.stmt().span(), offset);
    }

    /** Returns the last item that starts at or before the offset, or null. The items must be in source order. */
    private static <T> @Nullable T lastFrom(List<T> items, Function<T, Span> spanOf, int offset) {
        int low = 0;
        int high = items.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (spanOf.apply(items.get(middle)).start() <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low == 0 ? null : items.get(low - 1);
    }
}
