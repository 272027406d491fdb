package dolduk.record.pdn;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.board.Word;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.GameFacts;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.record.RecordText;
import dolduk.record.moves.TagPairs;
import dolduk.record.moves.TagPairs.Tagged;
import dolduk.record.notation.GameType;
import dolduk.record.notation.Numbering;
import dolduk.record.notation.Route;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Reads the games of a file in Portable Draughts Notation (PDN). A multiple jump may list only its first and last
 * squares, so the replay completes each move from the program's legal moves.
 */
public final class PdnReader implements Iterator<GameRecord> {
    /** One move may name at most this many squares. */
    static final int MOST_SQUARES = 200;

    private static final String SEPARATORS = "-‐‑‒–—−xX×:";
    private static final Pattern RESULT = Pattern.compile("\\*|(1/2|½)[-–](1/2|½)|[012][-–]0|0[-–][12]|1[-–]1");

    /**
     * A move is squares joined by dashes or crosses, or two algebraic squares such as {@code c3d4}. A final star, which
     * marks a forced move or the game's end, is ignored.
     */
    private static final Pattern MOVE =
            Pattern.compile("(?:(?:%1$s)(?:\\s*+[%2$s]\\s*+(?:%1$s)){1,%3$d}+|(?:[a-w]\\d){2})\\*?"
                    .formatted(Numbering.SQUARE, SEPARATORS, MOST_SQUARES - 1));

    /** Older programs pad squares to line them up, as in {@code 12- 7} and {@code 1 - 7}. */
    private static final Pattern SPACED_MOVE =
            Pattern.compile("\\d\\d?+(?: {0,2}[-x] {0,2}\\d\\d?+){1," + MOST_SQUARES + "}+(?![^\\s{(),;!?])");

    private final Source source;
    private final Size size;
    private final TagPairs games;

    /**
     * A file with no tags may instead have one position on each line. This holds the lines of such a file that have not
     * been read yet.
     */
    private final Deque<Span> positions = new ArrayDeque<>();

    private final boolean onlyPositions;
    private boolean started;

    /** Makes a reader that uses {@code size} for any game with no {@code GameType} tag. */
    public PdnReader(Source source, Size size) {
        this.source = source;
        this.size = size;
        for (int line = 1; line <= source.lineCount(); line++) {
            String text = source.line(line);
            if (!text.isBlank() && !text.startsWith("#")) {
                if (positions.isEmpty() && !PdnSignature.isPosition(text)) {
                    break;
                }
                positions.add(RecordText.line(source, line));
            }
        }
        this.onlyPositions = !positions.isEmpty();
        this.games = new TagPairs(source, RESULT, SPACED_MOVE);
    }

    @Override
    public boolean hasNext() {
        return onlyPositions ? !positions.isEmpty() : !started || games.hasNext();
    }

    @Override
    public GameRecord next() {
        started = true;
        Tagged game = onlyPositions
                ? new Tagged(Map.of("fen", positions.removeFirst()), List.of(), Map.of(), List.of())
                : games.next();
        if (game.tags().isEmpty() && game.moves().isEmpty()) {
            throw new UserError(
                    source.name(), tr("the file holds no PDN game"), tr("a game has tags, or moves such as 1. 11-15"));
        }
        Span type = game.filled("gametype");
        Numbering numbering = type == null ? Numbering.usual(size) : Numbering.of(type);
        Span given = game.filled("fen");
        Fen start = given == null
                ? new Fen(Position.empty(numbering.size()), List.of(), numbering.first())
                : Fen.read(given, numbering);
        List<RecordEntry> steps = new ArrayList<>();
        for (Span written : game.moves()) {
            boolean inComment = source.text().startsWith("]}", written.end());
            steps.add(
                    inComment
                            ? new RecordEntry.Play(Move.of(List.of(new Word(written.text()))))
                            : new RecordEntry.Play(move(written, numbering)));
        }
        GameType kind = type == null ? null : GameType.ofTag(type.text());
        // A result's first figure is the score of the side that moves first. With no GameType tag, a game on 8 by 8
        // with numbered squares is taken for English draughts, where Black moves first.
        boolean lettered = game.moves().stream()
                .anyMatch(move -> Character.isLetter(move.text().charAt(0)));
        boolean english = !lettered && size.equals(Size.square(8));
        Colour opener = Objects.requireNonNullElse(numbering.first(), english ? Colour.BLACK : Colour.WHITE);
        return new GameRecord(start.position(), start.toMove(), 0, steps, game.warnings(), game::info)
                .withMarks(start.kings().isEmpty() ? Map.of() : Map.of(Fen.KING, start.kings()))
                .withSettings(game.settings())
                .withFacts(GameFacts.NONE
                        .withRules(kind == null ? null : kind.rules())
                        .withResult(game.result(opener)));
    }

    private static Route move(Span written, Numbering numbering) {
        if (written.text().startsWith("/FEN")) {
            throw new UserError(
                    written, tr("a position among the moves cannot be read"), tr("start a new game with a FEN tag"));
        } else if (!MOVE.matcher(written.text()).matches()) {
            throw new UserError(
                    written,
                    tr("{0} is not a move", Problem.quote(written.text())),
                    tr("a move is written 11-15 or 15x22, and a comment stands between { and }"));
        }
        return numbering.route(written);
    }
}
