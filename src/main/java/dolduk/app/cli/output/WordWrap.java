package dolduk.app.cli.output;

import dolduk.diagnostic.TerminalText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Breaks long lines between words, since a terminal would break them anywhere. The text may have ANSI colours. */
final class WordWrap {
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*m");
    private static final Pattern WORD = Pattern.compile("( *)([^ ]+)");

    /** Matches the margin of a numbered source line, or of the line of carets under one. */
    private static final Pattern GUTTER = Pattern.compile("[ →]*\\d* \\| ");

    private static final Pattern CARETS = Pattern.compile(" +\\| +\\^+");

    /** One row of a broken line. Its text stands {@code shift} cells further left than it did in the whole line. */
    private record Row(String text, int shift) {}

    private WordWrap() {}

    /** Wraps each line of the text. Carets under a source line move to the row that they point at. */
    static String of(String text, int columns) {
        if (text.length() <= columns / 2) {
            return text;
        }
        List<String> wrapped = new ArrayList<>();
        List<Row> above = List.of();
        for (String line : text.split("\n", -1)) {
            if (above.size() > 1 && CARETS.matcher(plain(line)).matches()) {
                underline(line, above, wrapped);
                above = List.of();
            } else {
                above = rows(line, columns);
                above.forEach(row -> wrapped.add(row.text()));
            }
        }
        return String.join("\n", wrapped);
    }

    private static List<Row> rows(String line, int columns) {
        if (width(line) <= columns) {
            return List.of(new Row(line, 0));
        }
        String plain = plain(line);
        Matcher gutter = GUTTER.matcher(plain);
        int indent = Math.min(plain.length() - plain.stripLeading().length(), columns / 4);
        String margin = gutter.lookingAt() ? " ".repeat(gutter.end() - 2) + "|     " : " ".repeat(indent + 2);
        List<Row> rows = new ArrayList<>();
        String row = "";
        int shift = 0;
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            if (width(row) > margin.length() && width(row + word.group()) > columns) {
                rows.add(new Row(row, shift));
                shift += width(row) + word.group(1).length() - margin.length();
                row = margin + word.group(2);
            } else {
                row += word.group();
            }
        }
        rows.add(new Row(row, shift));
        return rows;
    }

    /** Inserts the carets under the row in which they begin. The rows are the last lines of {@code wrapped}. */
    private static void underline(String carets, List<Row> rows, List<String> wrapped) {
        int column = plain(carets).indexOf('^');
        int at = 0;
        while (at + 1 < rows.size()
                && column >= rows.get(at).shift() + width(rows.get(at).text())) {
            at++;
        }
        Row row = rows.get(at);
        int start = column - row.shift();
        int margin = plain(carets).indexOf('|') + 2;
        int length = Math.max(1, Math.min(width(carets) - column, width(row.text()) - start));
        String indented =
                carets.replaceFirst("(\\| (?:" + COLOUR + ")?) *", "$1" + " ".repeat(Math.max(0, start - margin)));
        wrapped.add(wrapped.size() - rows.size() + at + 1, indented.replaceFirst("\\^+", "^".repeat(length)));
    }

    private static String plain(String text) {
        return COLOUR.matcher(text).replaceAll("");
    }

    private static int width(String text) {
        return TerminalText.width(plain(text));
    }
}
