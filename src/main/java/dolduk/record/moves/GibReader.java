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
import dolduk.record.ResultText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads GIB, the Go record format of the Tygem server. A file has a header, and then one command on each line between
 * {@code \GS} and {@code \GE}.
 */
public final class GibReader {
    private static final int SIDE = 19;

    /**
     * Servers for Janggi (Korean chess) use the same extension for an unrelated format. This pattern finds its tags,
     * which name the sides Cho and Han.
     */
    private static final Pattern JANGGI_TAG = Pattern.compile("\\[[초한](?:차림|대국자)");

    /** This pattern finds the komi, in tenths of a point, in any of the three header fields that may hold it. */
    private static final Pattern KOMI =
            Pattern.compile("^\\\\\\[(?:GAMEGONGJE=|GAMEINFOMAIN=.*GONGJE:|GAMETAG=.*?,G)(-?\\d{1,6})");

    /** This pattern finds how the game ended, and the margin in tenths of a point. */
    private static final Pattern RESULT = Pattern.compile("GRLT:(\\d+),ZIPSU:(\\d{1,6})");

    private final Source source;
    private final List<RecordEntry> steps = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();
    private Position start = Position.empty(Size.square(SIDE));
    private @Nullable Colour toMove;
    private double komi;
    private int latestNumber = -1;

    public GibReader(Source source) {
        this.source = source;
    }

    /** Whether the file starts with GIB's {@code \HS}. Such a file is not SGF, even if its comments quote some. */
    public static boolean opens(byte[] bytes) {
        int i = 0;
        while (i < bytes.length && bytes[i] <= ' ') {
            i++;
        }
        return i + 2 < bytes.length && bytes[i] == '\\' && bytes[i + 1] == 'H' && bytes[i + 2] == 'S';
    }

    public GameRecord read() {
        boolean opened = false;
        boolean closed = false;
        for (int number = 1; number <= source.lineCount(); number++) {
            Span span = RecordText.line(source, number);
            String line = span.text().strip();
            if (line.equals("\\GS") && opened) {
                throw new UserError(span, tr("a second game starts here"), tr("a GIB file holds one game"));
            } else if (line.equals("\\GS")) {
                opened = true;
            } else if (line.equals("\\GE")) {
                closed = true;
            } else if (!opened) {
                Matcher match = KOMI.matcher(line);
                komi = komi == 0 && match.lookingAt() ? Integer.parseInt(match.group(1)) / 10.0 : komi;
            } else if (!closed) {
                command(line.split("\\s+", 7), span);
            }
        }
        if (!opened && JANGGI_TAG.matcher(source.text()).find()) {
            throw new UserError(
                    source.name(),
                    tr("this is a record of Janggi, and only the GIB files of Go can be read"),
                    tr("give janggi the moves as a list, such as: inner inner A4-B4"));
        } else if (!opened) {
            throw new UserError(source.name(), tr("the file has no \\GS line, which opens a GIB's moves"), "");
        }
        if (!closed) {
            warnings.add(Problem.warning(
                    source.name(), tr("the game has no closing \\GE, so it may have been cut short"), ""));
        }
        GameFacts facts = GameFacts.NONE
                .withRules("korean")
                .withHandicap(start.stones(Colour.BLACK).size())
                .withResult(result());
        return new GameRecord(start, toMove, komi, steps, warnings, this::info)
                .withKomi(komi)
                .withFacts(facts);
    }

    /**
     * Returns the result from the header's numeric codes where possible, since the header's text for it is in the
     * player's language.
     */
    @SuppressWarnings("Untranslated") // The results are in SGF's notation, which is not translated.
    private String result() {
        Matcher codes = RESULT.matcher(header("GAMEINFOMAIN"));
        return switch (codes.find() ? codes.group(1) : "") {
            case "0" -> ResultText.spelled("B+" + Integer.parseInt(codes.group(2)) / 10.0);
            case "1" -> ResultText.spelled("W+" + Integer.parseInt(codes.group(2)) / 10.0);
            case "3" -> "B+R";
            case "4" -> "W+R";
            case "7" -> "B+T";
            case "8" -> "W+T";
            default -> ResultText.spelled(header("GAMERESULT"));
        };
    }

    private GameInfo info() {
        return new GameInfo(
                header("GAMEBLACKNAME"),
                header("GAMEWHITENAME"),
                header("GAMENAME"),
                header("GAMEDATE"),
                header("GAMERESULT"),
                Map.of());
    }

    /** Returns the value of a header line such as {@code \[GAMENAME=…\]}, or an empty text if there is none. */
    private String header(String key) {
        Matcher match = Pattern.compile("(?m)^\\\\\\[" + key + "=(.*)\\\\\\]").matcher(source.text());
        return match.find() ? match.group(1).strip() : "";
    }

    private void command(String[] words, Span span) {
        switch (words[0]) {
            case "INI" -> {
                start = Handicap.position(SIDE, field(words, 3), span);
                toMove = field(words, 3) >= 2 ? Colour.WHITE : null;
            }
            case "STO" -> {
                int colour = field(words, 3);
                Point point = new Point(field(words, 5) + 1, field(words, 4) + 1);
                if ((colour != 1 && colour != 2) || !start.size().contains(point)) {
                    throw new UserError(
                            span,
                            tr("this is not a move"),
                            tr("a move is STO 0 number colour x y, with x and y from 0 to 18"));
                }
                add(Move.at(point).by(colour == 1 ? Colour.BLACK : Colour.WHITE), field(words, 2), span);
            }
            case "SKI" -> add(Move.PASS, field(words, 2), span);
            default -> {}
        }
    }

    private void add(Move move, int number, Span span) {
        if (steps.size() == Limits.STEPS) {
            throw new UserError(span, Limits.tooManySteps(), "");
        }
        if (latestNumber >= 0 && number != latestNumber + 1 && warnings.isEmpty()) {
            warnings.add(Problem.warning(
                    span, tr("this move's number does not follow {0}, so a move may be missing", latestNumber), ""));
        }
        latestNumber = number;
        steps.add(new RecordEntry.Play(move));
    }

    private static int field(String[] words, int index) {
        return index < words.length ? RecordText.number(words[index]) : -1;
    }
}
