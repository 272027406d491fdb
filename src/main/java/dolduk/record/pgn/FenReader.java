package dolduk.record.pgn;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.FenText;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.BoardHints;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.record.RecordText;
import dolduk.record.moves.MoveListReader;
import dolduk.record.notation.MoveSyntax;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one position from each line, in FEN or in EPD, which has operations such as {@code bm e4;} after four fields. */
public final class FenReader implements Iterator<GameRecord> {
    private static final String ROW = "[\\w+*~']++";

    /** A position may follow a word such as {@code FEN:}, and may be quoted, as a spreadsheet writes it. */
    private static final Pattern POSITION = Pattern.compile("(?:(?i:position\\s+)?(?i:fen)\\s*+[:=]?\\s*+)?[\"'“`]?"
            + "(?<rows>" + ROW + "(?:/" + ROW + "){1,52}+/?(?:\\[[^\\]\\s]*+\\]?)?)"
            + "(?<fields>(?:\\s++[^\\s;,\"”`]++){0,3}+(?:\\s++[\\d+]++(?![^\\s;,\"”'`])){0,3}+)");

    private static final Pattern SIDE = Pattern.compile("\\s+[wb](?:\\s.*)?");
    private static final Pattern HALF_MOVES = Pattern.compile("(?:^|;)\\s*hmvc\\s+(\\d+)");
    private static final Pattern NAME = Pattern.compile("(?:^|;)\\s*id\\s+\"([^\"]*)\"");
    private static final Pattern MOVES = Pattern.compile("\\s+moves\\b");

    /** Rows with no side after them could be the parts of a move, as in {@code D1/D7/G7}, unless there are this many. */
    private static final int ROWS_OF_A_BARE_POSITION = 8;

    private final Source source;
    private final BoardHints hints;
    private final MoveSyntax syntax;
    private int line;
    private @Nullable Problem title;

    public FenReader(Source source, BoardHints hints, MoveSyntax syntax) {
        this.source = source;
        this.hints = hints;
        this.syntax = syntax;
        this.line = lineAfter(0);
        if (!hasNext()) {
            throw new UserError(source.name(), tr("the file is empty"), "");
        }
        int first = line;
        while (first <= source.lineCount()
                && !POSITION.matcher(source.line(first).strip()).lookingAt()) {
            first = lineAfter(first);
        }
        if (first > line && first <= source.lineCount()) {
            title = Problem.warning(
                    RecordText.line(source, line), tr("this is taken for a title"), tr("start it with # to say so"));
            line = first;
        }
    }

    /** Whether the stripped line starts with a position. */
    public static boolean isPosition(String line) {
        if (line.indexOf('/') < 0) {
            return false;
        }
        Matcher match = POSITION.matcher(line);
        if (!match.lookingAt() || match.group("rows").matches("([A-Za-z]\\d+/?)+")) {
            return false;
        }
        int rows = match.group("rows").split("/", -1).length;
        return rows >= ROWS_OF_A_BARE_POSITION
                || (rows > 2 && SIDE.matcher(match.group("fields")).matches());
    }

    /** Returns the game that starts from a FEN, and has no moves. An error is reported at {@code place}. */
    static GameRecord start(String fen, Span place, BoardHints hints) {
        try {
            FenText read = FenText.parse(fen, hints.emptyBoard());
            if (read.position().equals(hints.emptyBoard()) && hints.equipment().starter() != null) {
                throw new UserError(tr("this position has no piece"), "");
            }
            return GameRecord.of(read.position(), read.toMove(), 0, List.of());
        } catch (UserError wrong) {
            throw new UserError(
                    place, wrong.problem().message(), wrong.problem().hint());
        }
    }

    @Override
    public boolean hasNext() {
        return line <= source.lineCount();
    }

    @Override
    public GameRecord next() {
        Span whole = RecordText.line(source, line);
        List<Problem> warnings = title == null ? List.of() : List.of(title);
        line = lineAfter(line);
        title = null;
        int indent = whole.text().length() - whole.text().stripLeading().length();
        Matcher match = POSITION.matcher(source.text()).region(whole.start() + indent, whole.end());
        if (!match.lookingAt()) {
            throw new UserError(whole, tr("this line holds no position"), tr("start it with # to make it a comment"));
        }
        String operations = source.text().substring(match.end(), whole.end());
        Matcher clock = HALF_MOVES.matcher(operations);
        Matcher name = NAME.matcher(operations);
        String fen = match.group("rows") + match.group("fields") + (clock.find() ? " " + clock.group(1) : "");
        GameRecord start = start(fen, source.span(match.start("rows"), match.end()), hints);
        GameInfo info = new GameInfo("", "", name.find() ? name.group(1) : "", "", "", Map.of());
        Matcher moves = MOVES.matcher(source.text()).region(match.end(), whole.end());
        List<RecordEntry> steps = !moves.lookingAt()
                ? List.of()
                : new MoveListReader(source, hints, syntax)
                        .typed(List.of(source.span(moves.end(), whole.end())))
                        .steps();
        return new GameRecord(start.start(), start.toMove(), 0, steps, warnings, () -> info);
    }

    /** Returns the number of the next line that is neither blank nor a comment, or a number past the end. */
    private int lineAfter(int number) {
        int next = number + 1;
        while (next <= source.lineCount() && source.line(next).matches("\\s*(#.*|//.*)?")) {
            next++;
        }
        return next;
    }
}
