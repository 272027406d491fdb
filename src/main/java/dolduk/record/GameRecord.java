package dolduk.record;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One game as it was read from a file. Its moves have not been checked: they may be illegal, or off the board.
 *
 * <p>A <em>mark</em> is a set of points, such as the ko point, that a rule program shows on the board with a character.
 *
 * @param start the board before the first move; if the format states no size, the size comes from the {@link
 *     BoardHints}
 * @param toMove the side that the record says is to move at the start, or null
 * @param statedKomi the komi, or null if the record gives none; the constructors that take a plain number treat 0 as
 *     none
 * @param warnings the warnings from reading the file
 * @param infoReader reads the {@link #info} on demand, since few commands need it; null if the record has none
 */
public record GameRecord(
        Position start,
        @Nullable Colour toMove,
        @Nullable Double statedKomi,
        List<RecordEntry> steps,
        List<Problem> warnings,
        @Nullable Supplier<GameInfo> infoReader,

        RecordSettings settings,
        GameFacts facts) {
    public GameRecord {
        steps = List.copyOf(steps);
        warnings = List.copyOf(warnings);
    }

    public GameRecord(
            Position start,
            @Nullable Colour toMove,
            double komi,
            List<RecordEntry> steps,
            List<Problem> warnings,
            @Nullable Supplier<GameInfo> infoReader) {
        this(
                start,
                toMove,
                komi == 0 ? null : Double.valueOf(komi),
                steps,
                warnings,
                infoReader,
                RecordSettings.NONE,
                GameFacts.NONE);
    }

    public GameRecord(
            Position start, @Nullable Colour toMove, double komi, List<RecordEntry> steps, List<Problem> warnings) {
        this(start, toMove, komi, steps, warnings, null);
    }

    /** Creates a record that has only moves after its starting position. */
    public static GameRecord of(Position start, @Nullable Colour toMove, double komi, List<Move> moves) {
        return new GameRecord(start, toMove, komi, List.of(), List.of()).then(moves);
    }

    public GameInfo info() {
        return infoReader == null ? GameInfo.NONE : infoReader.get();
    }

    /** Returns the komi, or 0 if the record gives none. */
    public double komi() {
        return statedKomi == null ? 0 : statedKomi;
    }

    /** Returns the record's own result as SGF spells it, or an empty text if it gives none. */
    public String result() {
        String known = facts.result();
        return known != null ? known : ResultText.spelled(info().result());
    }

    /**
     * Returns the points of each piece and mark in the starting position, keyed by sign. For example, the kings of a
     * draughts position are under "K".
     */
    public Map<String, List<Point>> marks() {
        return start.presentMarks();
    }

    public Size size() {
        return start.size();
    }

    /** Returns the side that the record names as first to move, else its first move's colour, else the program's first side. */
    public Colour firstSide() {
        return Objects.requireNonNullElse(statedFirstSide(), start.equipment().first());
    }

    /** Returns the side that the record names as first to move, else its first move's colour, else null. */
    public @Nullable Colour statedFirstSide() {
        if (toMove != null) {
            return toMove;
        }
        for (RecordEntry step : steps) {
            if (step instanceof RecordEntry.Play play) {
                return play.move().colour();
            }
        }
        return null;
    }

    /**
     * Tells whether the first entry adds or removes stones by hand. Such a change applies after the program has
     * started, and before the first move.
     */
    public boolean beginsWithSetup() {
        return !steps.isEmpty() && steps.get(0) instanceof RecordEntry.Setup;
    }

    /** Returns the moves, without the setup stones between them. */
    public List<Move> moves() {
        return RecordEntry.moves(steps);
    }

    /** Returns this record with more moves at its end. */
    public GameRecord then(List<Move> moves) {
        List<RecordEntry> all = new ArrayList<>(steps);
        for (Move move : moves) {
            all.add(new RecordEntry.Play(move));
        }
        return withSteps(all);
    }

    /** Returns this record with another's entries and warnings after its own. */
    public GameRecord then(GameRecord more) {
        List<RecordEntry> all = new ArrayList<>(steps);
        all.addAll(more.steps);
        List<Problem> doubts = new ArrayList<>(warnings);
        doubts.addAll(more.warnings);
        return new GameRecord(start, toMove, statedKomi, all, doubts, infoReader, settings, facts);
    }

    public GameRecord withStart(Position other) {
        return new GameRecord(other, toMove, statedKomi, steps, warnings, infoReader, settings, facts);
    }

    public GameRecord withToMove(@Nullable Colour side) {
        return new GameRecord(start, side, statedKomi, steps, warnings, infoReader, settings, facts);
    }

    public GameRecord withKomi(@Nullable Double points) {
        return new GameRecord(start, toMove, points, steps, warnings, infoReader, settings, facts);
    }

    public GameRecord withWarnings(List<Problem> others) {
        return new GameRecord(start, toMove, statedKomi, steps, others, infoReader, settings, facts);
    }

    public GameRecord withSteps(List<RecordEntry> others) {
        return new GameRecord(start, toMove, statedKomi, others, warnings, infoReader, settings, facts);
    }

    public GameRecord withMarks(Map<String, List<Point>> others) {
        return withStart(start.withMarks(others));
    }

    public GameRecord withFacts(GameFacts others) {
        return new GameRecord(start, toMove, statedKomi, steps, warnings, infoReader, settings, others);
    }

    /** Returns a copy that names the game's rules, such as {@code japanese}. See {@link GameFacts#rules}. */
    public GameRecord withRules(@Nullable String name) {
        return withFacts(facts.withRules(name));
    }

    public GameRecord withSettings(RecordSettings others) {
        return new GameRecord(start, toMove, statedKomi, steps, warnings, infoReader, others, facts);
    }

    /**
     * Compares the starting position, side to move, komi, entries and warnings. The {@link #info}, settings and facts
     * are ignored.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameRecord that && compared().equals(that.compared());
    }

    @Override
    public int hashCode() {
        return compared().hashCode();
    }

    private List<Object> compared() {
        return List.of(start, Optional.ofNullable(toMove), komi(), steps, warnings);
    }
}
