package dolduk.record.othello;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.NamedRows;
import dolduk.record.RecordEntry;
import dolduk.record.RecordText;
import dolduk.record.moves.TagPairs;
import dolduk.record.notation.MoveSyntax;
import dolduk.record.sgf.SgfKind;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** Reads PGN as Othello software writes it: a move is a square, and a forced pass may be left out. */
public final class OthelloPgnReader implements Iterator<GameRecord> {
    private static final Pattern RESULT = Pattern.compile("\\*|\\d{1,3}[-–:]\\d{1,3}|1/2-1/2|½-½");

    private final TagPairs games;
    private final BoardHints hints;

    public OthelloPgnReader(Source source, BoardHints hints) {
        this.games = new TagPairs(source, RESULT);
        this.hints = hints;
    }

    /**
     * Tells whether the rule program may be Othello. It may if it declares Othello's SGF number, or if it declares no
     * number, has an 8 by 8 board, and takes only single points as moves.
     */
    public static boolean suits(BoardHints board, MoveSyntax moves) {
        return moves.sgfGame() == SgfKind.OTHELLO.number
                || (moves.isPointsOnly() && moves.sgfGame() == 0 && board.size().equals(Squares.USUAL));
    }

    @Override
    public boolean hasNext() {
        return games.hasNext();
    }

    @Override
    public GameRecord next() {
        TagPairs.Tagged game = games.next();
        Span fen = game.tags().get("fen");
        Size size = hints.sizeFixed() ? hints.size() : Squares.USUAL;
        GameRecord start = fen == null ? GameRecord.of(Position.empty(size), null, 0, List.of()) : start(fen, size);
        List<RecordEntry> steps = new ArrayList<>();
        for (Span word : game.moves()) {
            Move move = Squares.move(word.text(), size, hints.declared());
            if (move == null) {
                throw new UserError(
                        word,
                        tr("{0} is not a square", Problem.quote(word.text())),
                        tr("PGN is read for Othello, whose moves are like F5"));
            }
            steps.add(new RecordEntry.Play(move, RecordEntry.Convention.OMITS_PASS));
        }
        return Squares.withResult(
                new GameRecord(start.start(), start.toMove(), 0, steps, game.warnings(), game::info),
                game.info().result());
    }

    /**
     * Parses a FEN tag, which holds either a string of squares or the FEN of the Edax engine. Edax's FEN starts with
     * the last row, and has {@code p} for black, {@code P} for white, and a digit for a run of empty squares.
     */
    private GameRecord start(Span fen, Size size) {
        if (!fen.text().contains("/")) {
            return Squares.board(fen, size, hints.declared());
        }
        String[] fields = fen.text().strip().split("\\s+", -1);
        String[] rows = fields[0].split("/", -1);
        Colour toMove = fields.length > 1 && fields[1].length() == 1 ? Squares.colour(fields[1].charAt(0)) : null;
        boolean sound = rows.length == size.rows() && toMove != null;
        Position board = Position.empty(size);
        for (int i = 0; sound && i < rows.length; i++) {
            int column = 0;
            for (int k = 0; sound && k < rows[i].length(); k++) {
                char c = rows[i].charAt(k);
                column += RecordText.isDigit(c) ? c - '0' : 1;
                sound = column <= size.columns() && (RecordText.isDigit(c) || c == 'p' || c == 'P');
                if (sound && !RecordText.isDigit(c)) {
                    Point point = NamedRows.point(size.rows() - i, column, size, hints.declared());
                    board = board.with(c == 'p' ? Colour.BLACK : Colour.WHITE, List.of(point));
                }
            }
            sound &= column == size.columns();
        }
        if (!sound) {
            throw new UserError(
                    fen, tr("this is not an Othello position"), tr("one reads like 8/8/8/3pP3/3Pp3/8/8/8 b"));
        }
        return GameRecord.of(board, toMove, 0, List.of());
    }
}
