package dolduk.diagnostic;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;

/** The characters of a source from {@code start} up to, but without, {@code end}. */
public record Span(Source source, int start, int end) {
    public int line() {
        return source.lineAt(start);
    }

    /** The column, from 1, counted in characters. */
    public int column() {
        return source.text().codePointCount(source.lineStart(line()), start) + 1;
    }

    public String text() {
        return source.text().substring(start, end);
    }

    /** The text of a piece of a program, with one space for each line break and the comment and spaces round it. */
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

    /** From this span's start to the end of {@code last}. */
    @Internal
    public Span to(Span last) {
        return new Span(source, start, last.end);
    }

    /** {@code line 5} in a message about a place in the same source, and {@code line 5 of go.rule} in any other. */
    @Internal
    public String lineSeenFrom(Source reader) {
        return source.equals(reader) ? tr("line {0}", line()) : tr("line {0} of {1}", line(), source.name());
    }

    /** {@code file:line:column} */
    @Override
    public String toString() {
        return source.name() + ":" + line() + ":" + column();
    }
}
