package dolduk.app.web.page;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.TerminalText;
import dolduk.lang.editor.Highlight;
import dolduk.lang.syntax.ConcreteSyntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Joins a program's files end to end. The recording's lines and offsets refer to the joined text. */
final class SourceListing {
    record File(String name, int firstLine) {}

    /**
     * Holds the listing as the page reads it.
     *
     * @param tokens for each style, the start and end of every token that has it
     * @param sites the start and end of each statement that some turn ran, not counting any block that it contains
     */
    record Written(String text, List<File> files, Map<String, List<List<Integer>>> tokens, List<List<Integer>> sites) {}

    /** Counts the lines and characters that come before a file in the joined text. */
    private record Preceding(int lines, int characters) {}

    private final List<Source> sources;
    private final Map<Source, Preceding> preceding = new HashMap<>();
    private final List<String> lines = new ArrayList<>();
    private final Map<Span, Integer> sites = new LinkedHashMap<>();

    SourceListing(List<Source> sources) {
        this.sources = sources;
        int characters = 0;
        for (Source source : sources) {
            preceding.put(source, new Preceding(lines.size(), characters));
            for (int line = 1; line <= source.lastLine(); line++) {
                // Unprintable characters are replaced one for one, so that the offsets of tokens stay right.
                lines.add(TerminalText.printable(source.line(line)));
                characters += source.line(line).length() + 1;
            }
        }
    }

    int line(Span span) {
        return before(span.source()).lines() + span.line();
    }

    int offset(Span span) {
        return before(span.source()).characters() + span.start();
    }

    /**
     * Returns the index of a statement in the list of sites, and adds it there if it is new. {@code head} is the
     * statement's span without any block that it contains.
     */
    int site(Span head) {
        return sites.computeIfAbsent(head, unused -> sites.size());
    }

    private Preceding before(Source source) {
        return Objects.requireNonNull(preceding.get(source), source.name());
    }

    private List<Integer> range(Span span) {
        return List.of(offset(span), offset(span) + span.end() - span.start());
    }

    Written written() {
        List<File> files = new ArrayList<>();
        Map<String, List<List<Integer>>> tokens = new TreeMap<>();
        for (Source source : sources) {
            files.add(new File(PageText.fileName(source.name()), before(source).lines() + 1));
            for (Highlight each : Highlight.allIn(ConcreteSyntax.of(source).tokens())) {
                tokens.computeIfAbsent(each.kind().style(), unused -> new ArrayList<>())
                        .add(range(each.span()));
            }
        }
        return new Written(
                String.join("\n", lines),
                files,
                tokens,
                sites.keySet().stream().map(this::range).toList());
    }
}
