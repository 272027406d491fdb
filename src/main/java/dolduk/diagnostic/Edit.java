package dolduk.diagnostic;

import java.util.List;

/** A replacement of a span by a text. An empty span makes it an insertion. */
public record Edit(Span span, String text) {
    public static Edit after(Span span, String text) {
        return new Edit(span.source().span(span.end(), span.end()), text);
    }

    public static Edit before(Span span, String text) {
        return new Edit(span.source().span(span.start(), span.start()), text);
    }

    /** Returns the source's text after these edits, which must be in order and must not overlap. */
    public static String apply(Source source, List<Edit> edits) {
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Edit edit : edits) {
            text.append(source.text(), done, edit.span.start()).append(edit.text);
            done = edit.span.end();
        }
        return text.append(source.text(), done, source.text().length()).toString();
    }
}
