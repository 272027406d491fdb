package dolduk.record.sgf;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.record.BoardHints;
import dolduk.record.GameFacts;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.GoRules;
import dolduk.record.GomokuRules;
import dolduk.record.Limits;
import dolduk.record.OptionSetting;
import dolduk.record.RecordEntry;
import dolduk.record.RecordEntry.Convention;
import dolduk.record.RecordSettings;
import dolduk.record.RecordText;
import dolduk.record.ResultText;
import dolduk.record.Territory;
import dolduk.record.sgf.SgfScanner.MainLine;
import dolduk.record.sgf.SgfScanner.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns the property values of one SGF game's main line into a {@link GameRecord}. */
public final class SgfGame {
    private static final Set<String> RESIGNATIONS = Set.of("resign", "resigns", "forfeit", "timeout");

    /** A handicap game on the Fox server has at most this komi, whatever its {@code KM} says. */
    private static final double FOX_HANDICAP_KOMI = 0.5;

    private final SgfText text;
    private final SgfMessages messages;
    private final List<Value> facts;
    private final List<Value> values;
    private final List<Value> remarks;
    private final List<Value> stepValues = new ArrayList<>();
    private final List<Problem> warnings;
    private final BoardHints hints;
    private final List<RecordEntry> steps = new ArrayList<>();
    private final SgfKind kind;
    private final @Nullable HexDialect hex;
    private final Size size;
    private final SgfPoints points;
    private int pointsSetUp;

    /**
     * Makes a reader for one game. Besides the games in {@link SgfKind}, it accepts a record whose {@code GM} (game
     * number) is {@code ownGame}, the number that the rule program declares.
     */
    public SgfGame(MainLine line, BoardHints hints, int ownGame) {
        this.text = line.text();
        this.messages = line.messages();
        this.facts = line.facts();
        this.remarks = line.remarks();
        this.warnings = line.warnings();
        this.hints = hints;
        boolean littleGolem = first(SgfProperty.GM) == null && HexDialect.isFromLittleGolem(line);
        this.kind = littleGolem ? SgfKind.HEX : kind(ownGame);
        this.hex = kind == SgfKind.HEX ? new HexDialect(line, littleGolem) : null;
        this.values = hex == null ? line.values() : hex.withoutSwapOfSides();
        this.size = size();
        this.points = new SgfPoints(line, kind, hex, size, hints.declared());
    }

    public GameRecord read() {
        Position start = hex == null ? Position.empty(size) : HexDialect.board(size);
        Colour toMove = null;
        Set<Integer> koMarks = koMarks();
        Value resignation = null;
        for (int from = 0, to = 0; from < values.size(); from = to) {
            boolean setsUp = false;
            while (to < values.size()
                    && values.get(to).node() == values.get(from).node()) {
                setsUp |= values.get(to++).property().isSetup();
            }
            RecordEntry.Setup setup = setsUp ? setup(from, to) : null;
            if (setup != null && steps.isEmpty()) {
                start = setup.applyTo(start);
            } else if (setup != null) {
                add(setup, values.get(from));
            }
            for (int i = from; i < to; i++) {
                Value value = values.get(i);
                if (value.property().isMove() && resignation != null) {
                    throw fault(resignation, tr("the game ends here, but moves follow it"), "");
                } else if (value.property().isMove() && resigns(value)) {
                    resignation = value;
                } else if (value.property().isMove()) {
                    add(new RecordEntry.Play(points.move(value), convention(value, koMarks)), value);
                } else if (value.property() == SgfProperty.PL && steps.isEmpty()) {
                    toMove = side(value);
                } else if (value.property() == SgfProperty.PL) {
                    changeSide(value);
                }
            }
        }
        if (handicap() >= 2) {
            start = withHandicapMoves(start);
            boolean isSetUp = !start.stones(Colour.BLACK).isEmpty()
                    && start.stones(Colour.WHITE).isEmpty();
            toMove = toMove == null && steps.isEmpty() && isSetUp ? Colour.WHITE : toMove;
            warnOfMissingHandicap();
        }
        GameRecord game = new GameRecord(start, toMove, komi(), steps, warnings, remarks.isEmpty() ? null : info())
                .withSettings(new RecordSettings(null, options()));
        game = first(SgfProperty.KM) == null && first(SgfProperty.KO) == null ? game : game.withKomi(game.komi());
        return switch (kind) {
            case GO -> withGoFacts(game);
            case GOMOKU -> game.withRules(GomokuRules.named(remark(SgfProperty.RU)));
            default -> game;
        };
    }

