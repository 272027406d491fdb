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
 * The place that a search starts from.
 *
 * @param steps what has been played since the setup; the program must accept it, as far as the game goes
 */
public record StartingPoint(Program program, Setup setup, List<RecordEntry> steps) {
    public StartingPoint {
        steps = List.copyOf(steps);
    }

    public static StartingPoint of(Program program, Setup setup) {
        return new StartingPoint(program, setup, List.of());
    }

    /** Returns the end of the record that the session was opened on. */
    public static StartingPoint of(Session session) {
        return new StartingPoint(session.program(), session.setup(), session.steps());
    }

    /** Returns the place where the game stands. */
    public static StartingPoint of(Game game) {
        return new StartingPoint(game.program(), game.setup(), game.steps());
    }

    /** The place that these moves lead to. */
    public StartingPoint then(List<Move> moves) {
        List<RecordEntry> all = new ArrayList<>(steps);
        for (Move move : moves) {
            all.add(new RecordEntry.Play(move));
        }
        return new StartingPoint(program, setup, all);
    }

    /** How many steps the two have in common at first; -1 if they differ in program, board, marks, first side or komi. */
    public int sharedSteps(StartingPoint other) {
        if (!program.equals(other.program)
                || !setup.position().equals(other.setup.position())
                || !setup.marks().equals(other.setup.marks())
                || setup.first() != other.setup.first()
                || setup.komi() != other.setup.komi()) {
            return -1;
        }
        int shared = 0;
        while (shared < Math.min(steps.size(), other.steps.size())
                && steps.get(shared).equals(other.steps.get(shared))) {
            shared++;
        }
        return shared;
    }

    /** The moves that lead here from that place; empty unless moves alone do. */
    public Optional<List<Move>> movesSince(StartingPoint earlier) {
        if (sharedSteps(earlier) != earlier.steps.size()) {
            return Optional.empty();
        }
        List<Move> moves = RecordEntry.moves(steps.subList(earlier.steps.size(), steps.size()));
        return moves.size() == steps.size() - earlier.steps.size() ? Optional.of(moves) : Optional.empty();
    }

    /** A new game that stands at this place. */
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

    /** The record of this place, with each move's colour. Its last move may be one that is refused, or that fails. */
    public GameRecord record() {
        Replay replay = replay().upToLast();
        List<RecordEntry> coloured = new ArrayList<>(replay.taken());
        if (replay.hasNext()) {
            coloured.add(replay.peek());
        }
        return setup.record(coloured);
    }

    /** What counts as this program's state. */
    public Liveness liveness() {
        return program.rules().liveness();
    }
}
