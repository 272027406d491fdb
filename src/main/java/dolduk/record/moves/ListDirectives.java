package dolduk.record.moves;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Equipment;
import dolduk.board.NumberText;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.Numerals;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.GameFacts;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.OptionSetting;
import dolduk.record.RecordEntry;
import dolduk.record.RecordSettings;
import dolduk.record.SettingText;
import dolduk.record.TypedPoints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads the directives of a move list, which are the lines that start with {@code @}. They give the board, the options,
 * the komi, the side to move, and what is set up: stones, marks (sets of points, such as the ko point) and numbers
 * (counts, such as the seeds in each pit).
 */
public final class ListDirectives {
    /**
     * The directives before {@code @begin} give the position on which the program starts. Those after it change the
     * position that the program has then set up, before the first move.
     */
    static final String BEGIN = "@begin";

    private static final List<String> NAMES = List.of(
            "@board",
            "@coords",
            "@komi",
            "@to-move",
            "@set",
            "@mark",
            "@number",
            "@setup",
            BEGIN,
            "@handicap",
            "@agree",
            "@info");

    private Position start;
    private Coords coords;
    private @Nullable Double komi;
    private GameFacts facts = GameFacts.NONE;
    private @Nullable Colour toMove;
    private @Nullable Shape board;
    private final Map<String, String> options = new LinkedHashMap<>();
    private final Map<String, List<Point>> marks = new LinkedHashMap<>();
    private final Map<String, String> info = new LinkedHashMap<>();
    private final List<Span> numbers = new ArrayList<>();
    private final Equipment equipment;
    private boolean hasStones;
    private boolean hasBegun;

    ListDirectives(Size size, Coords coords, Equipment equipment) {
        this.equipment = equipment;
        this.start = Position.empty(size);
        this.coords = coords;
    }

    /** Whether a directive starts at that place. */
    public static boolean startsAt(String text, int at) {
        return text.startsWith("@", at)
                && NAMES.stream().anyMatch(name -> text.startsWith(name, at) && endsWord(text, at + name.length()));
    }

    private static boolean endsWord(String text, int at) {
        return at == text.length() || Character.isWhitespace(text.charAt(at));
    }

    private boolean isAtStart(List<RecordEntry> steps) {
        return steps.isEmpty() && !hasBegun;
    }

    /**
     * Returns the game with one more {@code setup}, {@code mark}, {@code number} or {@code to-move} directive applied. The line may
     * omit its {@code @}.
     *
     * @param hasBegun whether the line comes after a {@code begin}
     */
    public static GameRecord applied(Span line, GameRecord game, Coords coords, boolean hasBegun) {
        ListDirectives directives =
                new ListDirectives(game.size(), coords, game.start().equipment());
        directives.start = game.start();
        directives.toMove = game.toMove();
        directives.komi = game.statedKomi();
        directives.facts = game.facts();
        directives.hasBegun = hasBegun;
        List<RecordEntry> steps = new ArrayList<>(game.steps());
        directives.take(line, steps);
        return directives.record(steps, game.warnings()).withSettings(game.settings());
    }

    Size size() {
        return start.size();
    }

    Coords coords() {
        return coords;
    }

    GameRecord record(List<RecordEntry> steps, List<Problem> warnings) {
        return new GameRecord(
                wholeStart(),
                toMove,
                komi,
                steps,
                warnings,
                () -> GameInfo.ofFields(info),
                new RecordSettings(board, options),
                facts);
    }

    /** Returns the starting position with its stones, marks and numbers, in whatever order the directives gave them. */
    private Position wholeStart() {
        Position whole = start.withMarks(marks);
        for (Span line : numbers) {
            whole = withNumber(line, whole);
        }
        return whole;
    }

    private Position withNumber(Span line, Position position) {
        return blaming(line, () -> NumberText.read(afterName(line), position.equipped(equipment), coords));
    }

    private static String afterName(Span line) {
        return line.text().strip().replaceFirst("\\S+", "");
    }

    /**
     * Applies a {@code @mark} or {@code @number} directive. In mid-game, it replaces all the earlier points of that
     * mark, or all the earlier values of that number.
     */
    private void takeEquipment(Span line, boolean isMark, List<RecordEntry> steps) {
        if (isAtStart(steps) && isMark) {
            mark(line)
                    .forEach((sign, points) -> marks.computeIfAbsent(
                                    sign,
                                    unseen -> new ArrayList<>(start.marks().getOrDefault(sign, List.of())))
                            .addAll(points));
        } else if (isAtStart(steps)) {
            numbers.add(line);
        } else {
            List<Point> none = List.of();
            steps.add(new RecordEntry.Setup(
                    none, none, none, null, isMark ? mark(line) : Map.of(), isMark ? Map.of() : number(line)));
        }
    }

    private Map<String, List<Integer>> number(Span line) {
        Position read = withNumber(line, start.blank());
        int number = NumberText.numberOf(afterName(line), equipment);
        return Map.of(
                equipment.numbers().get(number).name(),
                Arrays.stream(read.layers().cells(number)).boxed().toList());
    }