    private Supplier<GameInfo> info() {
        SgfInfo written = new SgfInfo(text, remarks, stepValues);
        HexDialect dialect = hex;
        return dialect == null ? written : () -> dialect.byFinalColours(written.get());
    }

    /** Returns the options that Dolduk saved with the game. */
    private Map<String, String> options() {
        Map<String, String> options = new LinkedHashMap<>();
        for (Value value : facts) {
            OptionSetting setting = value.property() == SgfProperty.XO
                    ? OptionSetting.parse(text.decode(value.start(), value.end()))
                    : null;
            if (setting != null) {
                options.put(setting.name(), setting.value());
            }
        }
        return options;
    }

    /** Adds the rules, the handicap and the territory marks. */
    private GameRecord withGoFacts(GameRecord game) {
        Territory marked = new Territory(territory(SgfProperty.TB), territory(SgfProperty.TW));
        boolean isMarked = !marked.black().isEmpty() || !marked.white().isEmpty();
        String result = ResultText.spelled(remark(SgfProperty.RE));
        GameRecord told = game.withFacts(GameFacts.NONE
                .withHandicap(handicap())
                .withTerritory(isMarked ? marked : null)
                .withResult(result));
        return GoRules.parse(remark(SgfProperty.RU)).appliedTo(told, isMarked || ResultText.isScore(result));
    }

    /** Returns the first value of a text property. The record's encoding is detected only if the value is not ASCII. */
    private String remark(SgfProperty property) {
        for (Value value : remarks) {
            if (value.property() == property) {
                String written = text.decode(value.start(), value.end());
                return written.matches("\\p{ASCII}*") ? written : new SgfInfo(text, remarks, stepValues).valueOf(value);
            }
        }
        return "";
    }

    /**
     * Returns the points that {@code TB} or {@code TW} marks as territory, in the node of the last move or a later one.
     * Earlier marks are only commentary, and a damaged mark is skipped.
     */
    private List<Point> territory(SgfProperty side) {
        int last =
                stepValues.isEmpty() ? 0 : stepValues.get(stepValues.size() - 1).node();
        Set<Point> marked = new TreeSet<>();
        for (Value value : facts) {
            if (value.property() == side
                    && value.node() >= last
                    && ascii(value).matches("[a-zA-Z]{2}(:[a-zA-Z]{2})?")) {
                marked.addAll(points.rectangle(value));
            }
        }
        return List.copyOf(marked);
    }

    private void add(RecordEntry step, Value value) {
        if (steps.size() == Limits.STEPS) {
            throw fault(value, Limits.tooManySteps(), "");
        }
        steps.add(step);
        stepValues.add(value);
    }

    /**
     * Returns the nodes that have an empty {@code KO}, the standard's mark for a move that may be illegal. Some servers
     * use a {@code KO} with a value for the komi.
     */
    private Set<Integer> koMarks() {
        Set<Integer> nodes = new HashSet<>();
        for (Value value : facts) {
            if (value.property() == SgfProperty.KO && ascii(value).isEmpty()) {
                nodes.add(value.node());
            }
        }
        return nodes;
    }

    private Convention convention(Value move, Set<Integer> koMarks) {
        if (!koMarks.isEmpty() && koMarks.contains(move.node())) {
            return Convention.KO_MARK;
        }
        return kind == SgfKind.OTHELLO ? Convention.OMITS_PASS : Convention.NONE;
    }

