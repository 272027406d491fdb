package dolduk.record.moves;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.BoardHints;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.Limits;
import dolduk.record.RecordEntry;
import dolduk.record.RecordText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads one game from each line, written as points with no spaces, such as {@code f5d6c3}. The line may also have a
 * score, a number or a name.
 */
public final class TranscriptReader implements Iterator<GameRecord> {
    private static final String SEPARATORS = " \t,;:|\"'";
    private static final List<String> PASSES = List.of("pass", "pa", "ps", "--");

    /** {@link #fits} examines at most this many lines. */
    private static final int SAMPLE = 200;

    /**
     * A line may have at most this many characters. A longer line is an error, and only this much of it is split into
     * words.
     */
    private static final int LONGEST_LINE = 5 * Limits.STEPS;

    private final Source source;
    private final BoardHints hints;
    private final Position empty;
    private int line;
    private @Nullable Problem title;

    public TranscriptReader(Source source, BoardHints hints) {
        this.source = source;
        this.hints = hints;
        this.empty = Position.empty(hints.size());
        this.line = lineAfter(source, 0);
        if (!hasNext()) {
            throw new UserError(
                    source.name(), tr("the file holds no transcript"), tr("a transcript reads like f5d6c3"));
        }
        int first = line;
        while (first <= source.lineCount() && fields(source, first).stream().noneMatch(TranscriptReader::holdsPoint)) {
            first = lineAfter(source, first);
        }
        if (first > line && first <= source.lineCount()) {
            title = Problem.warning(
                    RecordText.line(source, line), tr("this is taken for a title"), tr("start it with # to say so"));
            line = first;
        }
    }

    /**
     * Whether each line is a separate game, and not part of one game that is wrapped over several lines. The lines are
     * separate games if they all start with the same move, or if they fit an Othello board and repeat a point, which
     * one Othello game cannot do. A single line counts only if a score follows it.
     */
    public static boolean fits(Source source) {
        Set<String> openings = new HashSet<>();
        Set<String> seen = new HashSet<>();
        boolean shared = false;
        boolean small = true;
        boolean scored = false;
        int games = 0;
        int others = 0;
        for (int line = lineAfter(source, 0);
                line <= source.lineCount() && games + others < SAMPLE;
                line = lineAfter(source, line)) {
            List<Span> fields = fields(source, line);
            List<Span> glued =
                    fields.stream().filter(TranscriptReader::holdsPoint).toList();
            List<Span> moves = glued.size() == 1 ? moves(glued.get(0)) : List.of();
            if (moves.size() < 2) {
                others += games > 0 ? 1 : 0;
                continue;
            }
            games++;
            scored = fields.size() == 2 && fields.get(1).text().matches("\\d*[-+]\\d+");
            Set<String> points = new HashSet<>();
            for (Span move : moves) {
                points.add(move.text().toLowerCase(Locale.ROOT));
                small &= isPass(move.text()) || move.text().matches("[a-hA-H][1-8]");
            }
            points.removeAll(PASSES);
            openings.add(moves.get(0).text().toLowerCase(Locale.ROOT));
            shared |= moves.size() > 2 && !Collections.disjoint(seen, points);
            seen.addAll(points);
        }
        return games > others && (games == 1 ? scored : openings.size() == 1 || (small && shared));
    }

    public static boolean isPass(String written) {
        return !written.isEmpty()
                && !RecordText.isDigit(written.charAt(written.length() - 1))
                && PASSES.contains(written.toLowerCase(Locale.ROOT));
    }

    @Override
    public boolean hasNext() {
        return line <= source.lineCount();
    }

