package dolduk.diagnostic;

/**
 * A line and column, with the text before, at and after a fault. A message holds this so that it need not keep a large
 * file in memory.
 */
public record Excerpt(int line, int column, String before, String fault, String after) {
    /**
     * Quotes the span's first line, from {@code mostBefore} characters before the span to {@code mostFrom} after its
     * start.
     */
    public static Excerpt of(Span span, int mostBefore, int mostFrom) {
        String line = span.source().line(span.line());
        int start = span.start() - span.source().lineStart(span.line());
        int from = Math.max(0, start - mostBefore);
        int to = Math.min(line.length(), start + mostFrom);
        int end = Math.min(to, start + span.end() - span.start());
        return new Excerpt(
                span.line(),
                span.column(),
                (from > 0 ? "…" : "") + line.substring(from, start),
                line.substring(start, end),
                line.substring(end, to) + (to < line.length() ? "…" : ""));
    }

    /** Quotes the span's first line, with enough context to show a hand-written line whole. */
    public static Excerpt of(Span span) {
        return of(span, 80, 100);
    }
}
