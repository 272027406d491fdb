package dolduk.record.othello;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Coords;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.RecordText;
import java.util.Iterator;

/**
 * Reads one Othello position from each line: 64 squares, the side to move, and an optional comment after a semicolon.
 * The Edax engine calls this format OBF.
 */
public final class BoardStringReader implements Iterator<GameRecord> {
    private final Source source;
    private final Coords declared;
    private int line;

    public BoardStringReader(Source source, BoardHints hints) {
        this.source = source;
        this.declared = hints.declared();
        advance();
        if (!hasNext()) {
            throw new UserError(
                    source.name(),
                    tr("the file holds no board"),
                    tr("a board is 64 of X, O and -, then the side to move"));
        }
        // A title may stand above the first board.
        if (source.line(line).chars().filter(c -> "-XO*.".indexOf(c) >= 0).count() * 4 < Squares.USUAL.points()) {
            int title = line;
            advance();
            line = hasNext() ? line : title;
        }
    }

    /**
     * Whether the line is a position in this format. A line of 64 squares with no dashes and no side to move does not
     * count, because the diagram reader handles it.
     */
    public static boolean isBoard(String line) {
        int squares = 0;
        int blanks = 0;
        boolean dashes = false;
        boolean discs = false;
        int end = 0;
        for (; end < line.length() && line.charAt(end) != ';'; end++) {
            char c = line.charAt(end);
            if (c > ' ' && !Squares.isSquare(c)) {
                return false;
            }
            squares += c > ' ' ? 1 : 0;
            blanks += c > ' ' ? 0 : 1;
            dashes |= c == '-';
            discs |= Squares.colour(c) != null;
        }
        int points = Squares.USUAL.points();
        return discs && blanks < points / 4 && (squares == points + 1 || (dashes && Math.abs(squares - points) < 4));
    }

    private void advance() {
        do {
            line++;
        } while (hasNext() && isRemark(source.line(line).strip()));
    }

    private static boolean isRemark(String text) {
        return text.isEmpty() || "%#;".indexOf(text.charAt(0)) >= 0;
    }

    @Override
    public boolean hasNext() {
        return line <= source.lineCount();
    }

    @Override
    public GameRecord next() {
        Span whole = RecordText.line(source, line);
        advance();
        int remark = whole.text().indexOf(';');
        return Squares.board(
                remark < 0 ? whole : source.span(whole.start(), whole.start() + remark), Squares.USUAL, declared);
    }
}