    /** Applies one directive. {@code steps} holds the game's entries so far, and a directive in mid-game appends to it. */
    void take(Span line, List<RecordEntry> steps) {
        List<String> all = List.of(line.text().strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        String name = all.get(0).startsWith("@") ? all.get(0) : "@" + all.get(0);
        List<String> words = all.subList(1, all.size());
        String value = String.join(" ", words);
        if (name.equals("@setup")) {
            RecordEntry.Setup stones = stones(line, words);
            hasStones = true;
            if (isAtStart(steps)) {
                start = stones.applyTo(start);
            } else {
                steps.add(stones);
            }
        } else if (name.equals("@to-move")) {
            Colour side = Colour.parse(value);
            if (side == null) {
                throw new UserError(line, tr("{0} is not black or white", Problem.quote(value)), "");
            }
            if (isAtStart(steps)) {
                toMove = side;
            } else {
                steps.add(new RecordEntry.Setup(List.of(), List.of(), List.of(), side));
            }
        } else if (name.equals(BEGIN)) {
            if (!words.isEmpty()) {
                throw new UserError(line, tr("{0} does not belong in this line", Problem.quote(value)), "");
            }
            hasBegun = true;
        } else if (name.equals("@info")) {
            takeInfo(line);
        } else if (name.equals("@agree")) {
            facts = facts.withAgreed(blaming(line, () -> TypedPoints.read(value, coords, start)));
        } else if (name.equals("@mark") || name.equals("@number")) {
            takeEquipment(line, name.equals("@mark"), steps);
            hasStones = true;
        } else if (hasStones || !isAtStart(steps)) {
            throw new UserError(line, tr("{0} comes too late", name), tr("put it before any move or @setup"));
        } else if (name.equals("@board")) {
            board = shape(line, value);
            start = Position.empty(board);
        } else if (name.equals("@set")) {
            takeOption(line);
        } else if (name.equals("@handicap")) {
            facts = facts.withHandicap(blaming(line, () -> SettingText.handicap(value)));
        } else if (name.equals("@coords")) {
            coords = coords(line, value);
        } else {
            komi = komi(line, value);
        }
    }

    private static <T> T blaming(Span line, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (UserError wrong) {
            throw new UserError(line, wrong.problem().message(), wrong.problem().hint());
        }
    }

    private static double komi(Span line, String word) {
        Double komi = Numerals.decimal(word);
        if (komi == null) {
            throw new UserError(line, tr("{0} is not a komi", Problem.quote(word)), tr("write a number such as 6.5"));
        }
        return komi;
    }

    /** Reads a {@code @mark} line. Its character is quoted, since a bare {@code #} would start a comment. */
    private Map<String, List<Point>> mark(Span line) {
        String[] words = line.text().strip().split("\\s+", -1);
        if (words.length < 2 || !words[1].matches("\".+\"")) {
            throw new UserError(line, tr("@mark needs a character in quotes"), tr("write it as in @mark \"K\" A1 B2"));
        }
        List<Point> points = new ArrayList<>();
        for (int i = 2; i < words.length; i++) {
            Point point = coords.parse(words[i], size()).orElse(null);
            if (point == null || !start.contains(point)) {
                throw new UserError(line, tr("{0} is not a point of the board", Problem.quote(words[i])), "");
            }
            points.add(point);
        }
        return Map.of(words[1].substring(1, words[1].length() - 1), points);
    }

    private void takeInfo(Span line) {
        OptionSetting field = OptionSetting.parse(line.text().substring("@info".length()));
        if (field == null) {
            throw new UserError(line, tr("{0} is not NAME=VALUE", Problem.quote(line.text())), "");
        }
        info.put(field.name().toLowerCase(Locale.ROOT), field.value());
    }

    private void takeOption(Span line) {
        OptionSetting setting = OptionSetting.parse(line.text().substring("@set".length()));
        if (setting == null) {
            throw new UserError(
                    line, tr("@set needs an option and its value"), tr("write it as in @set KO=positional"));
        }
        options.put(setting.name(), setting.value());
    }

    private static Shape shape(Span line, String words) {
        return blaming(line, () -> Shape.parse(words));
    }

    private static Coords coords(Span line, String word) {
        Coords style = Coords.named(word.toLowerCase(Locale.ROOT));
        if (style != null) {
            return style;
        }
        throw new UserError(line, tr("{0} is not a style of coordinates", Problem.quote(word)), "");
    }

    private RecordEntry.Setup stones(Span line, List<String> words) {
        List<Point> black = new ArrayList<>();
        List<Point> white = new ArrayList<>();
        List<Point> empty = new ArrayList<>();
        List<Point> current = null;
        for (String word : words) {
            switch (word) {
                case "black" -> current = black;
                case "white" -> current = white;
                case "empty" -> current = empty;
                default -> {
                    Point point = coords.parse(word, size()).orElse(null);
                    if (current == null || point == null || !start.contains(point)) {
                        throw new UserError(
                                line,
                                current == null
                                        ? tr("{0} is not black, white or empty", Problem.quote(word))
                                        : tr("{0} is not a point of the board", Problem.quote(word)),
                                tr("write it as in @setup black A1 B2 white C3"));
                    }
                    current.add(point);
                }
            }
        }
        return new RecordEntry.Setup(black, white, empty);
    }
}
