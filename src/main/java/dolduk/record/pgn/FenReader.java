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

/**
 * Reads one position from each line, in Forsyth–Edwards Notation (FEN) or in Extended Position Description (EPD). EPD
 * has the first four fields of a FEN, followed by operations such as {@code bm e4;}.
 */
public final class FenReader implements Iterator<GameRecord> {
    private static final String ROW = "[\\p{Alnum}+*~']++";

    /**
     * A position may follow its number in a list and a word such as {@code FEN:}. It may be quoted, as a spreadsheet
     * writes it.
     */
    private static final Pattern POSITION = Pattern.compile("(?:\\d++[.):,;\\t]\\s*+)?"
            + "(?:(?i:position\\s+)?(?i:fen)\\s*+[:=]?\\s*+)?[\"'“`]?"
            + "(?<rows>" + ROW + "(?:/" + ROW + "){1,52}+/?(?:\\[[^\\]\\s]*+\\]?)?)"
            + "(?<fields>(?:\\s++[^\\s;,\"”`]++){0,3}+(?:\\s++[\\d+]++(?![^\\s;,\"”'`])){0,3}+)");

    /**
     * This pattern finds a separator other than a space between a FEN's fields. A web link uses {@code _}, and a
     * spreadsheet that gives each field a cell uses a comma or a semicolon.
     */
    private static final Pattern OTHER_SEPARATOR = Pattern.compile("/" + ROW + "\\]?([_,;]) ?[wb](?:\\1|\\s*$)");

    /**
     * This pattern matches the text that may follow a position without being an error: EPD's operations, a comment, or
     * further cells of a spreadsheet.
     */
    private static final Pattern HARMLESS_REST =
            Pattern.compile("[\\s\"'”`]*+(?:[,#].*|//.*|.*;.*|(?:[abp]m|id|c\\d) .*)?|\t.*");

    /** A line with this many rows in it is meant as a position, and so is never skipped as a title. */
    private static final Pattern SEVERAL_ROWS = Pattern.compile("(?:/" + ROW + "){4}");

    private static final int FIELDS_AFTER_ROWS = 5;
    private static final Pattern SIDE = Pattern.compile("\\s+[wb](?:\\s.*)?");
    private static final Pattern HALF_MOVES = Pattern.compile("(?:^|;)\\s*hmvc\\s+(\\d+)");
    private static final Pattern NAME = Pattern.compile("(?:^|;)\\s*id\\s+\"([^\"]*)\"");
    private static final Pattern MOVES = Pattern.compile("\\s+moves\\b");

    /**
     * A FEN with no side to move must have at least this many rows. Fewer could be the parts of a move, as in
     * {@code D1/D7/G7}.
     */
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
                && !POSITION.matcher(source.line(first).strip()).lookingAt()
                && !SEVERAL_ROWS.matcher(source.line(first)).find()) {
            first = lineAfter(first);
        }
        if (first > line && first <= source.lineCount()) {
            title = Problem.warning(
                    RecordText.line(source, line), tr("this is taken for a title"), tr("start it with # to say so"));
            line = first;
        }
    }

    /** Tests whether the stripped line starts with rows that are separated by slashes, however few they are. */
    public static boolean hasRows(String line) {
        return POSITION.matcher(plain(line)).lookingAt();
    }

    /** Tests whether the stripped line starts with a position, and could not be mistaken for another format. */
    public static boolean isPosition(String line) {
        if (line.indexOf('/') < 0) {
            return false;
        }
        Matcher match = POSITION.matcher(plain(line));
        if (!match.lookingAt() || match.group("rows").matches("([A-Za-z]\\d+/?)+")) {
            return false;
        }
        int rows = match.group("rows").split("/", -1).length;
        return rows >= ROWS_OF_A_BARE_POSITION
                || (rows > 2 && SIDE.matcher(match.group("fields")).matches());
    }

    /** Returns a line of the same length, with hyphens for any dashes, and spaces between the fields of its FEN. */
    private static String plain(String line) {
        char[] text = line.replaceAll("[‐-―−]", "-").toCharArray();
        Matcher other = OTHER_SEPARATOR.matcher(line);
        if (other.find()) {
            int at = other.start(1);
            for (int field = 0; field < FIELDS_AFTER_ROWS && at >= 0; field++) {
                text[at] = ' ';
                at = line.indexOf(other.group(1), at + 1);
            }
        }
        return new String(text);
    }

    /** Returns the game that starts from a FEN, and has no moves. An error is reported at {@code place}. */
    static GameRecord start(String fen, Span place, BoardHints hints) {
        try {
            FenText read = FenText.parse(plain(fen), hints.emptyBoard());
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
        String text = plain(whole.text());
        Matcher match = POSITION.matcher(text)
                .region(text.length() - text.stripLeading().length(), text.length());
        if (!match.lookingAt()) {
            throw new UserError(
                    whole,
                    tr("this line does not start with a position"),
                    tr("put the position first, or start the line with # to make it a comment"));
        }
        Span rest = source.span(whole.start() + match.end(), whole.end());
        Matcher clock = HALF_MOVES.matcher(rest.text());
        Matcher name = NAME.matcher(rest.text());
        String fen = match.group("rows") + match.group("fields") + (clock.find() ? " " + clock.group(1) : "");
        GameRecord start = start(fen, source.span(whole.start() + match.start("rows"), rest.start()), hints);
        GameInfo info = new GameInfo("", "", name.find() ? name.group(1) : "", "", "", Map.of());
        Matcher moves = MOVES.matcher(rest.text());
        List<RecordEntry> steps = List.of();
        if (moves.lookingAt()) {
            Span written = source.span(rest.start() + moves.end(), rest.end());
            steps = new MoveListReader(source, hints, syntax)
                    .typed(List.of(written))
                    .steps();
        } else if (!HARMLESS_REST.matcher(rest.text()).matches()) {
            throw new UserError(
                    rest,
                    tr("this text follows the position"),
                    tr("write the word moves before any moves, or # before a comment"));
        }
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
