package dolduk.record.grid;

import dolduk.board.Colour;
import dolduk.board.Diagram;
import dolduk.board.Equipment;
import dolduk.board.Equipment.Layer;
import dolduk.board.NumberText;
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
 * <p>A <em>mark</em> is a set of points, such as the ko point, that a rule program shows on the board with a character.
 * A cell may also show a count, such as the seeds in a pit.
 *
 * @param number the line's number in its file
 * @param labelled whether the line starts with a row number
 */
record DrawnRow(int number, boolean labelled, List<Cell> cells) {
    /**
     * A cell is what is drawn for one point.
     *
     * @param isPoint false if the text is not a stone, dot, piece, mark or number
     * @param marks the character that stands for each piece and mark in the cell
     */
    record Cell(Span span, boolean isPoint, @Nullable Colour stone, List<String> marks, int number) {}

    private static final String GAPS = " \t[]";
    private static final String GAPS_AND_STROKES = GAPS + Diagram.STROKES;

    /**
     * Splits the line that has this number into cells.
     *
     * @param mayHaveLabel whether digits at the start of the line are its row number
     */
    static DrawnRow of(Source source, int number, Drawing drawing, boolean mayHaveLabel) {
        String gaps = drawing.shape().kind() == Shape.Kind.LINES ? GAPS_AND_STROKES : GAPS;
        String line = source.line(number);
        int first = line.length() - line.stripLeading().length();
        int at = first;
        while (at < line.length() && RecordText.isDigit(line.charAt(at))) {
            at++;
        }
        boolean labelled = mayHaveLabel && at > first && (at == line.length() || GAPS.indexOf(line.charAt(at)) >= 0);
        List<Cell> cells = new ArrayList<>();
        for (at = labelled ? at : first; at < line.length() && cells.size() <= Size.MAX + 1; ) {
            if (gaps.indexOf(line.charAt(at)) >= 0) {
                at++;
            } else {
                Cell cell = cell(source, number, at, gaps, drawing);
                cells.add(cell);
                at = cell.span.end() - source.lineStart(number);
            }
        }
        return new DrawnRow(number, labelled, cells);
    }

    /**
     * Reads the cell at column {@code from}. A cell is a stone or a dot, then any pieces and marks, then a count, and
     * each of those three may be missing. If a piece has no stone before it, its side is given by the case of its
     * letter, as in FEN, or by its glyph, such as ♔ or ♚.
     */
    private static Cell cell(Source source, int number, int from, String gaps, Drawing drawing) {
        Equipment equipment = drawing.equipment();
        String line = source.line(number);
        char first = line.charAt(from);
        Layer lone = "XO.".indexOf(first) >= 0 ? null : layerAt(line, from, gaps, equipment, List.of());
        char base = lone != null ? '?' : GridLine.Style.SYMBOLS.read(first);
        Colour stone = base == 'X' ? Colour.BLACK : base == 'O' ? Colour.WHITE : null;
        int at = base == '?' ? from : from + 1;
        List<String> marks = new ArrayList<>();
        int kind = base == '?' && (lone == null || lone.isPiece()) ? equipment.kindOf(String.valueOf(first)) : -1;
        if (kind >= 0) {
            stone = Character.isUpperCase(first)
                    ? equipment.capitals()
                    : equipment.capitals().opposite();
            marks.add(equipment.layers().get(kind).sign());
            at++;
        } else if (lone != null && !lone.blackGlyph().equals(lone.whiteGlyph())) {
            stone = line.startsWith(lone.blackGlyph(), from) ? Colour.BLACK : Colour.WHITE;
        }
        for (Layer layer; (layer = layerAt(line, at, gaps, equipment, marks)) != null; ) {
            marks.add(layer.sign());
            at += Character.charCount(line.codePointAt(at));
        }
        int end = at;
        while (end < line.length() && gaps.indexOf(line.charAt(end)) < 0) {
            end++;
        }
        Integer value = drawing.hasDigits() ? NumberText.value(line.substring(at, end)) : null;
        Span span = source.span(source.lineStart(number) + from, source.lineStart(number) + end);
        return new Cell(span, end == at || value != null, stone, marks, value == null ? 0 : value);
    }

    /**
     * Returns the piece or mark whose character or glyph is at that column, or null if there is none or it is already
     * in {@code seen}.
     */
    private static @Nullable Layer layerAt(String line, int at, String gaps, Equipment equipment, List<String> seen) {
        for (Layer layer : equipment.drawn()) {
            for (String written : List.of(layer.sign(), layer.blackGlyph(), layer.whiteGlyph())) {
                // On a board that is drawn with lines between its points, a dash is part of a line and not a mark.
                if (line.startsWith(written, at)
                        && !seen.contains(layer.sign())
                        && !(written.equals("-") && gaps.contains("-"))) {
                    return layer;
                }
            }
        }
        return null;
    }

    /**
     * Tells whether the line is a row of the board, which it is if most of its cells are valid points. A line with no
     * row number must also have a stone or a dot, since a line of marks such as {@code #} may be a comment.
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
