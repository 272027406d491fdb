package dolduk.search;

import dolduk.board.Move;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Refusal;
import dolduk.game.Replay;
import dolduk.game.Session;
import dolduk.game.Setup;
import dolduk.lang.optimise.Liveness;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A starting point is the point of a game from which a search begins.
 *
 * @param steps the moves and setup changes since the start of the game; the program must accept all of them that come
 *     before the game's end
 */
public record StartingPoint(Program program, Setup setup, List<RecordEntry> steps) {
    public StartingPoint {
        steps = Steps.from(steps);
    }

    public static StartingPoint of(Program program, Setup setup) {
        return new StartingPoint(program, setup, List.of());
    }

    /** Returns the end of the record that the session was opened on. */
    public static StartingPoint of(Session session) {
        return new StartingPoint(session.program(), session.setup(), session.steps());
    }

    /** Returns the game's current position as a starting point. */
    public static StartingPoint of(Game game) {
        return new StartingPoint(
                game.program(), game.isOver() ? game.setup() : game.setup().withAgreement(null), game.steps());
    }

    /** Returns the point of the game that these further moves lead to. */
    public StartingPoint then(List<Move> moves) {
        Steps all = Steps.from(steps);
        for (Move move : moves) {
            all = all.plus(new RecordEntry.Play(move));
        }
        return new StartingPoint(program, setup, all);
    }

    /**
     * Returns how many initial {@code steps} the two starting points have in common. Returns -1 if they differ in their
     * programs, or in how the game starts (such as the board or the komi).
     */
    public int sharedSteps(StartingPoint other) {
        if (!program.equals(other.program)
                || !setup.position().isIdenticalTo(other.setup.position())
                || setup.first() != other.setup.first()
                || setup.komi() != other.setup.komi()
                || setup.handicap() != other.setup.handicap()) {
            return -1;
        }
        return Steps.from(steps).shared(Steps.from(other.steps));
    }

    /**
     * Returns the moves that lead here from the earlier point, or empty if this point cannot be reached from it by
     * moves alone.
     */
    public Optional<List<Move>> movesSince(StartingPoint earlier) {
        if (sharedSteps(earlier) != earlier.steps.size()) {
            return Optional.empty();
        }
        List<Move> moves = RecordEntry.moves(steps.subList(earlier.steps.size(), steps.size()));
        return moves.size() == steps.size() - earlier.steps.size() ? Optional.of(moves) : Optional.empty();
    }

    /** Returns a new game that has been played up to this point. */
    public Game game() {
        Replay replay = replay().finish().orThrow();
        Refusal refusal = replay.refusal();
        if (refusal != null && refusal.move() != null) {
            throw new IllegalArgumentException(program.name() + " refuses move " + refusal.number());
        }
        return replay.game();
    }

    public Replay replay() {
        return new Replay(program, setup, steps);
    }

    /** Returns the record, with each move's colour. Its last move may be one that is refused or causes an error. */
    public GameRecord record() {
        Replay replay = replay().upToLast();
        List<RecordEntry> coloured = new ArrayList<>(replay.taken());
        if (replay.hasNext()) {
            coloured.add(replay.peek());
        }
        return setup.record(coloured);
    }

    /** Returns the analysis of which of the program's variables are part of its state. */
    public Liveness liveness() {
        return program.rules().liveness();
    }
}