    @Override
    public GameRecord next() {
        int number = line;
        line = lineAfter(source, line);
        List<Problem> warnings = new ArrayList<>(title == null ? List.of() : List.of(title));
        title = null;
        if (source.line(number).length() > LONGEST_LINE) {
            throw new UserError(
                    RecordText.line(source, number),
                    tr("the line has more than 500,000 characters, which is the limit"),
                    "");
        }
        List<RecordEntry> steps = new ArrayList<>();
        String score = "";
        for (Span field : fields(source, number)) {
            if (!holdsPoint(field) && !isPass(field.text())) {
                score = field.text().matches("\\d*[-+]\\d+") ? field.text() : score;
                continue;
            }
            for (Span written : allMoves(field)) {
                if (steps.size() == Limits.STEPS) {
                    throw new UserError(written, Limits.tooManySteps(), "");
                }
                Point point = isPass(written.text()) ? null : point(written);
                steps.add(new RecordEntry.Play(
                        point == null ? Move.PASS : Move.at(point), RecordEntry.Convention.OMITS_PASS));
            }
        }
        if (steps.isEmpty()) {
            throw new UserError(
                    RecordText.line(source, number),
                    tr("this line holds no transcript"),
                    tr("start it with # to make it a comment"));
        }
        GameInfo info = new GameInfo("", "", "", "", score, Map.of());
        return new GameRecord(empty, null, 0, steps, warnings, () -> info);
    }

    private Point point(Span written) {
        return hints.coords().parse(written.text(), hints.size()).orElseThrow(() -> MoveListReader.noColumnI(written));
    }

    private static List<Span> allMoves(Span field) {
        List<Span> moves = moves(field);
        int end = moves.isEmpty() ? field.start() : moves.get(moves.size() - 1).end();
        if (end < field.end()) {
            Span rest = field.source().span(end, Math.min(end + 2, field.end()));
            throw new UserError(
                    rest, tr("{0} is not a move", Problem.quote(rest.text())), tr("a transcript reads like f5d6c3"));
        }
        return moves;
    }

    /** Returns the points and passes at the start of a field, up to the first text that is neither. */
    private static List<Span> moves(Span field) {
        String text = field.text();
        List<Span> moves = new ArrayList<>();
        for (int at = 0, length = moveLength(text, 0); length > 0; length = moveLength(text, at)) {
            moves.add(field.source().span(field.start() + at, field.start() + at + length));
            at += length;
        }
        return moves;
    }

    private static int moveLength(String text, int at) {
        if (isPointAt(text, at)) {
            return at + 2 < text.length() && RecordText.isDigit(text.charAt(at + 2)) ? 3 : 2;
        }
        for (String pass : PASSES) {
            if (text.regionMatches(true, at, pass, 0, pass.length())) {
                return pass.length();
            }
        }
        return 0;
    }

    private static boolean isPointAt(String text, int at) {
        return at + 1 < text.length()
                && RecordText.isDigit(text.charAt(at + 1))
                && text.charAt(at) < 0x80
                && Character.isLetter(text.charAt(at));
    }

    private static boolean holdsPoint(Span field) {
        String text = field.text();
        for (int i = 0; i < text.length(); i++) {
            if (isPointAt(text, i)) {
                return true;
            }
        }
        return false;
    }

    /** Splits a line into words, up to any {@code #}. */
    private static List<Span> fields(Source source, int line) {
        String text = source.line(line);
        int end = Math.min(LONGEST_LINE, text.indexOf('#') < 0 ? text.length() : text.indexOf('#'));
        List<Span> fields = new ArrayList<>();
        for (int start = 0, i = 0; i <= end; i++) {
            if (i == end || SEPARATORS.indexOf(text.charAt(i)) >= 0) {
                if (i > start) {
                    fields.add(source.span(source.lineStart(line) + start, source.lineStart(line) + i));
                }
                start = i + 1;
            }
        }
        return fields;
    }

    /** Returns the number of the next line that has a word, or a number past the end if none has. */
    private static int lineAfter(Source source, int line) {
        int next = line + 1;
        while (next <= source.lineCount() && fields(source, next).isEmpty()) {
            next++;
        }
        return next;
    }
}
