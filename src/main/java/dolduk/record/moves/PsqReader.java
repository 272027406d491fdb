package dolduk.record.moves;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.GomokuRules;
import dolduk.record.Limits;
import dolduk.record.RecordSettings;
import dolduk.record.RecordText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads PSQ, the record format of the Gomocup tournament for gomoku engines. A file has a header, then
 * {@code column,row,time} for each move, then the players, the result and the league.
 */
public final class PsqReader {
    private static final Pattern HEADER = Pattern.compile("(?i)Piskvorky\\s+(\\d{1,6})x(\\d{1,6})\\b");
    private static final Pattern MOVE = Pattern.compile("(\\d{1,4}) *, *(\\d{1,4})(?: *, *-?\\d+)?");

    /**
     * This pattern matches the last line of a tournament game. It has 0 for a draw or else the winning engine's number,
     * and then the name of the league.
     */
    private static final Pattern VERDICT = Pattern.compile("([012]) *, *(.*\\p{L}.*)");

    private PsqReader() {}

    public static GameRecord read(Source source) {
        int header = 1;
        while (header < source.lineCount()
                && !HEADER.matcher(source.line(header).strip()).lookingAt()) {
            header++;
        }
        Size size = size(source, header);
        List<Move> moves = new ArrayList<>();
        List<String> trailer = new ArrayList<>();
        Span end = null;
        for (int number = header + 1; number <= source.lineCount(); number++) {
            Span span = RecordText.line(source, number);
            String line = span.text().strip();
            Matcher move = MOVE.matcher(line);
            if (!move.matches()) {
                end = end == null && !line.isEmpty() ? span : end;
                trailer.add(line);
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
        trailer.removeIf(String::isEmpty);
        GameInfo info = info(trailer, moves.size());
        String rule = GomokuRules.named(info.event());
        // Gomocup stops a renju game at Black's forbidden move, which it does not record, or after 200 moves. Either
        // way White has moved last.
        boolean mayBeStopped = "renju".equals(rule) && moves.size() % 2 == 0;
        Map<String, String> implied = mayBeStopped ? Map.of("STOPPED_AT", String.valueOf(moves.size())) : Map.of();
        return new GameRecord(Position.empty(size), null, 0, List.of(), List.of(), () -> info)
                .then(moves)
                .withSettings(new RecordSettings(null, Map.of(), implied))
                .withRules(rule);
    }

    /** Reads the lines after the moves: Black's name, White's name, -1 and the verdict. Any of them may be missing. */
    private static GameInfo info(List<String> trailer, int moves) {
        boolean hasNames = trailer.indexOf("-1") == 2;
        Matcher verdict = VERDICT.matcher(trailer.isEmpty() ? "" : trailer.get(trailer.size() - 1));
        boolean hasVerdict = verdict.matches();
        // The winning engine's number does not say which colour it played. A move that loses, such as a forbidden one,
        // is not recorded, so the side that moved last has won.
        String win = moves % 2 == 1 ? "B+" : "W+";
        return new GameInfo(
                hasNames ? trailer.get(0) : "",
                hasNames ? trailer.get(1) : "",
                hasVerdict ? verdict.group(2) : "",
                "",
                !hasVerdict ? "" : verdict.group(1).equals("0") ? "0" : win,
                Map.of());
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
