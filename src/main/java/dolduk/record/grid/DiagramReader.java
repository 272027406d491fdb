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

/**
 * Reads a grid or a diagram that may show more than {@link GridReader} knows: numbered moves, or the marks of Othello's programs.
 * Those are taken out first, each replaced by as many characters, so that every place in a message stays right.
 */
public final class DiagramReader {
    /** A row has at least this many points, or it could be anything. */
    private static final int NARROWEST = 3;

    /** What Othello's programs draw between the row numbers, and the usual mark for each. */
    private static final String OTHER_MARKS = "-*BW";

    private static final String USUAL_MARKS = ".XXO";

    /** A move's number in the diagram; the column is from 1. */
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

    public GameRecord read() {
        List<GridLine> rows = rows();
        if (rows.isEmpty()) {
            return new GridReader(source, hints).read();
        }
        simplify(rows);
        GridReader grid = new GridReader(new Source(source.name(), new String(plain)), hints);
        GameRecord board = grid.read();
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

    /** The lines of single marks and numbers, if they are all of one length and some have marks; else none. */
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
                // Only a grid of digits has zeros.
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

    /** Whether every row has a number there. If they are out of order, {@link GridReader} says so. */
    private static boolean countsRows(List<GridLine> rows, int index) {
        for (GridLine row : rows) {
            if (RecordText.number(row.words.get(index).text()) < 0) {
                return false;
            }
        }
        return true;
    }
}
