package dolduk.record.moves;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.GameRecord;
import dolduk.record.Limits;
import dolduk.record.RecordText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Gomocup's PSQ: a header, then {@code column,row,time} for each move, then the players and the result. */
public final class PsqReader {
    private static final Pattern HEADER = Pattern.compile("(?i)Piskvorky\\s+(\\d{1,6})x(\\d{1,6})\\b");
    private static final Pattern MOVE = Pattern.compile("(\\d{1,4}) *, *(\\d{1,4})(?: *, *-?\\d+)?");

    private PsqReader() {}

    public static GameRecord read(Source source) {
        int header = 1;
        while (header < source.lineCount()
                && !HEADER.matcher(source.line(header).strip()).lookingAt()) {
            header++;
        }
        Size size = size(source, header);
        List<Move> moves = new ArrayList<>();
        Span end = null;
        for (int number = header + 1; number <= source.lineCount(); number++) {
            Span span = RecordText.line(source, number);
            String line = span.text().strip();
            Matcher move = MOVE.matcher(line);
            if (!move.matches()) {
                end = end == null && !line.isEmpty() ? span : end;
            } else if (end != null) {
                throw new UserError(
                        end, tr("this is not a move, but moves follow it"), tr("a move is column,row,time"));
            } else if (moves.size() == Limits.STEPS) {
                throw new UserError(span, Limits.tooManySteps(), "");
            } else {
                moves.add(Move.at(new Point(Integer.parseInt(move.group(2)), Integer.parseInt(move.group(1)))));
            }
        }
        if (end != null
                && RecordText.isDigit(end.text().strip().charAt(0))
                && end.text().strip().endsWith(",")) {
            throw new UserError(end, tr("this move is not complete"), tr("the file may have been cut short"));
        }
        return GameRecord.of(Position.empty(size), null, 0, moves);
    }

    private static Size size(Source source, int header) {
        Matcher match = HEADER.matcher(source.line(header).strip());
        if (!match.lookingAt()) {
            throw new UserError(RecordText.line(source, 1), tr("expected a PSQ's header, as in Piskvorky 15x15"), "");
        }
        int rows = Integer.parseInt(match.group(2));
        int columns = Integer.parseInt(match.group(1));
        if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > Size.MAX) {
            throw new UserError(
                    RecordText.line(source, header),
                    tr("a board has 1 to {0} rows and columns, not {1}x{2}", Size.MAX, rows, columns),
                    "");
        }
        return new Size(rows, columns);
    }
}
