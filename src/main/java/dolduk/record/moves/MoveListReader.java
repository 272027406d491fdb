package dolduk.record.moves;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.board.Word;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.diagnostic.WordList;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.Limits;
import dolduk.record.RecordEntry;
import dolduk.record.RecordText;
import dolduk.record.Shorthand;
import dolduk.record.notation.MoveSyntax;
import dolduk.record.notation.ShorthandScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a list of moves, each with an optional number and colour: {@code 1. B D4}, {@code pass}, {@code 3,4}, and, if
 * the program accepts them, a word such as {@code swap} or a move of several parts such as {@code E7-E8-queen}. A move
 * may also be in a notation that {@link ShorthandScanner} finds, and a file may hold {@link ListDirectives}.
 */
public final class MoveListReader {
    private static final String GAP = "[\\s,;:|\"'`()\\[\\]*•]";

    /**
     * This pattern matches {@code row,column} unless a third number is joined to it. A pair with no spaces in it may be
     * followed by a comma, a space and another pair, as in {@code 3,4, 5,6}.
     */
    private static final String PAIR =
            "(?<!\\d,?)(?:\\d{1,4},\\d{1,4}(?!\\d|,\\d)|\\d{1,4} *, *\\d{1,4}(?!\\d| *, *\\d))";

    private static final String POINT = "[a-z]{1,2}\\d{1,4}(?!\\d)|" + PAIR;
    private static final String PASS = "(?:pass|패스)(?!\\p{L})";
    private static final String COLOUR = "(?:black|white|b|w|흑|백)(?![a-z\\d])";
    private static final String END = "resigns?(?!\\p{L})|(?:1-0|0-1|1/2-1/2|½-½)(?!\\S)";
    private static final String NUMBER =
            "\\d{1,6}+\\.{3}|\\d{1,6}+(?![\\s,]*+\\d)\\.?|\\d{1,6}+(?:\\.(?!\\d++(?!,))| (?=\\d++,))";

