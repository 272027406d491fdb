package dolduk.record.othello;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Size;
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
import dolduk.record.SettingText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads Othello games in the Generic Game Format (GGF) of the GGS server and NBoard. Each game is a list of properties
 * between {@code (;} and {@code ;)}.
 */
public final class GgfReader implements Iterator<GameRecord> {
    /** {@link #opens} looks at this many bytes at the start of a file. */
    private static final int OPENING = 4096;

    private static final Pattern PROPERTY = Pattern.compile("([A-Za-z]++)\\s*+\\[([^\\]]*+)\\]");
    private final Source source;
    private final String text;
    private final Coords declared;
    private int nextGame;

    public GgfReader(Source source, BoardHints hints) {
        this.source = source;
        this.text = source.text();
        this.declared = hints.declared();
        this.nextGame = text.indexOf("(;");
        if (nextGame < 0) {
            throw new UserError(source.name(), tr("the file holds no GGF game"), tr("a game opens with (;GM[Othello]"));
        }
    }

    /**
     * Whether the file is GGF. GGF resembles SGF, but its {@code GM} is a word and not a number, and it has a {@code
     * BO} property.
     */
    public static boolean opens(byte[] bytes) {
        String opening = new String(bytes, 0, Math.min(bytes.length, OPENING), ISO_8859_1);
        int game = opening.indexOf("GM[") + "GM[".length();
        return game >= "GM[".length()
                && isOthello(opening.substring(game, Math.min(opening.length(), game + "othello".length())))
                && opening.contains("BO[");
    }

    private static boolean isOthello(String name) {
        return name.equalsIgnoreCase("othello") || name.equalsIgnoreCase("reversi");
    }

    @Override
    public boolean hasNext() {
        return nextGame >= 0;
    }

    @Override
    public GameRecord next() {
        int start = nextGame;
        nextGame = text.indexOf("(;", start + 2);
        int limit = hasNext() ? nextGame : text.length();
        Map<String, Span> facts = new HashMap<>();
        List<Span> moves = new ArrayList<>();
        List<Colour> colours = new ArrayList<>();
        Matcher match = PROPERTY.matcher(text);
        int at = skipBlanks(start + 2, limit);
        for (; at < limit && !text.startsWith(";)", at); at = skipBlanks(match.end(), limit)) {
            if (!match.region(at, limit).lookingAt()) {
                throw new UserError(
                        source.span(at, at + 1), tr("expected a property, as in B[f5], or the closing ;)"), "");
            }
            String name = match.group(1).toUpperCase(Locale.ROOT);
            Span value = source.span(match.start(2), match.end(2));
            if (value.text().indexOf('[') >= 0 && value.text().matches("(?s).*[BW]\\[[^\\[]*")) {
                throw new UserError(source.span(at, value.start()), tr("this value has no closing ]"), "");
            } else if (moves.size() == Limits.STEPS) {
                throw new UserError(value, Limits.tooManySteps(), "");
            } else if (name.equals("B") || name.equals("W")) {
                moves.add(value);
                colours.add(name.equals("B") ? Colour.BLACK : Colour.WHITE);
            } else {
                facts.put(name, value);
            }
        }
        List<Problem> warnings = new ArrayList<>();
        Span opening = source.span(start, start + 2);
        if (at >= limit) {
            warnings.add(
                    Problem.warning(opening, tr("this game has no closing ;), so it may have been cut short"), ""));
        }
        GameRecord board = board(facts, opening);
        List<RecordEntry> steps = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            steps.add(new RecordEntry.Play(
                    move(moves.get(i), board.size()).by(colours.get(i)), RecordEntry.Convention.OMITS_PASS));
        }
        Span type = facts.get("TY");
        GameInfo info = info(facts);
        return Squares.withResult(
                        new GameRecord(
                                board.start(), board.toMove(), komi(facts.get("KM")), steps, warnings, () -> info),
                        info.result())
                .withRules(type != null && type.text().contains("a") ? "anti" : null);
    }

    /** Reads the komi. It is the lead that Black is expected to have, so it is added to White's discs. */
    private static double komi(@Nullable Span written) {
        try {
            return written == null ? 0 : SettingText.komi(written.text().strip());
        } catch (UserError noNumber) {
            throw new UserError(
                    Objects.requireNonNull(written), noNumber.problem().message(), "");
        }
    }

    private int skipBlanks(int from, int limit) {
        int i = from;
        while (i < limit && text.charAt(i) <= ' ') {
            i++;
        }
        return i;
    }

    private GameRecord board(Map<String, Span> facts, Span opening) {
        Span game = facts.get("GM");
        Span board = facts.get("BO");
        if (game != null && !isOthello(game.text().strip())) {
            throw new UserError(game, tr("this is a record of another game than Othello"), "");
        } else if (board == null) {
            throw new UserError(opening, tr("this game has no BO, which gives its board"), "");
        }
        int from = skipBlanks(board.start(), board.end());
        int to = from;
        while (RecordText.isDigit(text.charAt(to))) {
            to++;
        }
        int side = RecordText.number(text.substring(from, to));
        if (side < 1 || side > 26) {
            throw new UserError(board, tr("expected a square board's size, from 1 to 26"), "");
        }
        return Squares.board(source.span(to, board.end()), Size.square(side), declared);
    }

    /** Parses a move. The engine's evaluation and the time may follow the square, each after a slash, and are ignored. */
    private Move move(Span value, Size size) {
        String written = value.text().split("/", 2)[0].strip();
        Move move = Squares.move(written, size, declared);
        if (move == null) {
            throw new UserError(
                    value,
                    tr("{0} is not a square", Problem.quote(written)),
                    tr("a move is like f5, or PA for a pass"));
        }
        return move;
    }

    private static GameInfo info(Map<String, Span> facts) {
        Map<String, String> words = new HashMap<>();
        facts.forEach((name, value) -> words.put(name, value.text().strip()));
        return new GameInfo(
                words.getOrDefault("PB", ""),
                words.getOrDefault("PW", ""),
                words.getOrDefault("PC", ""),
                words.getOrDefault("DT", ""),
                words.getOrDefault("RE", ""),
                Map.of());
    }
}
