package dolduk.search.play;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.game.Replay;
import dolduk.game.Result;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.MoveCursor;
import dolduk.runtime.engine.RunError;
import dolduk.search.EngineTracker;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.TurnFailed;
import dolduk.search.solve.Solver;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** This player plays a move that the solver proves best. It reuses its solver for games with the same start. */
final class PerfectPlayer implements Player {
    private final SearchControl control;
    private final EngineTracker tracker;
    private @Nullable Solver solver;
    private @Nullable StartingPoint solved;

    PerfectPlayer(SearchControl control) {
        this.control = control;
        this.tracker = new EngineTracker(control);
    }

    @Override
    public void newGame(long seed) {}

    @Override
    public Optional<Choice> choose(StartingPoint place, Colour side) {
        Engine engine = tracker.at(place);
        Move winning = winInOne(engine, side);
        if (winning != null || !engine.isWaiting()) {
            return Optional.ofNullable(winning).map(Choice::of);
        }
        return (side == engine.side() ? inTurn(StartingPoint.of(place.game())) : outOfTurn(place, side))
                .map(Choice::of);
    }

    /**
     * Returns a move that wins at once, or null. The solver rates all wins alike, but to a person, passing up an
     * immediate win looks like a blunder.
     */
    private @Nullable Move winInOne(Engine engine, Colour side) {
        MoveCursor moves = engine.moves(side);
        try {
            while (moves.playNext()) {
                if (Result.of(engine.ending(), 0).equals(Optional.of(new Result(side, null)))) {
                    Move move = moves.move();
                    moves.close();
                    return move;
                }
            }
            return null;
        } catch (RunError error) {
            throw control.failure(error, List.of(moves.move().by(side)));
        }
    }

    private Optional<Move> inTurn(StartingPoint place) {
        StartingPoint root = root(place);
        List<Move> played = place.movesSince(root).orElseThrow();
        Solver kept = solver != null
                        && solved != null
                        && root.movesSince(solved).filter(List::isEmpty).isPresent()
                ? solver
                : new Solver(root, control);
        // A solver that has thrown cannot be reused, so it is stored again only after it succeeds.
        solver = null;
        try {
            Optional<Move> move = kept.bestMove(played);
            solver = kept;
            solved = root;
            return move;
        } catch (TurnFailed failure) {
            throw failure.without(played.size());
        }
    }

    /**
     * Returns the earliest point of the game after which the record has only moves made in turn, and no setup changes.
     */
    private static StartingPoint root(StartingPoint place) {
        int regularFrom = 0;
        for (Replay replay = place.replay(); replay.hasNext(); ) {
            boolean inTurn = replay.peek() instanceof RecordEntry.Play play
                    && play.move().colour() == replay.game().next();
            replay.next();
            regularFrom = inTurn ? regularFrom : replay.taken().size();
        }
        return new StartingPoint(place.program(), place.setup(), place.steps().subList(0, regularFrom));
    }

    /** Chooses a move out of turn by solving the game after each legal move, since a solver only moves in turn. */
    private Optional<Move> outOfTurn(StartingPoint place, Colour side) {
        Move best = null;
        double bestLead = 0;
        for (Move move : tracker.legalMoves(place, side)) {
            double lead = lead(place, move, side);
            if (best == null || lead > bestLead) {
                best = move;
                bestLead = lead;
            }
        }
        return Optional.ofNullable(best);
    }

    private double lead(StartingPoint place, Move move, Colour side) {
        List<Move> played = List.of(move.by(side));
        try {
            return new Solver(place.then(played), control).value(List.of()).leastLead(side);
        } catch (TurnFailed failure) {
            throw failure.after(played);
        }
    }
}
