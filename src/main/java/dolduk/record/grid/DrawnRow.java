package dolduk.record.grid;

import dolduk.board.Colour;
import dolduk.board.Diagram;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.record.RecordText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of a {@link dolduk.board.Diagram}, split into cells.
 *
 * @param number the line's number in its file
 * @param labelled whether the line starts with a row number
 */
record DrawnRow(int number, boolean labelled, List<Cell> cells) {
    /**
     * What stands on a point.
     *
     * @param isPoint false if the text is no stone, dot or mark
     */
    record Cell(Span span, boolean isPoint, @Nullable Colour stone, List<String> marks) {}

    private static final String GAPS = " \t[]";
    private static final String GAPS_AND_STROKES = GAPS + Diagram.STROKES;

    static DrawnRow of(Source source, int number, Drawing drawing) {
        String gaps = drawing.shape().kind() == Shape.Kind.LINES ? GAPS_AND_STROKES : GAPS;
        String line = source.line(number);
        int first = line.length() - line.stripLeading().length();
        int at = first;
        while (at < line.length() && RecordText.isDigit(line.charAt(at))) {
            at++;
        }
        boolean labelled = at > first && (at == line.length() || GAPS.indexOf(line.charAt(at)) >= 0);
        List<Cell> cells = new ArrayList<>();
        for (at = labelled ? at : first; at < line.length() && cells.size() <= Size.MAX + 1; ) {
            if (gaps.indexOf(line.charAt(at)) >= 0) {
                at++;
            } else {
                Cell cell = cell(source, number, at, gaps, drawing.marks());
                cells.add(cell);
                at = cell.span.end() - source.lineStart(number);
            }
        }
        return new DrawnRow(number, labelled, cells);
    }

    /** Reads the cell at column {@code from}. A cell is a stone or a dot followed by any marks, or marks alone. */
    private static Cell cell(Source source, int number, int from, String gaps, List<String> signs) {
        String line = source.line(number);
        char first = line.charAt(from);
        boolean isMark = first != 'X' && first != 'O' && signs.contains(String.valueOf(first));
        char base = isMark && first != '.' ? '?' : GridLine.Style.SYMBOLS.read(first);
        int at = base == '?' ? from : from + 1;
        List<String> marks = new ArrayList<>();
        for (String sign : signs) {
            // A blank mark looks like a gap, and a dash looks like a line of the board, so neither can be read back.
            boolean unreadable = sign.isBlank() || (sign.equals("-") && gaps.contains(sign));
            if (!unreadable && line.startsWith(sign, at)) {
                marks.add(sign);
                at += sign.length();
            }
        }
        int end = at;
        while (end < line.length() && gaps.indexOf(line.charAt(end)) < 0) {
            end++;
        }
        Span span = source.span(source.lineStart(number) + from, source.lineStart(number) + end);
        return new Cell(span, end == at, base == 'X' ? Colour.BLACK : base == 'O' ? Colour.WHITE : null, marks);
    }

    /**
     * Whether most cells are points. A line with no row number must also have a stone or a dot, since a line of marks
     * such as {@code #} may be a comment.
     */
    boolean isRow() {
        int points = 0;
        boolean plain = labelled;
        for (Cell cell : cells) {
            points += cell.isPoint ? 1 : 0;
            plain |= cell.isPoint && (cell.stone != null || cell.marks.isEmpty());
        }
        return plain && points * 2 > cells.size();
    }
}
