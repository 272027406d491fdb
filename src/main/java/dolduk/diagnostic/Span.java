package dolduk.diagnostic;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;

/** A range of a source's characters, from {@code start} inclusive to {@code end} exclusive. */
public record Span(Source source, int start, int end) {
    public int line() {
        return source.lineAt(start);
    }

    /** Returns the column of the span's start, counted in characters from 1. */
    public int column() {
        return source.text().codePointCount(source.lineStart(line()), start) + 1;
    }

    public String text() {
        return source.text().substring(start, end);
    }

    /** Returns program text on one line. Each line break, with any comment and spaces around it, becomes one space. */
    @Internal
    public String oneLine() {
        String[] lines = text().split("\n", -1);
        StringBuilder joined = new StringBuilder();
        for (int i = 0; i < lines.length; i++) {
            String code = (i + 1 < lines.length ? withoutComment(lines[i]) : lines[i]).strip();
            joined.append(joined.length() == 0 || code.isEmpty() ? "" : " ").append(code);
        }
        return joined.toString();
    }

    private static String withoutComment(String line) {
        boolean quoted = false;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c == '#' && !quoted) {
                return line.substring(0, i);
            }
            quoted ^= c == '"';
            i += quoted && c == '\\' ? 1 : 0;
        }
        return line;
    }

    /** Returns the span from this one's start to the end of {@code last}. */
    @Internal
    public Span to(Span last) {
        return new Span(source, start, last.end);
    }

    /**
     * Formats this span's line number for a message about the source {@code reader}. The result is {@code line 5} if
     * the span is in that source, and otherwise names the file, as in {@code line 5 of go.rule}.
     */
    @Internal
    public String lineSeenFrom(Source reader) {
        return source.equals(reader) ? tr("line {0}", line()) : tr("line {0} of {1}", line(), source.name());
    }

    /** Returns {@code file:line:column}. */
    @Override
    public String toString() {
        return source.name() + ":" + line() + ":" + column();
    }
}
