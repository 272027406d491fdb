package dolduk.game;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.Engine;
import java.util.List;
import java.util.Map;

/** Describes how a game starts. It is immutable: each {@code with} method returns a changed copy. */
public final class Setup {
    private final Position position;
    private final Colour first;
    private final double komi;
    private final Coords coords;
    private final long maxSteps;
    private final Map<String, List<Point>> marks;

    private Setup(
            Position position,
            Colour first,
            double komi,
            Coords coords,
            long maxSteps,
            Map<String, List<Point>> marks) {
        this.position = position;
        this.first = first;
        this.komi = komi;
        this.coords = coords;
        this.maxSteps = maxSteps;
        this.marks = marks;
    }

    /** Returns a setup with an empty board, Black to move, no komi, GTP's coordinates and a limit of 50 million steps a turn. */
    public static Setup of(Size size) {
        return of(Position.empty(size));
    }

    public static Setup of(Position position) {
        return new Setup(position, Colour.BLACK, 0, Coords.GTP, Engine.DEFAULT_MAX_STEPS, Map.of());
    }

    @Internal
    public Setup withPosition(Position other) {
        return new Setup(other, first, komi, coords, maxSteps, marks);
    }

    public Setup withFirst(Colour side) {
        return new Setup(position, side, komi, coords, maxSteps, marks);
    }

    /** Sets the points that are added to White's when the program gives a {@code score}. */
    public Setup withKomi(double points) {
        if (!Double.isFinite(points)) {
            throw new IllegalArgumentException("the komi must be a number, not " + points);
        }
        return new Setup(position, first, points, coords, maxSteps, marks);
    }

    /** Sets how the program's output and reasons write a point. */
    public Setup withCoords(Coords style) {
        return new Setup(position, first, komi, style, maxSteps, marks);
    }

    public Setup withMaxSteps(long steps) {
        if (steps < 1) {
            throw new IllegalArgumentException("a turn needs at least 1 step, not " + steps);
        }
        return new Setup(position, first, komi, coords, steps, marks);
    }

    /** Sets the points that carry each mark before the program starts. A mark that the program does not declare is ignored. */
    @Internal
    public Setup withMarks(Map<String, List<Point>> points) {
        return new Setup(position, first, komi, coords, maxSteps, points);
    }

    @Internal
    public Map<String, List<Point>> marks() {
        return marks;
    }

    public Position position() {
        return position;
    }

    public Colour first() {
        return first;
    }

    public double komi() {
        return komi;
    }

    public Coords coords() {
        return coords;
    }

    /**
     * Returns this setup on the program's shape of board.
     *
     * @throws UserError if its size or its stones do not fit that
     */
    @Internal
    public Setup on(Program program) {
        return new Setup(position.on(program.shape()), first, komi, coords, maxSteps, marks);
    }

    /** Creates an engine on this board, with the program not yet started. */
    @Internal
    public Engine newEngine(Program program) {
        Engine engine = program.rules().newEngine(position.on(program.shape()), coords, maxSteps);
        for (Map.Entry<String, List<Point>> mark : marks.entrySet()) {
            engine.setMark(mark.getKey(), mark.getValue());
        }
        return engine;
    }

    /** Returns the record of a game that starts from this setup. The record omits the first side if that is Black and a reader would infer so from the moves. */
    @Internal
    public GameRecord record(List<RecordEntry> steps) {
        boolean isPlain = first() == Colour.BLACK
                && new GameRecord(position(), null, komi(), steps, List.of()).firstSide() == Colour.BLACK;
        return new GameRecord(position(), isPlain ? null : first(), komi(), steps, List.of()).withMarks(marks());
    }
}
