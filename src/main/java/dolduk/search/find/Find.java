package dolduk.search.find;

import dolduk.board.Move;
import dolduk.game.Replay;
import dolduk.game.RunException;
import dolduk.lang.optimise.ObservedState;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RunError;
import dolduk.search.BreadthFirst;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.Walker;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** This search finds a game whose last move meets a {@link Goal}. */
public final class Find {
    private Find() {}

    /**
     * Returns the starting point with its program changed so that a state includes everything that the goal tests.
     * Otherwise the search could merge two states of which only one meets the goal.
     *
     * @throws UserError if the goal's condition does not compile
     */
    public static StartingPoint observing(StartingPoint start, Goal goal, SearchControl control) {
        Engine engine = start.setup().newEngine(start.program());
        ObservedState observed = DeepThread.call(() -> new GoalCheck(goal, engine, start.setup(), control).observed());
        return new StartingPoint(start.program().observing(observed), start.setup(), start.steps());
    }

    /**
     * Finds the moves of the shortest game that meets the goal, or proves that there is none. Of several, it takes the
     * first in reading order. A stopped search reports a length up to which no game meets the goal.
     *
     * @param start a starting point that {@link #observing} has prepared for this goal
     */
    public static Outcome<Optional<List<Move>>> shortest(StartingPoint start, Goal goal, SearchControl control) {
        Supplier<Walker> walkers = Walker.watched(
                start,
                control,
                engine -> new GoalWatcher(goal, engine, new GoalCheck(goal, engine, start.setup(), control)));
        return control.run(() -> BreadthFirst.shortestToTarget(walkers, control));
    }

    /**
     * Returns the record up to and including its first move that meets the goal, or empty if none does. It must be
     * called on a {@link DeepThread}.
     *
     * @throws RunException if the program or the condition has a run-time error
     */
    public static Optional<StartingPoint> inRecord(StartingPoint record, Goal goal, SearchControl control) {
        Replay replay = record.replay().orThrow();
        GoalCheck check = new GoalCheck(goal, replay.game().engine(), record.setup(), control);
        try {
            while (replay.hasNext()) {
                control.check();
                if (nextFits(replay, goal, check)) {
                    return Optional.of(new StartingPoint(record.program(), record.setup(), replay.taken()));
                }
            }
            return Optional.empty();
        } catch (RunError error) {
            control.check();
            throw new RunException(error.diagnostic());
        }
    }

    /** Plays the record's next entry, and returns whether it is a move that meets the goal. */
    private static boolean nextFits(Replay replay, Goal goal, GoalCheck check) {
        Move move = replay.peek() instanceof RecordEntry.Play play ? play.move() : null;
        // Observing a turn removes the limit on how long it may run, so the turn is first run unobserved to show that
        // it ends.
        boolean turnFits = move != null
                && (goal.at() == null || replay.game().isLegal(move) == (goal.refused() == null))
                && (goal.refused() != null || check.fitsTurn(move));
        replay.next();
        boolean refused = replay.orThrow().refusal() != null;
        if (move == null || !turnFits || refused != (goal.refused() != null)) {
            return false;
        }
        return (!refused || check.fitsTurn(move)) && check.fitsState();
    }
}
