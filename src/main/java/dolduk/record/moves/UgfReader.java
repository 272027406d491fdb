package dolduk.record.moves;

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
import dolduk.record.GameFacts;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.GoRules;
import dolduk.record.Limits;
import dolduk.record.RecordEntry;
import dolduk.record.RecordText;
import dolduk.record.ResultText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads UGF and UGI, the Go record formats of the Pandanet server. A file has {@code key=value} lines under
 * {@code [Header]}, and one move on each line under {@code [Data]}.
 */
public final class UgfReader {
    /**
     * A move line has the column and row as letters from A, the colour with a player's number, and the move's number.
     * The move's number is 0 for a handicap stone.
     */
    private static final Pattern MOVE = Pattern.compile("(?i)([A-Z])([A-Z]) *, *([BW])\\d* *, *(\\d{1,6})(?: *,.*)?");

    /** UGF writes a pass in the 25th column, Y, so a board can have at most 24 columns. */
    private static final int LARGEST_SIDE = 24;

    private final Source source;
    private final Map<String, Span> header = new HashMap<>();
    private final List<Span> data = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();

    public UgfReader(Source source) {
        this.source = source;
    }

    public GameRecord read() {
        collectLines();
        int side = header.containsKey("size") ? RecordText.number(field("size", 0)) : 19;
        if (side < 1 || side > LARGEST_SIDE) {
            throw fault("size", tr("expected a UGF's board size, from 1 to {0}", LARGEST_SIDE));
        } else if (!field("crypt", 0).matches("0?")) {
            throw fault("crypt", tr("this game is encrypted"));
        } else if (!field("hdcp", 0).matches("\\d{0,3}") || !field("hdcp", 1).matches("(-?\\d{1,4}(\\.\\d{1,4})?)?")) {
            throw fault("hdcp", tr("expected a UGF's handicap and komi, as in 0,6.50"));
        }
        Position start = Position.empty(Size.square(side));
        List<RecordEntry> steps = new ArrayList<>();
        int latest = 0;
        for (Span line : data) {
            Matcher match = MOVE.matcher(line.text().strip());
            if (!match.matches()) {
                throw new UserError(line, tr("this is not a move"), tr("a move reads like QD,B1,1,0"));
            } else if (steps.size() == Limits.STEPS) {
                throw new UserError(line, Limits.tooManySteps(), "");
            }
            Move move = move(match, line, start.size());
            int number = Integer.parseInt(match.group(4));
            if (number == 0 && steps.isEmpty()) {
                start = start.with(move.colour(), move.points());
                continue;
            } else if (number != latest + 1 && warnings.isEmpty()) {
                warnings.add(Problem.warning(
                        line, tr("this move's number does not follow {0}, so a move may be missing", latest), ""));
            }
            latest = number;
            steps.add(new RecordEntry.Play(move));
        }
        boolean handicap = RecordText.number(field("hdcp", 0)) >= 2;
        Span handicapLine = header.get("hdcp");
        if (handicap && handicapLine != null && start.stones(Colour.BLACK).isEmpty()) {
            warnings.add(Problem.warning(
                    handicapLine,
                    tr("the game has a handicap, but no stones are set up for it"),
                    tr("list them as move 0")));
        }
        double komi = field("hdcp", 1).isEmpty() ? 0 : Double.parseDouble(field("hdcp", 1));
        GameRecord game = new GameRecord(
                        start, handicap && steps.isEmpty() ? Colour.WHITE : null, komi, steps, warnings, this::info)
                .withKomi(field("hdcp", 1).isEmpty() ? null : Double.valueOf(komi))
                .withFacts(GameFacts.NONE.withHandicap(RecordText.number(field("hdcp", 0))));
        return GoRules.parse(field("rule", 0)).appliedTo(game, ResultText.isScore(game.result()));
    }

    private void collectLines() {
        String section = "";
        boolean hasData = false;
        for (int number = 1; number <= source.lineCount(); number++) {
            Span span = RecordText.line(source, number);
            String line = span.text().strip().toLowerCase(Locale.ROOT);
            if (line.equals("[header]") && hasData) {
                throw new UserError(span, tr("a second game starts here"), tr("a UGF file holds one game"));
            } else if (line.startsWith("[") && line.endsWith("]")) {
                section = line;
                hasData |= line.equals("[data]");
            } else if (section.equals("[header]") && line.contains("=")) {
                header.put(line.substring(0, line.indexOf('=')).strip(), span);
            } else if (section.equals("[data]") && !line.isEmpty()) {
                data.add(span);
            }
        }
        if (!hasData) {
            throw new UserError(source.name(), tr("the file has no [Data] line, which opens a UGF's moves"), "");
        }
    }

    /** Converts a matched move line. UGF counts rows from the bottom. */
    private static Move move(Matcher match, Span line, Size size) {
        Colour colour = match.group(3).equalsIgnoreCase("B") ? Colour.BLACK : Colour.WHITE;
        int column = Character.toUpperCase(match.group(1).charAt(0)) - 'A' + 1;
        Point point =
                new Point(size.rows() - (Character.toUpperCase(match.group(2).charAt(0)) - 'A'), column);
        if (column > LARGEST_SIDE) {
            return Move.PASS.by(colour);
        } else if (!size.contains(point)) {
            throw new UserError(line, tr("this move is off the {0} board", size), "");
        }
        return Move.at(point).by(colour);
    }

    /** Returns one of the comma-separated values of a header line, or an empty text if it is missing. */
    private String field(String key, int index) {
        Span line = header.get(key);
        String[] values = line == null
                ? new String[0]
                : line.text().substring(line.text().indexOf('=') + 1).split(",", -1);
        return index < values.length ? values[index].strip() : "";
    }

    private UserError fault(String key, String message) {
        return new UserError(Objects.requireNonNull(header.get(key)), message, "");
    }

    private GameInfo info() {
        String winner = field("winner", 0);
        return new GameInfo(
                (field("playerb", 0) + " " + field("playerb", 1)).strip(),
                (field("playerw", 0) + " " + field("playerw", 1)).strip(),
                field("title", 1),
                field("date", 0),
                winner.matches("[BW]") ? winner + "+" + field("winner", 1) : "",
                Map.of());
    }
}
