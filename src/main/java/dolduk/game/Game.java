package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.diagnostic.UserError;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.Agreement;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game that is played under a program, by one thread at a time. A move that is refused, or that throws {@link
 * RunException}, leaves the game unchanged. Any method that tries a move may throw that exception.
 *
 * <p>A program may end with an {@code agree} statement, which asks the players for a set of points, such as the dead
 * stones in Go. These are called the agreed points.
 */
public final class Game {
    private final Program program;

    private final Engine engine;
    private final @Nullable Refusal refusedAtStart;

    /** The game's history, in which every move has its colour. */
    private final List<RecordEntry> steps = new ArrayList<>();

    /** This holds each move that has been played, with the positions before and after the move. */
    private final List<Change> changes = new ArrayList<>();

    private Setup setup;

    private record Change(Position before, Move move, Position after) {}

    Game(Program program, Setup setup) {
        this.program = program;
        this.setup = setup;
        this.engine = setup.newEngine(program);
        try {
            this.refusedAtStart = engine.start(setup.first(), null) == Verdict.ACCEPTED ? null : explain(null);
        } catch (RunError error) {
            throw new RunException(error.diagnostic());
        }
    }

    /** Plays the move, or says why it is refused. A move that names its colour may be out of turn. */
    public Optional<Refusal> play(Move move) {
        return tryPlay(move) ? Optional.empty() : Optional.of(explain(move));
    }

    /** Plays the move if it is legal, without the cost of explaining a refusal. */
    boolean tryPlay(Move move) {
        Move coloured = move.colour() == null ? move.by(next()) : move;
        Position before = engine.position();
        if (!accepts(move)) {
            return false;
        }
        changes.add(new Change(before, coloured, engine.position()));
        return steps.add(new RecordEntry.Play(coloured));
    }

    /**
     * Parses a move for the current position. The text may use any notation that a move list accepts, such as {@code
     * Nf3} or {@code 32-28}. The move is not played, and may be illegal.
     *
     * @throws IllegalArgumentException with a message for the user, if the text does not mean exactly one move
     */
    public Move parseMove(String text) {
        try {
            return TypedMoves.one(this, text, setup.coords(), null);
        } catch (UserError wrong) {
            throw Program.illegal(wrong);
        }
    }

    /**
     * Writes a move for the current position in the game's usual notation, such as {@code Nf3}. {@link #parseMove}
     * reads the text back.
     */
    public String formatMove(Move move) {
        return MoveNames.of(this, move);
    }

    public boolean isLegal(Move move) {
        boolean legal = accepts(move);
        if (legal) {
            engine.undo();
        }
        return legal;
    }

    /**
     * Lists the legal moves: points in reading order, then named moves such as {@code swap}, then the pass. Moves of
     * several parts, such as {@code E7-E8-queen}, are compared in that way part by part.
     */
    public List<Move> legalMoves() {
        return legalMoves(next());
    }

    /** Lists the moves that the given side could legally play now, even if it is the other side's turn. */
    @Internal
    public List<Move> legalMoves(Colour side) {
        try {
            return engine.moves(side).toList();
        } catch (RunError error) {
            throw new RunException(error.diagnostic());
        }
    }

    /**
     * Tells whether the game is not over although the side to move has no legal move. Returns false if trying a move
     * causes a run-time error.
     */
    @Internal
    public boolean isStuck() {
        try {
            return engine.isStuck();
        } catch (RunError error) {
            return false;
        }
    }

    private boolean accepts(Move move) {
        try {
            return engine.play(move, null) == Verdict.ACCEPTED;
        } catch (RunError error) {
            throw new RunException(error.diagnostic());
        }
    }

    /**
     * Runs a refused turn again under an observer, because an ordinary run does not record which statements it reached.
     * If the move is null, the program's start is run again instead.
     */
    private Refusal explain(@Nullable Move move) {
        Colour colour = engine.mover(move);
        RefusalTrail trail = new RefusalTrail(engine, move);
        Verdict verdict;
        try {
            verdict = engine.withoutStepLimit(
                    () -> move == null ? engine.start(colour, trail) : engine.play(move, trail));
        } catch (RunError error) {
            throw new RunException(error.diagnostic());
        }

        return trail.refusal(verdict, engine.numberOf(move), colour);
    }

    /**
     * Takes back the last move, and any {@link #setPosition} call made after that move. Returns false if no move has
     * been played.
     */
    public boolean undo() {
        if (moves() == 0) {
            return false;
        }
        engine.undo();
        changes.remove(changes.size() - 1);
        RecordEntry taken;
        do {
            taken = steps.remove(steps.size() - 1);
        } while (taken instanceof RecordEntry.Setup);
        return true;
    }

    /** Changes the board and nothing else, as setup stones in the middle of a record do. */
    public void setPosition(Position position) {
        try {
            engine.setPosition(position);
        } catch (UserError misfit) {
            throw Program.illegal(misfit);
        }
        steps.add(RecordEntry.Setup.of(engine.position()));
    }

    void setUp(RecordEntry.Setup stones) {
        Replay.setUp(engine, stones);
        steps.add(stones);
    }

    /** Returns the game's history: every move and every change of position since the start, in order. */
    @Internal
    public List<RecordEntry> steps() {
        return List.copyOf(steps);
    }

    /**
     * Returns an earlier move: a count of 1 gives the last move, and 2 the move before. Returns null if too few moves
     * have been played.
     */
    @Internal
    public @Nullable Move moveBack(int count) {
        for (int i = steps.size() - 1, left = count; i >= 0; i--) {
            if (steps.get(i) instanceof RecordEntry.Play play && --left == 0) {
                return play.move();
            }
        }
        return null;
    }

