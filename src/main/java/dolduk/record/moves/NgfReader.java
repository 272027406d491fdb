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
import dolduk.record.Handicap;
import dolduk.record.Limits;
import dolduk.record.RecordEntry;
import dolduk.record.RecordText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Reads NGF, the Go record format of the WBaduk server. A file has a header with a line for each field, then a line for
 * each move.
 */
public final class NgfReader {
    /**
     * A move line is PM, two letters for the move's number, the colour, and then the column and row as letters counted
     * from B.
     */
    private static final Pattern MOVE =
            Pattern.compile("PM[A-Z]{2}[BW][A-Z]{2}(?:[A-Z]{2})?", Pattern.CASE_INSENSITIVE);

    private static final Pattern KOMI = Pattern.compile("-?\\d{1,4}(?:\\.\\d{1,4})?");

    /** The line number of each header field, counted from 1. */
    private record Layout(int size, int handicap, int komi, int moves, int white, int black, int date, int result) {
        static final int ABSENT = 0;

        static final Layout USUAL = new Layout(2, 6, 8, 12, 3, 4, 9, 11);

        /** Older files start each header line with GI. Their players are taken to be in the usual order, White first. */
        static final Layout OLD = new Layout(7, 8, 10, 11, 2, 3, 6, ABSENT);
    }

    private final Source source;
    private final Layout layout;

    /** This is the number of blank lines above the header. */
    private final int above;

    /** This is the line of the first move, or a line past the end if there are no moves. A truncated header ends here. */
    private final int firstMove;

    public NgfReader(Source source) {
        this.source = source;
        int blank = 0;
        while (blank + 2 < source.lineCount()
                && source.line(blank + 1).isBlank()
                && RecordText.number(source.line(blank + 2).strip()) < 0) {
            blank++;
        }
        this.above = blank;
        boolean old = blank + 2 <= source.lineCount()
                && source.line(blank + 1).startsWith("GI")
                && source.line(blank + 2).startsWith("GI");
        this.layout = old ? Layout.OLD : Layout.USUAL;
        int line = blank + 2;
        while (line <= source.lineCount() && !isMove(source.line(line).strip())) {
            line++;
        }
        this.firstMove = line;
    }

    public static boolean isMove(String line) {
        return MOVE.matcher(line).matches();
    }

    /** Tells whether the text has an NGF header, which is the only way to recognise a game that has no moves. */
    public static boolean hasHeader(Source source) {
        NgfReader reader = new NgfReader(source);
        return reader.number(reader.layout.size) > 2 && reader.number(reader.layout.moves) >= 0;
    }

    public GameRecord read() {
        int side = number(layout.size);
        if (side < 1 || side > 25) {
            throw new UserError(span(layout.size), tr("expected an NGF's board size, from 1 to 25"), "");
        }
        List<Problem> warnings = new ArrayList<>();
        boolean isShort = firstMove <= above + layout.moves && firstMove <= source.lineCount();
        if (isShort) {
            warnings.add(Problem.warning(
                    RecordText.line(source, firstMove),
                    tr("the header is short, so its handicap and komi may be missing"),
                    ""));
        } else if (field(layout.komi).isEmpty()) {
            warnings.add(Problem.warning(span(layout.komi), tr("the komi is blank"), tr("give it with --komi")));
        }
        boolean noHandicap = field(layout.handicap).isEmpty() || (isShort && number(layout.handicap) < 0);
        int handicap = noHandicap ? 0 : number(layout.handicap);
        Position start = Handicap.position(side, handicap, span(layout.handicap));
        boolean hasKomi = KOMI.matcher(field(layout.komi)).matches();
        if (!hasKomi && !isShort && !field(layout.komi).isEmpty()) {
            throw new UserError(span(layout.komi), tr("expected an NGF's komi"), "");
        }
        double komi = hasKomi ? Double.parseDouble(field(layout.komi)) : 0;
        // The format leaves out the komi's half point in a game with no handicap.
        komi += handicap == 0 && komi == Math.rint(komi) ? 0.5 : 0;
        List<RecordEntry> steps = new ArrayList<>();
        for (int number = Math.min(firstMove, above + layout.moves + 1); number <= source.lineCount(); number++) {
            if (source.line(number).stripLeading().regionMatches(true, 0, "PM", 0, 2)) {
                steps.add(new RecordEntry.Play(move(RecordText.line(source, number), start.size(), steps.size())));
            }
        }
        if (number(layout.moves) < 0
                && !isShort
                && (steps.isEmpty() || !field(layout.moves).isEmpty())) {
            throw new UserError(span(layout.moves), tr("expected an NGF's number of moves"), "");
        } else if (number(layout.moves) >= 0 && number(layout.moves) != steps.size()) {
            warnings.add(Problem.warning(
                    span(layout.moves), tr("the header counts these moves, but the file has {0}", steps.size()), ""));
        }
        return new GameRecord(
                        start,
                        handicap >= 2 && steps.isEmpty() ? Colour.WHITE : null,
                        komi,
                        steps,
                        warnings,
                        this::info)
                .withKomi(hasKomi || komi != 0 ? Double.valueOf(komi) : null)
                .withFacts(GameFacts.NONE.withRules("korean").withHandicap(handicap));
    }

    private GameInfo info() {
        return new GameInfo(
                words(layout.black), words(layout.white), words(1), words(layout.date), words(layout.result), Map.of());
    }

    private String words(int field) {
        return field == Layout.ABSENT ? "" : field(field).replaceAll("\\s+", " ");
    }

    private static Move move(Span span, Size size, int before) {
        String line = span.text().strip().toUpperCase(Locale.ROOT);
        if (before == Limits.STEPS) {
            throw new UserError(span, Limits.tooManySteps(), "");
        }
        if (!isMove(line)) {
            throw new UserError(span, tr("this is not a move"), tr("a move reads like PMABBREER"));
        }
        Colour colour = line.charAt(4) == 'B' ? Colour.BLACK : Colour.WHITE;
        if (line.startsWith("AA", 5)) {
            return Move.PASS.by(colour);
        }
        Point point = new Point(line.charAt(6) - 'A', line.charAt(5) - 'A');
        if (!size.contains(point)) {
            throw new UserError(span, tr("this move is off the {0} board", size), "");
        }
        return Move.at(point).by(colour);
    }

    private Span span(int field) {
        return RecordText.line(source, Math.min(above + field, source.lineCount()));
    }

    private String field(int field) {
        String text = above + field >= firstMove ? "" : span(field).text().strip();
        return text.startsWith("GI") ? text.substring(2).strip() : text;
    }

    private int number(int field) {
        return RecordText.number(field(field));
    }
}