    private boolean resigns(Value move) {
        return move.end() - move.start() > 2
                && RESIGNATIONS.contains(ascii(move).toLowerCase(Locale.ROOT));
    }

    /**
     * Applies a {@code PL} (side to move) in mid-game. A {@code PL} that names the side which would move anyway is
     * ignored, since some editors write it after every move.
     */
    private void changeSide(Value value) {
        Colour side = side(value);
        RecordEntry last = steps.get(steps.size() - 1);
        if (side != null && last instanceof RecordEntry.Setup stones) {
            steps.set(steps.size() - 1, new RecordEntry.Setup(stones.black(), stones.white(), stones.empty(), side));
        } else if (side != null
                && last instanceof RecordEntry.Play play
                && play.move().colour() == side) {
            add(new RecordEntry.Setup(List.of(), List.of(), List.of(), side), value);
        }
    }

    private int handicap() {
        Value handicap = first(SgfProperty.HA);
        return handicap == null || kind != SgfKind.GO ? 0 : RecordText.number(ascii(handicap));
    }

    /**
     * The Fox server may write handicap stones as Black's first moves. This removes such moves from the game, and
     * returns the starting position with their stones on it.
     */
    private Position withHandicapMoves(Position start) {
        int stones = handicap();
        if (!isFox() || pointsSetUp > 0 || steps.size() < stones) {
            return start;
        }
        Set<Point> placed = new TreeSet<>();
        for (Move move : RecordEntry.moves(steps.subList(0, stones))) {
            if (move.colour() == Colour.BLACK && move.point() != null && start.contains(move.point())) {
                placed.add(move.point());
            }
        }
        if (placed.size() < stones) {
            return start;
        }
        pointsSetUp = stones;
        steps.subList(0, stones).clear();
        stepValues.subList(0, stones).clear();
        return start.with(Colour.BLACK, placed);
    }

    private boolean isFox() {
        return says(SgfProperty.AP, "foxwq");
    }

    /** Whether some value of that property starts with {@code word}, ignoring case. The word must be in lower case. */
    private boolean says(SgfProperty property, String word) {
        return remarks.stream()
                .anyMatch(value -> value.property() == property
                        && ascii(value).toLowerCase(Locale.ROOT).startsWith(word));
    }

    private SgfKind kind(int ownGame) {
        Value game = first(SgfProperty.GM);
        if (game == null) {
            return SgfKind.GO;
        }
        SgfKind named = SgfKind.of(ascii(game), ownGame);
        if (named == null) {
            throw fault(
                    game,
                    tr(
                            "this is a record of another game than Go, GM[1], Othello, GM[2], gomoku, GM[4], or Hex, GM[11]"),
                    tr("a program names its own game as in record sgf 9"));
        }
        return named;
    }

    private Size size() {
        Size found = null;
        for (Value value : facts) {
            if (value.property() == SgfProperty.SZ && !ascii(value).isEmpty()) {
                Size named = size(value);
                if (found != null && !found.equals(named)) {
                    throw fault(value, tr("the game's board is already {0}", found), tr("a game has one SZ"));
                }
                found = named;
            }
        }
        return found != null ? found : hints.sizeFixed() ? hints.size() : Size.square(kind.side);
    }