    int stepCount() {
        return steps.size();
    }

    /** Changes the komi during a game, as GTP may. The program never sees the komi, so only the result changes. */
    @Internal
    public void setKomi(double points) {
        setup = setup.withKomi(points);
    }

    public Position position() {
        return engine.position();
    }

    /**
     * Returns the points of each kind of piece (such as the kings) and each mark (such as the ko point), keyed by its
     * character. Each list is in reading order, and is empty if the board has no such piece or mark.
     */
    public Map<String, List<Point>> marks() {
        return position().marks();
    }

    /** Returns the side to move, which the program reads as {@code p}. */
    public Colour next() {
        return engine.side();
    }

    /** Counts the accepted moves, including passes. */
    public int moves() {
        return engine.turn();
    }

    /** Tells whether the program has stopped, so that it takes no more moves. */
    public boolean isOver() {
        return !engine.isWaiting();
    }

    /**
     * Returns the result. It is empty if the game is not over, or if the program stopped at an {@code end} statement,
     * which gives no result.
     */
    public Optional<Result> result() {
        return setup.result(engine.ending());
    }

    /** Tells whether the game ended at an {@code agree}, so that {@link #agree} can change its result. */
    public boolean takesAgreement() {
        return counting() != Counting.NOT_ASKED;
    }

    @Internal
    public Counting counting() {
        return setup.counting(engine.ending());
    }

    /**
     * Returns the agreed points in reading order. They include any points that the program added, such as the rest of a
     * chain of which one stone was named.
     */
    public List<Point> agreed() {
        return takesAgreement() ? taken().points() : List.of();
    }

    /** Returns the points that the program's {@code agree} statement received, and the position at that moment. */
    @Internal
    public Agreement taken() {
        Ending ending = engine.ending();
        Agreement taken = ending == null ? null : ending.agreement();
        if (taken == null) {
            throw new IllegalStateException("the game has not ended at an agree");
        }
        return taken;
    }

    /**
     * Scores the game again with these agreed points, such as dead stones, in place of any that were agreed on before.
     *
     * @throws IllegalStateException unless the game {@link #takesAgreement}
     * @throws IllegalArgumentException with a message for the user, if a point is off the board or the program refuses
     *     the points
     */
    public void agree(Collection<Point> points) {
        try {
            agreeOn(points);
        } catch (UserError wrong) {
            throw Program.illegal(wrong);
        }
    }

    /** Does the work of {@link #agree}, but throws {@link UserError} for bad points. */
    @Internal
    public void agreeOn(Collection<Point> points) {
        Position board = taken().board();
        for (Point point : points) {
            if (!board.contains(point)) {
                throw new UserError(tr("{0} is not a point of the board", point.row() + "," + point.column()), "");
            }
        }
        Setup before = setup;
        boolean accepted = false;
        engine.undo();
        try {
            Refusal refusal = repeatLastTurn(setup.withAgreement(new Agreement(board, List.copyOf(points))));
            accepted = refusal == null;
            if (refusal != null) {
                throw new UserError(tr("the program refuses these points: {0}", refusal.reason()), "");
            }
        } finally {
            if (!accepted) {
                repeatLastTurn(before);
            }
        }
    }

    /**
     * Switches to a setup with other agreed points, and runs the last turn again. The caller must have undone that turn
     * in the engine. Returns the refusal, or null if the turn is accepted.
     */
    private @Nullable Refusal repeatLastTurn(Setup changed) {
        setup = changed;
        engine.setAgreement(changed.agreement());
        Move last = moveBack(1);
        try {
            Verdict verdict = last == null ? engine.start(setup.first(), null) : engine.play(last, null);
            return verdict == Verdict.ACCEPTED ? null : explain(last);
        } catch (RunError error) {
            throw new RunException(error.diagnostic());
        }
    }

    /**
     * Adds a point to the agreed points. If the point is already agreed, removes it instead, together with the points
     * that the program adds for it, such as the rest of its chain.
     */
    @Internal
    public void toggle(Point point) {
        List<Point> points = new ArrayList<>(agreed());
        if (points.contains(point)) {
            agreeOn(List.of(point));
            points.removeAll(agreed());
        } else {
            points.add(point);
        }
        agreeOn(points);
    }

    /** Leaves the game without a result, because the points that its players agreed on are unknown. */
    @Internal
    public void leaveUncounted() {
        agreeOn(List.of());
        setup = setup.uncountedOn(taken().board());
    }

    /** Returns the record of the game as it stands. */
    @Internal
    public GameRecord record() {
        return setup.record(steps, engine.ending());
    }

    /** Returns the refusal if the program reached {@code refuse} before it took any move. The game is then over. */
    public Optional<Refusal> refusedAtStart() {
        return Optional.ofNullable(refusedAtStart);
    }

    /** Returns every line that the program has displayed since it started. */
    public List<String> output() {
        return engine.output(0);
    }

    /**
     * Returns what the program asks a front end to show about the current position, such as piece counts or a king in
     * check. A program asks for these with {@code look} declarations.
     */
    @Internal
    public Readings readings() {
        return Readings.of(
                engine,
                () -> changes.stream()
                        .map(change -> Captures.of(change.before, change.move, change.after))
                        .reduce(Captures.NONE, Captures::plus));
    }

    public Program program() {
        return program;
    }

    public Setup setup() {
        return setup;
    }

    @Internal
    public Engine engine() {
        return engine;
    }
}
