package dolduk.lang.editor;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.lang.check.Analysis;
import dolduk.lang.ir.Procedure;
import dolduk.lang.syntax.ConcreteSyntax;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One text, analysed and ready for questions about a place in it. Any text has one, however broken. An offset counts the
 * UTF-16 units of {@link Source#text}. Use it on a stack as deep as {@link Analysis} needs.
 */
public final class SourceIndex {
    private final Analysis analysis;
    private final List<ConcreteSyntax.Line> lines;
    private final List<SyntaxToken> tokens;
    private final List<Site> sites;
    private @Nullable List<Mention> mentions;

    public SourceIndex(Analysis analysis) {
        this.analysis = analysis;
        ConcreteSyntax syntax = concrete(analysis.tree().source());
        this.lines = syntax.lines();
        this.tokens = syntax.tokens();
        this.sites = Site.allIn(analysis);
    }

    /** A text that is too large to check has no tokens. */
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

    /** Every name in the text, in order. */
    public List<Mention> mentions() {
        if (mentions == null) {
            mentions = NameLookup.mentions(this);
        }
        return mentions;
    }

    /** The name under a cursor, or else the one that ends there. */
    public @Nullable Mention mentionAt(int offset) {
        Mention found = lastFrom(mentions(), Mention::span, offset);
        return found != null && offset <= found.span().end() ? found : null;
    }

    /** The mentions in this text of what that one names. */
    public List<Mention> mentionsOf(Mention wanted) {
        List<Mention> same = new ArrayList<>();
        for (Mention mention : mentions()) {
            if (wanted.names(mention)) {
                same.add(mention);
            }
        }
        return same;
    }

    /** The {@code use} whose name is under a cursor. */
    public SyntaxTree.@Nullable Use useAt(int offset) {
        SyntaxTree.Use found = lastFrom(analysis.tree().uses(), SyntaxTree.Use::span, offset);
        return found != null && offset <= found.span().end() ? found : null;
    }

    @Nullable
    SyntaxToken tokenAt(int offset) {
        SyntaxToken found = lastFrom(tokens, SyntaxToken::span, offset);
        return found != null && offset < found.span().end() ? found : null;
    }

    /** The tokens of the line that holds the offset, with those that continue it. */
    List<SyntaxToken> lineAt(int offset) {
        ConcreteSyntax.Line line = lastFrom(lines, each -> each.tokens().get(0).span(), offset);
        return line == null ? List.of() : line.tokens();
    }

    /** The procedure, or the main statements, in whose part of the text the offset lies. */
    Procedure procedureAt(int offset) {
        SyntaxTree.Procedure written =
                lastFrom(analysis.tree().procedures(), each -> each.header().span(), offset);
        return written == null ? analysis.program().main() : Site.checked(written, analysis);
    }

    /** The statement whose head holds the offset. */
    @Nullable
    Site siteAt(int offset) {
        Site found = siteBefore(offset);
        return found != null && offset < found.stmt().span().end() ? found : null;
    }

    /** The last statement that starts no later than the offset. */
    @Nullable
    Site siteBefore(int offset) {
        return lastFrom(sites, site -> site.stmt().span(), offset);
    }

    /** Of items in the order of the text, the last that starts no later than the offset. */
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