    private Size size(Value value) {
        String[] sides = ascii(value).replace('x', ':').split(":", -1);
        int columns = RecordText.number(sides[0]);
        int rows = sides.length > 2 ? -1 : RecordText.number(sides[sides.length - 1]);
        if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > Size.MAX) {
            throw fault(
                    value,
                    tr("{0} is not a board size from 1 to {1}", Problem.quote(ascii(value)), Size.MAX),
                    tr("write SZ[19], or SZ[columns:rows]"));
        }
        return new Size(rows, columns);
    }

    /**
     * Returns the stones that one node adds or removes, or null if there are none. Its values lie between {@code from}
     * and {@code to}.
     */
    private RecordEntry.@Nullable Setup setup(int from, int to) {
        List<Point> black = new ArrayList<>();
        List<Point> white = new ArrayList<>();
        List<Point> empty = new ArrayList<>();
        for (Value value : values.subList(from, to)) {
            SgfProperty property = value.property();
            if (property.isSetup() && !ascii(value).isEmpty()) {
                List<Point> listed = points.setUp(value);
                (property == SgfProperty.AB ? black : property == SgfProperty.AW ? white : empty).addAll(listed);
                pointsSetUp += listed.size();
                if (pointsSetUp > Limits.SETUP_POINTS) {
                    throw fault(value, Limits.tooManyPoints(), "");
                }
            }
        }
        if (!black.isEmpty() && !white.isEmpty()) {
            Position blackStones = Position.empty(size).with(Colour.BLACK, black);
            for (Point point : white) {
                if (blackStones.at(point) != null) {
                    throw fault(values.get(from), tr("this node sets up {0} in both colours", points.name(point)), "");
                }
            }
        }
        return black.isEmpty() && white.isEmpty() && empty.isEmpty()
                ? null
                : new RecordEntry.Setup(black, white, empty);
    }

    private @Nullable Colour side(Value value) {
        return switch (ascii(value).toLowerCase(Locale.ROOT)) {
            case "b", "1", "black" -> Colour.BLACK;
            case "w", "2", "white" -> Colour.WHITE;
            case "" -> null;
            default ->
                throw fault(value, tr("{0} is not a side", Problem.quote(ascii(value))), tr("write PL[B] or PL[W]"));
        };
    }

    private double komi() {
        Value standard = first(SgfProperty.KM);
        Value value = standard != null ? standard : first(SgfProperty.KO);
        if (value == null) {
            return 0;
        }
        String written = ascii(value);
        double komi = SgfKomi.decimal(written);
        if (Double.isNaN(komi)) {
            komi = SgfKomi.inWords(text.decode(value.start(), Math.min(value.end(), value.start() + Problem.CONTEXT)));
        }
        if (Double.isNaN(komi)) {
            warn(value, tr("the komi is not a number, so it counts as 0"), tr("give it with --komi"));
            return 0;
        }
        double meant = SgfKomi.inHundredths(written, isFox(), says(SgfProperty.RU, "chinese"));
        if (Double.isNaN(meant)) {
            return komi;
        } else if (meant > FOX_HANDICAP_KOMI && handicap() > 0 && isFox()) {
            warn(
                    value,
                    tr(
                            "komi {0} is read as {1}, since Fox leaves an even game's komi in a handicap game",
                            written, FOX_HANDICAP_KOMI),
                    tr("give another with --komi"));
            return FOX_HANDICAP_KOMI;
        }
        warn(value, tr("komi {0} is read as {1}, as the Fox server means it", written, meant), "");
        return meant;
    }

    /**
     * Warns of a handicap game with no setup stones. In the standard, {@code HA} (handicap) places no stones, but some
     * software writes files as if it did.
     */
    private void warnOfMissingHandicap() {
        Value handicap = first(SgfProperty.HA);
        if (handicap != null
                && pointsSetUp == 0
                && !steps.isEmpty()
                && steps.get(0) instanceof RecordEntry.Play play
                && play.move().colour() == Colour.WHITE) {
            warn(handicap, tr("the game has a handicap, but no stones are set up for it"), tr("list them with AB"));
        }
    }

    /** Returns the first non-empty value of a property, or null. */
    private @Nullable Value first(SgfProperty property) {
        for (Value value : facts) {
            if (value.property() == property && !ascii(value).isEmpty()) {
                return value;
            }
        }
        return null;
    }

    private String ascii(Value value) {
        return text.ascii(value.start(), value.end());
    }

    private void warn(Value value, String message, String hint) {
        warnings.add(messages.warning(value.start(), value.end(), message, hint));
    }

    private UserError fault(Value value, String message, String hint) {
        return new UserError(messages.error(value.start(), value.end(), message, hint));
    }
}
