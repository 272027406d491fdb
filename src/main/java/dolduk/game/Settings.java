package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;
import static java.util.Objects.requireNonNull;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.Option;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.grid.Drawing;
import dolduk.record.input.InputGame;
import dolduk.record.read.Format;
import dolduk.record.read.ReadOptions;
import dolduk.runtime.engine.Engine;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Settings for how a game is read and started. A null value is one that has not been set. Settings are immutable: each {@code with} method returns a changed copy.
 *
 * <p>Settings can come from the program, the record and the user. Only {@link #resolve} decides which takes precedence. */
@Internal
public final class Settings {
    public static final Settings NONE = new Settings();

    private Map<String, String> options = Map.of();
    private @Nullable Shape board;
    private @Nullable Size size;
    private @Nullable Double komi;
    private @Nullable Integer handicap;
    private @Nullable String agreed;
    private @Nullable Colour first;
    private @Nullable Coords coords;
    private @Nullable Long maxSteps;
    private @Nullable Format format;
    private @Nullable Long game;
    private @Nullable Charset encoding;
    private @Nullable String moves;

    private Settings() {}

    /** Returns the settings for a record's game, treating this object as the user's settings. The record overrides the program's defaults, and the user overrides both.
     *
     * @param warnings receives a warning for each setting of the record that does not suit the program */
    public Settings resolve(Program program, InputGame input, List<Problem> warnings) {
        Settings stated = recordedIn(input, program, warnings).overriddenBy(this);
        return defaultsOf(stated.applyOptions(program)).overriddenBy(stated);
    }

    private static Settings defaultsOf(Program program) {
        return NONE.withBoard(program.shape())
                .withKomi(program.komi())
                .withHandicap(0)
                .withFirst(program.first())
                .withCoords(program.coords())
                .withMaxSteps(Engine.DEFAULT_MAX_STEPS);
    }

    /** Returns the settings that a record states. It gives no warning about a value that the user overrides. */
    private Settings recordedIn(InputGame input, Program program, List<Problem> warnings) {
        GameRecord record = input.orThrow();
        Shape named = record.settings().board();
        boolean otherBoard = board == null && named != null && !named.isSameKind(program.shape());
        if (otherBoard && BoardFit.isPlain(requireNonNull(named))) {
            warnings.add(Problem.warning(
                    input.name(),
                    tr(
                            "this game is on the plain board {0}, though {1} declares {2}",
                            named, program.name(), program.shape()),
                    tr("if only the size was meant, give the shape too in the @board line")));
        }
        Map<String, String> recorded = new LinkedHashMap<>(rulesOf(input, program));
        recorded.putAll(NONE.withOptions(record.settings().implied())
                .fitting(program, input.name(), new ArrayList<>())
                .options());
        recorded.putAll(record.settings().options());
        recorded.keySet().removeAll(options.keySet());
        return NONE.withOptions(recorded)
                .fitting(program, input.name(), warnings)
                .withBoard(otherBoard ? named : null)
                .withKomi(record.statedKomi())
                .withHandicap(record.facts().handicap())
                .withFirst(record.statedFirstSide());
    }

    /**
     * Returns the option setting that selects the rules that the record names, such as {@code RULES=japanese}. A
     * program marks the option that receives this name with the keyword {@code given}. The map is empty if there is no
     * such option, if the record names no rules, or if the option is set explicitly.
     */
    private Map<String, String> rulesOf(InputGame input, Program program) {
        GameRecord record = input.orThrow();
        Option given = program.rules().checked().symbols().givenOption();
        String rules = record.facts().rules();
        if (given == null
                || rules == null
                || options.containsKey(given.name())
                || record.settings().options().containsKey(given.name())) {
            return Map.of();
        }
        for (String choice : given.choices()) {
            if (choice.equalsIgnoreCase(rules)) {
                return Map.of(given.name(), choice);
            }
        }
        if (record.facts().rulesAssumed()) {
            return Map.of();
        }
        throw new UserError(
                input.name(),
                tr(
                        "the record's rules are {0}, and {1} has only {2}",
                        Problem.quote(rules), program.name(), String.join(", ", given.choices())),
                tr(
                        "choose one, as in --set {0}={1}",
                        given.name(), given.choices().get(0)));
    }

    /** Returns these settings, with every value that {@code higher} sets taking precedence. If {@code higher} sets a board, this object's size is dropped. */
    public Settings overriddenBy(Settings higher) {
        Settings merged = new Settings();
        Map<String, String> all = new LinkedHashMap<>(options);
        all.putAll(higher.options);
        merged.options = Collections.unmodifiableMap(all);
        merged.board = either(higher.board, board);
        merged.size = either(higher.size, higher.board == null ? size : null);
        merged.komi = either(higher.komi, komi);
        merged.handicap = either(higher.handicap, handicap);
        merged.agreed = either(higher.agreed, agreed);
        merged.first = either(higher.first, first);
        merged.coords = either(higher.coords, coords);
        merged.maxSteps = either(higher.maxSteps, maxSteps);
        merged.format = either(higher.format, format);
        merged.game = either(higher.game, game);
        merged.encoding = either(higher.encoding, encoding);
        merged.moves = either(higher.moves, moves);
        return merged;
    }

    private static <T> @Nullable T either(@Nullable T preferred, @Nullable T otherwise) {
        return preferred != null ? preferred : otherwise;
    }

    /**
     * Returns these settings without the options that the program cannot take, and adds a warning about the file for
     * each option that is dropped. Stored options may have been meant for another program, so they are not errors.
     */
    public Settings fitting(Program program, String file, List<Problem> warnings) {
        Map<String, String> kept = new LinkedHashMap<>();
        options.forEach((name, value) -> {
            try {
                program.checkOption(name, value);
                kept.put(name, value);
            } catch (UserError misfit) {
                String why = misfit.problem().message();
                warnings.add(Problem.warning(file, tr("{0}={1} is not set: {2}", name, value, why), ""));
            }
        });
        return withOptions(kept);
    }

    /**
     * Returns the program with these options and on this board.
     *
     * @throws UserError if the program lacks one of the options, or an option cannot take its value
     */
    public Program configure(Program program) {
        Program configured = applyOptions(program);
        return board == null ? configured : configured.withShape(board);
    }

    private Program applyOptions(Program program) {
        Program configured = program;
        for (Map.Entry<String, String> option : options.entrySet()) {
            configured = configured.withOption(option.getKey(), option.getValue());
        }
        return configured;
    }

    /**
     * Returns the setup of a game that starts from the position. Call this only on settings returned by {@link
     * #resolve}, which have every value set.
     */
    Setup setup(Position position) {
        return Setup.of(position)
                .withFirst(requireNonNull(first))
                .withKomi(requireNonNull(komi))
                .withHandicap(requireNonNull(handicap))
                .withCoords(requireNonNull(coords))
                .withMaxSteps(requireNonNull(maxSteps));
    }

    /** Returns the rows and columns of the board, for an input that does not give them. */
    public Size sizeFor(Program program) {
        Shape shape = shapeFor(program);
        return (size == null ? shape : shape.resized(size)).size();
    }

    private Shape shapeFor(Program program) {
        return fitting(program, "", new ArrayList<>()).configure(program).shape();
    }

    /**
     * Returns what a record reader needs to know about the program: its board, its pieces and marks (such as a ko
     * mark), and the form of its moves.
     */
    public ReadOptions readOptions(Program program) {
        Drawing drawing = new Drawing(
                shapeFor(program),
                program.equipment(),
                coords == null ? program.coords() : coords,
                null,
                program.look().sidesByName());
        return new ReadOptions(
                new BoardHints(sizeFor(program), size != null, program.coords(), coords, program.equipment()),
                format,
                encoding,
                TypedMoves.syntax(program),
                drawing,
                GameSaver.sgfGame(program));
    }

    /**
     * Returns these settings without those that apply to one input only: the format, the number of the chosen game, and
     * the moves and agreed points (such as dead stones) that the user typed.
     */
    public Settings forOtherInputs() {
        return withFormat(null).withGame(null).withMoves(null).withAgreed(null);
    }

    private Settings copy() {
        return overriddenBy(NONE);
    }

    /** Replaces all the options. The map gives each one's value by its name. */
    public Settings withOptions(Map<String, String> values) {
        Settings copy = copy();
        copy.options = Collections.unmodifiableMap(new LinkedHashMap<>(values));
        return copy;
    }

    /** Sets one option, and keeps the others. */
    public Settings withOption(String name, String value) {
        return overriddenBy(NONE.withOptions(Map.of(name, value)));
    }

    /** Sets the board that replaces the one that the program declares. */
    public Settings withBoard(@Nullable Shape value) {
        Settings copy = copy();
        copy.board = value;
        return copy;
    }

    /**
     * Sets the size as a user gives it, which for a hexagon or a triangle is the length of a side. A record of another
     * size is then an error.
     */
    public Settings withSize(@Nullable Size value) {
        Settings copy = copy();
        copy.size = value;
        return copy;
    }

    public Settings withKomi(@Nullable Double value) {
        Settings copy = copy();
        copy.komi = value;
        return copy;
    }

    public Settings withHandicap(@Nullable Integer value) {
        Settings copy = copy();
        copy.handicap = value;
        return copy;
    }

    /** Sets the points that the players agree on at the end, such as dead stones, as the user typed them. */
    public Settings withAgreed(@Nullable String value) {
        Settings copy = copy();
        copy.agreed = value;
        return copy;
    }

    public Settings withFirst(@Nullable Colour value) {
        Settings copy = copy();
        copy.first = value;
        return copy;
    }

    public Settings withCoords(@Nullable Coords value) {
        Settings copy = copy();
        copy.coords = value;
        return copy;
    }

    public Settings withMaxSteps(@Nullable Long value) {
        Settings copy = copy();
        copy.maxSteps = value;
        return copy;
    }

    public Settings withFormat(@Nullable Format value) {
        Settings copy = copy();
        copy.format = value;
        return copy;
    }

    /** Chooses one of the input's games by its number, which counts from 1. */
    public Settings withGame(@Nullable Long value) {
        Settings copy = copy();
        copy.game = value;
        return copy;
    }

    public Settings withEncoding(@Nullable Charset value) {
        Settings copy = copy();
        copy.encoding = value;
        return copy;
    }

    /** Sets the moves to play after the input, as they were typed. */
    public Settings withMoves(@Nullable String value) {
        Settings copy = copy();
        copy.moves = value;
        return copy;
    }

    public Map<String, String> options() {
        return options;
    }

    public @Nullable Shape board() {
        return board;
    }

    public @Nullable Size size() {
        return size;
    }

    public @Nullable Colour first() {
        return first;
    }

    public @Nullable Long game() {
        return game;
    }

    @Nullable
    String agreed() {
        return agreed;
    }

    @Nullable
    Integer handicap() {
        return handicap;
    }

    @Nullable
    Double komi() {
        return komi;
    }

    public @Nullable String moves() {
        return moves;
    }

    @Nullable
    Coords coords() {
        return coords;
    }

    public @Nullable Charset encoding() {
        return encoding;
    }
}
