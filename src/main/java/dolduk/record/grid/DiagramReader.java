package dolduk.record.grid;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.RecordText;
import dolduk.record.grid.GridLine.Style;
import dolduk.record.grid.GridLine.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a diagram that may have numbered moves, or the symbols of Othello software. It replaces the numbers and those
 * symbols by {@code .}, {@code X} and {@code O}, and passes the text to {@link GridReader}. Each replacement keeps its
 * length, so that errors point to the right column.
 */
public final class DiagramReader {
    /** A line with fewer points than this is too ambiguous to be treated as a row. */
    private static final int NARROWEST = 3;

    /**
     * Othello software draws these symbols. Each is replaced by the symbol at the same index in {@link #USUAL_MARKS}.
     */
    private static final String OTHER_MARKS = "-*BW";

    private static final String USUAL_MARKS = ".XXO";

    /** A move number that is drawn on the board, at a line of the text and a column of the board, both counted from 1. */
    private record Shown(int number, int line, int column, Span place) {}

    private final Source source;
    private final BoardHints hints;
    private final List<Shown> shown = new ArrayList<>();
    private final char[] plain;

    public DiagramReader(Source source, BoardHints hints) {
        this.source = source;
        this.hints = hints;
        this.plain = source.text().toCharArray();
    }

    /** Whether the line is a numbered row whose empty squares are dashes. */
    public static boolean isDashedRow(String line) {
        return line.contains(" - ") && line.matches("\\d++[ |]++[-*.XOBW ]{5,}+\\|? *+\\d*+");
    }

    /**
     * Reads the diagram.
     *
     * @param named the side to move, if a caption calls it by a name that the program gives it, such as "Red";
     *     otherwise null
     */
    public GameRecord read(@Nullable Colour named) {
        List<GridLine> rows = rows();
        if (rows.isEmpty()) {
            return new GridReader(source, hints).withToMove(named).read();
        }
        simplify(rows);
        GridReader grid = new GridReader(new Source(source.name(), new String(plain)), hints);
        GameRecord board = grid.withToMove(named).read();
        if (shown.isEmpty()) {
            return board;
        }
        NumberedMoves moves = new NumberedMoves();
        int first = Integer.MAX_VALUE;
        for (Shown move : shown) {
            Point point = grid.pointAt(move.line, move.column);
            if (point == null) {
                throw new UserError(move.place, tr("this number stands outside the board"), "");
            }
            moves.put(move.number, point, move.place);
            first = Math.min(first, move.number);
        }
        Colour side = board.toMove() == null && first % 2 == 0 ? Colour.WHITE : board.toMove();
        return new GameRecord(board.start(), side, 0, List.of(), board.warnings()).then(moves.inOrder(first));
    }

    /**
     * Returns the lines that consist only of symbols for points and of numbers. The list is empty if those lines differ
     * in their number of words, or if none has a symbol.
     */
    private List<GridLine> rows() {
        List<GridLine> rows = new ArrayList<>();
        int marks = 0;
        for (int number = 1; number <= source.lineCount() && rows.size() <= Size.MAX; number++) {
            GridLine line = new GridLine(number, source.line(number));
            int lineMarks = 0;
            int lineNumbers = 0;
            for (Word word : line.words) {
                lineNumbers += RecordText.number(word.text()) >= 0 ? 1 : 0;
                lineMarks += isMark(word.text()) ? 1 : 0;
            }
            int length = line.words.size();
            if (length >= NARROWEST
                    && lineMarks + lineNumbers == length
                    && !line.isDecoration()
                    && line.columnsNamed() == 0) {
                if (!rows.isEmpty() && rows.get(0).words.size() != length) {
                    return List.of();
                }
                rows.add(line);
                marks += lineMarks;
            }
        }
        return rows.size() > 1 && marks > 0 ? rows : List.of();
    }

    private static boolean isMark(String word) {
        return word.length() == 1 && (Style.SYMBOLS.read(word.charAt(0)) != '?' || OTHER_MARKS.contains(word));
    }

    private void simplify(List<GridLine> rows) {
        int from = countsRows(rows, 0) ? 1 : 0;
        int length = rows.get(0).words.size();
        int to = countsRows(rows, length - 1) ? length - 1 : length;
        int marks = 0;
        for (GridLine row : rows) {
            for (Word word : row.words.subList(from, to)) {
                // No move is numbered 0, so this is a grid of 0, 1 and 2, whose digits must stay.
                if (word.text().equals("0")) {
                    return;
                }
                marks += isMark(word.text()) ? 1 : 0;
            }
        }
        for (int r = 0; r < rows.size() && marks > 0; r++) {
            GridLine row = rows.get(r);
            for (int i = from; i < to; i++) {
                String word = row.words.get(i).text();
                int start = source.lineStart(row.number) + row.words.get(i).start();
                if (RecordText.number(word) > 0) {
                    shown.add(new Shown(
                            RecordText.number(word),
                            row.number,
                            i - from + 1,
                            source.span(start, start + word.length())));
                    Arrays.fill(plain, start, start + word.length(), ' ');
                    plain[start] = '.';
                } else if (from > 0 && OTHER_MARKS.contains(word)) {
                    plain[start] = USUAL_MARKS.charAt(OTHER_MARKS.indexOf(word));
                }
            }
        }
    }

    /**
     * Tells whether every row has a number at this index among its words, so that those numbers may be the rows'
     * labels. {@link GridReader} checks the order of those numbers later.
     */
    private static boolean countsRows(List<GridLine> rows, int index) {
        return rows.stream()
                .allMatch(row -> RecordText.number(row.words.get(index).text()) >= 0);
    }
}
