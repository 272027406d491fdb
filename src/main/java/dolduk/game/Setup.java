package dolduk.game;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.record.GameFacts;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.Agreement;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Describes how a game starts. It is immutable: each {@code with} method returns a changed copy.
 *
 * <p>The <em>agreed points</em> are those that the players name when a game ends, such as the dead stones in Go.
 */
public final class Setup {
    private final Position position;
    /** This is the side that moves first, or null to let the program decide. */
    private final @Nullable Colour first;

    private final double komi;
    private final Coords coords;
    private final long maxSteps;

    private final int handicap;
    private final @Nullable Agreement agreement;
    /**
     * This is true if the players' agreed points are unknown. A game that ends in the position of {@link #agreement}
     * then has no result.
     */
    private final boolean uncounted;

    private Setup(
            Position position,
            @Nullable Colour first,
            double komi,
            Coords coords,
            long maxSteps,
            int handicap,
            @Nullable Agreement agreement,
            boolean uncounted) {
        this.position = position;
        this.first = first;
        this.komi = komi;
        this.coords = coords;
        this.maxSteps = maxSteps;

        this.handicap = handicap;
        this.agreement = agreement;
        this.uncounted = uncounted;
    }

    /**
     * Returns a setup with an empty board, no komi, GTP's coordinates and a limit of 50 million interpreter steps a
     * turn. The program decides which side moves first.
     */
    public static Setup of(Size size) {
        return of(Position.empty(size));
    }

    public static Setup of(Position position) {
        return new Setup(position, null, 0, Coords.GTP, Engine.DEFAULT_MAX_STEPS, 0, null, false);
    }

    @Internal
    public Setup withPosition(Position other) {
        return new Setup(other, first, komi, coords, maxSteps, handicap, agreement, uncounted);
    }

    public Setup withFirst(Colour side) {
        return new Setup(position, side, komi, coords, maxSteps, handicap, agreement, uncounted);
    }

    /** Sets the komi, which is added to White's score when the program ends with a {@code score} statement. */
    public Setup withKomi(double points) {
        if (!Double.isFinite(points)) {
            throw new IllegalArgumentException("the komi must be a number, not " + points);
        }
        return new Setup(position, first, points, coords, maxSteps, handicap, agreement, uncounted);
    }

    /** Sets the style of coordinates for points in the program's output and in the reasons for refusals. */
    public Setup withCoords(Coords style) {
        return new Setup(position, first, komi, style, maxSteps, handicap, agreement, uncounted);
    }

    /** Sets the number that the program reads as {@code HANDICAP}. This does not place any stones. */
    public Setup withHandicap(int stones) {
        if (stones < 0) {
            throw new IllegalArgumentException("a handicap cannot be " + stones);
        }
        return new Setup(position, first, komi, coords, maxSteps, stones, agreement, uncounted);
    }

    /**
     * Sets the points that the players agree on at the end, such as dead stones. They apply only if the game ends in
     * the agreement's position.
     */
    @Internal
    public Setup withAgreement(@Nullable Agreement agreed) {
        return new Setup(position, first, komi, coords, maxSteps, handicap, agreed, false);
    }

    /**
     * Returns a setup whose game has no result if it ends in this position, because the players' agreed points are
     * unknown.
     */
    Setup uncountedOn(Position board) {
        return new Setup(position, first, komi, coords, maxSteps, handicap, new Agreement(board, List.of()), true);
    }

    /**
     * Returns this setup with another setup's agreed points. If the points are unknown there, they are unknown in the
     * result too.
     */
    @Internal
    public Setup withAgreementOf(Setup other) {
        return new Setup(position, first, komi, coords, maxSteps, handicap, other.agreement, other.uncounted);
    }

    public Setup withMaxSteps(long steps) {
        if (steps < 1) {
            throw new IllegalArgumentException("a turn needs at least 1 step, not " + steps);
        }
        return new Setup(position, first, komi, coords, steps, handicap, agreement, uncounted);
    }

    public Position position() {
        return position;
    }

    public Colour first() {
        return first == null ? position.equipment().first() : first;
    }

    public double komi() {
        return komi;
    }

    public int handicap() {
        return handicap;
    }

    @Internal
    public @Nullable Agreement agreement() {
        return agreement;
    }

    /**
     * Says how the agreed points of this ending were obtained. Returns {@link Counting#NOT_ASKED} if the program did
     * not ask for any with an {@code agree} statement.
     */
    @Internal
    public Counting counting(@Nullable Ending ending) {
        Agreement taken = ending == null ? null : ending.agreement();
        if (taken == null) {
            return Counting.NOT_ASKED;
        }
        boolean applies = agreement != null && agreement.board().equals(taken.board());
        return !applies ? Counting.UNMARKED : uncounted ? Counting.UNKNOWN : Counting.AGREED;
    }

    /**
     * Returns the result of a game that started from this setup. The result is empty if it depends on agreed points
     * that are unknown.
     */
    @Internal
    public Optional<Result> result(@Nullable Ending ending) {
        return counting(ending) == Counting.UNKNOWN ? Optional.empty() : Result.of(ending, komi);
    }

    public Coords coords() {
        return coords;
    }

    /**
     * Returns this setup converted to the program's shape of board, and able to hold the program's kinds of piece,
     * marks (such as a ko mark) and counts (such as seeds).
     *
     * @throws UserError if the setup's size or stones do not fit that shape
     */
    @Internal
    public Setup on(Program program) {
        return new Setup(
                position.on(program.shape()).reducedTo(program.equipment()),
                first == null ? program.first() : first,
                komi,
                coords,
                maxSteps,
                handicap,
                agreement,
                uncounted);
    }

    /** Creates an engine on this board, with the program not yet started. */
    @Internal
    public Engine newEngine(Program program) {
        Engine engine = program.rules().newEngine(position.on(program.shape()), coords, maxSteps);
        if (program.takesMoves()) {
            engine.setSide(on(program).first());
        }
        engine.setHandicap(handicap);
        engine.setAgreement(agreement);
        return engine;
    }

    /**
     * Returns the record of a game that starts from this setup. The record names the side that moves first, unless that
     * is Black and a reader would assume Black anyway.
     */
    @Internal
    public GameRecord record(List<RecordEntry> steps) {
        Colour inferred = new GameRecord(position(), null, komi(), steps, List.of()).statedFirstSide();
        boolean isPlain = first() == Colour.BLACK
                && (inferred == null ? position.equipment().starter() == null : inferred == Colour.BLACK);
        return new GameRecord(position(), isPlain ? null : first(), komi(), steps, List.of())
                .withFacts(GameFacts.NONE.withHandicap(handicap));
    }

    /** Returns the record of a game that has come to this ending, with any points that its players agreed on. */
    @Internal
    public GameRecord record(List<RecordEntry> steps, @Nullable Ending ending) {
        GameRecord game = record(steps);
        return agreement != null && counting(ending) == Counting.AGREED
                ? game.withFacts(game.facts().withAgreed(agreement.points()))
                : game;
    }
}