    private static final Pattern TOKEN = Pattern.compile(
            "(?<skip>" + GAP + "++|#.*|-(?!\\d)|play(?= )|e\\.p\\.|\\.{3})|(?<point>" + POINT + ")|(?<pass>" + PASS
                    + ")|(?<colour>" + COLOUR + ")|(?<end>" + END + ")|(?<number>" + NUMBER + ")",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern ANY_MOVE =
            Pattern.compile("(?<![\\p{L}\\d])(?:" + POINT + "|" + PASS + ")", Pattern.CASE_INSENSITIVE);
    private static final Pattern GLUED_MOVE = Pattern.compile("[a-z]\\d+[a-z]\\d|[a-z]@|O-O", Pattern.CASE_INSENSITIVE);

    /** PGN and chess engines write a pass in these ways. */
    private static final Pattern NULL_MOVE = Pattern.compile("(?:--|Z0|0000|@@@@)(?![^\\s{(),;])");

    private static final Pattern TITLE_WORD = Pattern.compile("\\p{L}{3}|[\\p{L}&&[^a-zA-Z]]");
    private static final Pattern WORD = Pattern.compile(".[^\\s;]*", Pattern.DOTALL);

    private static final Size TRANSCRIPT_BOARD = Size.square(8);

    private final Source source;
    private final MoveSyntax syntax;
    private final ListDirectives start;
    private final List<RecordEntry> steps = new ArrayList<>();
    private ShorthandScanner shorthands;
    private int moveCount;

    // These are the number and colour that have been read for the next move, if any.
    private @Nullable Span number;
    private @Nullable Span colour;

    private int latestNumber = -1;
    private int movesAtLatestNumber;
    private boolean resigned;

    /**
     * This is the offset at which the latest point ended. A second point that starts exactly there, as in {@code f5d6},
     * sets {@link #glued}.
     */
    private int pointEnd = -1;

    private boolean glued;

    public MoveListReader(Source source, BoardHints hints, MoveSyntax syntax) {
        this.source = source;
        this.syntax = syntax;
        this.start = new ListDirectives(hints.size(), hints.coords(), hints.equipment());
        this.shorthands = new ShorthandScanner(source, syntax, start.size(), start.coords());
    }

    /** Whether the line starts with a move, after any number and colour. */
    public static boolean opensWithMove(String line) {
        Matcher token = TOKEN.matcher(line).useTransparentBounds(true);
        int at = 0;
        for (; token.region(at, line.length()).lookingAt(); at = token.end()) {
            if (token.start("point") >= 0 || token.start("pass") >= 0) {
                return true;
            }
        }
        int end = Word.end(line, at);
        return end > at
                && line.startsWith("-", end)
                && token.region(end + 1, line.length()).lookingAt()
                && token.start("point") >= 0;
    }

    /**
     * Reads one game from a file's lines, skipping any title above it.
     *
     * @param toLine the first line after the game
     * @param guessed whether the format was recognised from the content, and not given by the user or the file's name
     */
    GameRecord read(int fromLine, int toLine, boolean guessed) {
        List<Problem> warnings = new ArrayList<>();
        int to = toLine > source.lineCount() ? source.text().length() : source.lineStart(toLine);
        int first = fromLine;
        for (; first < toLine - 1 && !opensGame(source.line(first).strip()); first++) {
            String line = source.line(first).strip();
            if (TITLE_WORD.matcher(line).find() && !line.startsWith("#") && warnings.isEmpty()) {
                warnings.add(Problem.warning(
                        RecordText.line(source, first),
                        tr("this is taken for a title"),
                        tr("start it with # to say so")));
            } else if (warnings.isEmpty() && !line.isEmpty() && !line.startsWith("#")) {
                break;
            }
        }
        readFrom(source.lineStart(first), to, true);
        if (steps.isEmpty() && !warnings.isEmpty()) {
            readFrom(source.lineStart(fromLine), to, true);
        }
        requireNothingPending();
        if (guessed && moveCount > 1 && couldBeGrid()) {
            warnings.add(Problem.warning(
                    source.name(),
                    tr("this is read as moves, row,column, but could be a grid of two columns"),
                    tr("say which with --format moves or --format grid")));
        }
        return record(warnings);
    }

    private GameRecord record(List<Problem> warnings) {
        if (isTranscript()) {
            steps.replaceAll(
                    step -> new RecordEntry.Play(((RecordEntry.Play) step).move(), RecordEntry.Convention.OMITS_PASS));
        }
        return start.record(steps, warnings);
    }

    /**
     * Whether the list looks like an Othello transcript, which omits forced passes. Every move must be a point with no
     * colour. In addition, either the moves are written without spaces or the board is 8 by 8.
     */
    private boolean isTranscript() {
        for (RecordEntry step : steps) {
            if (!(step instanceof RecordEntry.Play play)
                    || play.move().colour() != null
                    || play.move().isPass()) {
                return false;
            }
        }
        return syntax.isPlain() && !syntax.columns() && (glued || start.size().equals(TRANSCRIPT_BOARD));
    }

    private boolean opensGame(String line) {
        return ANY_MOVE.matcher(line).find()
                || (syntax.hasParts() && GLUED_MOVE.matcher(line).lookingAt())
                || (syntax.columns() && line.matches("[\\d .]+"))
                || ListDirectives.startsAt(line, 0)
                || syntax.words().contains(Word.folded(line));
    }

    private boolean couldBeGrid() {
        return source.text().lines().allMatch(line -> line.isBlank() || RecordText.isPairOfCells(line.strip()));
    }

    /** Reads the whole text as moves that a user typed, with no title and no directives. */
    public GameRecord typed() {
        return typed(List.of(source.span(0, source.text().length())));
    }

    /** Reads these spans of the text, in order, as moves that a user typed. */
    public GameRecord typed(List<Span> spans) {
        spans.forEach(span -> readFrom(span.start(), span.end(), false));
        requireNothingPending();
        return record(new ArrayList<>());
    }

    private void readFrom(int from, int to, boolean withDirectives) {
        String text = source.text();
        Matcher token = TOKEN.matcher(text).useTransparentBounds(true);
        for (int at = from; at < to; ) {
            boolean isToken = token.region(at, text.length()).lookingAt();
            boolean isResult = isToken && token.start("end") >= 0 && RecordText.isDigit(text.charAt(at));
            int end = isResult ? at : takeProgramsMove(at);
            if (end > at) {
                at = end;
            } else if (isToken) {
                if (token.start("skip") < 0) {
                    take(token, source.span(at, token.end()));
                }
                at = token.end();
            } else if (withDirectives && ListDirectives.startsAt(text, at)) {
                at = takeDirective(at);
            } else {
                throw notAMove(at);
            }
        }
    }

    /**
     * Reads a move in a form that only some programs accept, such as {@code Nf3} or {@code B2-B3}. Returns the offset
     * of the move's end, or {@code at} if no such move starts there.
     */
    private int takeProgramsMove(int at) {
        Matcher nullMove = syntax.isAlgebraic() ? NULL_MOVE.matcher(source.text()) : null;
        if (nullMove != null && nullMove.region(at, source.text().length()).lookingAt()) {
            requireRoom(source.span(at, nullMove.end()));
            add(new RecordEntry.Play(Move.PASS));
            return nullMove.end();
        }
        Shorthand written = shorthands.at(at);
        if (written != null) {
            requireRoom(written.text());
            add(new RecordEntry.Play(written));
            return written.text().end();
        }
        List<Span> parts = syntax.isPlain() ? List.of() : partsAt(at);
        if (parts.isEmpty()) {
            return at;
        }
        takeMove(parts);
        return parts.get(parts.size() - 1).end();
    }

    /** Applies the directive that starts at this offset, and returns the offset of its end. */
    private int takeDirective(int at) {
        String text = source.text();
        int end = at;
        while (end < text.length() && ("\r\n#".indexOf(text.charAt(end)) < 0 || text.startsWith("\"#\"", end - 1))) {
            end++;
        }
        requireNothingPending();
        requireRoom(source.span(at, end));
        start.take(source.span(at, end), steps);
        shorthands = new ShorthandScanner(source, syntax, start.size(), start.coords());
        return end;
    }

    /** Returns the points and words of the move that starts at {@code from}, or an empty list if no move starts there. */
    private List<Span> partsAt(int from) {
        String text = source.text();
        Matcher token = TOKEN.matcher(text).useTransparentBounds(true);
        List<Span> parts = new ArrayList<>();
        boolean onlyPoint = false;
        for (int at = from; at < text.length(); ) {
            boolean point = token.region(at, text.length()).lookingAt() && token.start("point") >= 0;
            int end = point ? token.end() : onlyPoint ? at : endOfWord(at, at == from);
            if (end == at) {
                break;
            }
            parts.add(source.span(at, end));
            if (!syntax.hasParts() || end == text.length() || !(point || text.charAt(end) == '-')) {
                break;
            }
            onlyPoint = "xX/(".indexOf(text.charAt(end)) >= 0;
            at = onlyPoint || "-=".indexOf(text.charAt(end)) >= 0 ? end + 1 : end;
        }
        return parts;
    }

    /**
     * Returns the end of the word, such as {@code swap}, that starts at this offset and that the program accepts in a
     * move. Returns the offset itself if there is no such word. A colour followed by a colon names the side, and is not
     * a move word. The name or letter of any kind of piece is accepted too if it is joined to another part, as in
     * {@code E7-E8-K}, unless it comes first and could be a colour, as in {@code B-D4}.
     */
    private int endOfWord(int at, boolean first) {
        String text = source.text();
        int end = Word.end(text, at);
        String word = Word.folded(text.substring(at, end));
        boolean isOther = end < text.length()
                && (RecordText.isDigit(text.charAt(end)) || (text.charAt(end) == ':' && word.matches(COLOUR)));
        boolean joined = syntax.hasParts() && (!first || (text.startsWith("-", end) && !word.matches(COLOUR)));
        return (joined ? syntax.wordOrPiece(word) : syntax.word(word)) != null && !isOther ? end : at;
    }

    private void take(Matcher token, Span span) {
        requireRoom(span);
        if (token.start("number") >= 0) {
            takeNumber(span);
        } else if (token.start("colour") >= 0) {
            if (colour != null) {
                requireNothingPending();
            }
            colour = span;
        } else if (token.start("end") >= 0) {
            resigned = true;
            number = null;
            colour = null;
        } else {
            add(new RecordEntry.Play(token.start("pass") >= 0 ? Move.PASS : Move.at(point(span, true))));
        }
    }

    private void takeMove(List<Span> written) {
        requireRoom(written.get(0));
        List<Part> parts = new ArrayList<>();
        boolean unjoined = false;
        for (int i = 0; i < written.size(); i++) {
            Span span = written.get(i);
            String word = syntax.wordOrPiece(span.text());
            parts.add(word != null ? new Word(word) : point(span, i == 0));
            unjoined |= i > 0 && "-xX/".indexOf(source.text().charAt(span.start() - 1)) < 0;
        }
        add(new RecordEntry.Play(
                Move.of(parts), unjoined ? RecordEntry.Convention.GLUED : RecordEntry.Convention.NONE));
    }

    private void add(RecordEntry.Play play) {
        steps.add(new RecordEntry.Play(new Move(side(), play.move().parts()), play.convention(), play.shorthand()));
        moveCount++;
        number = null;
        colour = null;
    }

    private void requireRoom(Span span) {
        if (resigned) {
            throw new UserError(span, tr("the list goes on after the game has ended"), "");
        } else if (steps.size() == Limits.STEPS) {
            throw new UserError(span, Limits.tooManySteps(), "");
        }
    }

    /**
     * Reads a move number, which must go up either with every move or, as in chess, with every second move. A number
     * out of sequence means that a line is missing, or that the list is laid out in columns.
     */
    private void takeNumber(Span span) {
        if (number != null) {
            requireNothingPending();
        }
        int value = RecordText.number(span.text().replace(".", "").strip());
        // The second move of a pair may repeat its number, as in "2. Nf3 2... Nc6".
        if (span.text().endsWith("...") && value == latestNumber) {
            return;
        }
        int byMoves = latestNumber + moveCount - movesAtLatestNumber;
        if (latestNumber >= 0 && value != latestNumber + 1 && value != byMoves) {
            throw new UserError(
                    span, tr("move number {0} follows number {1}", value, latestNumber), tr("list the moves in order"));
        }
        number = span;
        latestNumber = value;
        movesAtLatestNumber = moveCount;
    }

    /** Parses a point. The first point of a move may have its colour joined to it, as in {@code BD4}. */
    private Point point(Span span, boolean first) {
        String text = span.text();
        Point point = start.coords().parse(text, start.size()).orElse(null);
        boolean onBoard = point != null && start.size().contains(point);
        boolean colourJoined = text.length() > 2 && "BbWw".indexOf(text.charAt(0)) >= 0 && text.charAt(1) > '9';
        if (!onBoard && colourJoined && first && colour == null) {
            colour = source.span(span.start(), span.start() + 1);
            return point(source.span(span.start() + 1, span.end()), false);
        }
        if (!onBoard && syntax.isAlgebraic() && Character.isLetter(text.charAt(1))) {
            throw new UserError(
                    span,
                    tr("{0} is not a move", Problem.quote(text)),
                    tr("the pieces are {0}", String.join(" ", syntax.pieces().values())));
        } else if (point == null) {
            throw noColumnI(span);
        }
        glued |= span.start() == pointEnd;
        pointEnd = span.end();
        return point;
    }

    static UserError noColumnI(Span point) {
        return new UserError(
                point,
                tr("{0} is not a point: there is no column I", Problem.quote(point.text())),
                tr("--coords renju has one"));
    }

    private @Nullable Colour side() {
        if (colour == null) {
            return null;
        }
        String word = colour.text().toLowerCase(Locale.ROOT);
        return word.startsWith("b") || word.equals("흑") ? Colour.BLACK : Colour.WHITE;
    }

    private void requireNothingPending() {
        Span pending = colour != null ? colour : number;
        if (pending != null) {
            throw new UserError(
                    pending,
                    tr("{0} has no move after it", Problem.quote(pending.text().strip())),
                    hint());
        }
    }

    private String hint() {
        String hint = syntax.hasParts()
                ? tr("write a move's parts with - between them, as in B2-B3")
                : tr("write a move as D4, as row,column or as pass");
        return syntax.words().isEmpty()
                ? hint
                : hint + "; " + tr("this program also takes {0}", WordList.and(syntax.words()));
    }

    private UserError notAMove(int at) {
        Matcher word = WORD.matcher(source.text()).region(at, source.text().length());
        Span span = source.span(at, word.lookingAt() ? word.end() : at);
        return new UserError(span, tr("{0} is not a move", Problem.quote(span.text())), hint());
    }
}
