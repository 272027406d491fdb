package dolduk.app.web.playground;

import dolduk.app.report.HelpPages;
import dolduk.app.report.Json;
import dolduk.app.report.editor.HoverText;
import dolduk.diagnostic.Encodings;
import dolduk.diagnostic.Source;
import dolduk.lang.check.Analysis;
import dolduk.lang.editor.Highlight;
import dolduk.lang.editor.Hover;
import dolduk.lang.editor.SourceIndex;
import dolduk.lang.syntax.ConcreteSyntax;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** Answers the editor's questions about a program's text, which may have errors. */
final class ProgramText {
    private ProgramText() {}

    /** Returns the start, end and style of each token that is highlighted. */
    static Json colours(String text) {
        List<Object> tokens = new ArrayList<>();
        for (Highlight each :
                Highlight.allIn(ConcreteSyntax.of(new Source("", text)).tokens())) {
            tokens.add(
                    List.of(each.span().start(), each.span().end(), each.kind().style()));
        }
        return new Json().put("tokens", tokens);
    }

    /**
     * Returns the hover text at an offset. Each paragraph is a list of strings that alternate between plain text and
     * code.
     */
    static Json hover(Shelf shelf, String file, int offset) {
        Analysis analysis = Analysis.of(shelf.own(), shelf);
        for (Source used : analysis.program().sources()) {
            if (used.name().equals(file) && !used.equals(shelf.own())) {
                analysis = Analysis.of(used, shelf);
            }
        }
        Hover hover = Hover.at(new SourceIndex(analysis), offset);
        if (hover == null) {
            return new Json().put("hover", null);
        }
        // NUL can delimit the code in a paragraph, because no program contains that character.
        List<Json> paragraphs = new HoverText(HelpPages.carried())
                .paragraphs(hover, code -> "\0" + code + "\0").stream()
                        .map(each -> new Json()
                                .put("parts", List.of(each.text().split("\0", -1)))
                                .put("preformatted", each.preformatted()))
                        .toList();
        return new Json()
                .put("hover", new Json().put("place", Places.of(hover.span())).put("paragraphs", paragraphs));
    }

    /**
     * Guesses whether a text is meant as a rule program, even one with errors. It is if most of its lines of code
     * parse.
     */
    static Json recognise(String text) {
        long balance = ConcreteSyntax.of(new Source("", text)).lines().stream()
                .filter(line ->
                        line.tokens().stream().anyMatch(token -> !token.kind().isTrivia()))
                .mapToLong(line -> line.broken() ? -1 : 1)
                .sum();
        return new Json().put("isProgram", balance > 0);
    }

    static Json check(Shelf shelf) {
        Analysis analysis = Analysis.of(shelf.own(), shelf);
        return new Json()
                .put("problems", analysis.diagnostics().stream().map(Places::of).toList());
    }

    /** Reads a program's file as the command line would. The request has the file's name, and its bytes in Base64. */
    static Json decode(String name, String base64) {
        return new Json()
                .put(
                        "text",
                        Encodings.source(name, Base64.getDecoder().decode(base64), null)
                                .text());
    }
}
