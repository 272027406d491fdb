package dolduk.search;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.record.RecordEntry;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.MoveCursor;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tracker keeps one engine in step with a game. Where it can, it undoes and plays only the moves that differ from the
 * last request, which is much cheaper than replaying the game.
 */
public final class EngineTracker {
    private final SearchControl control;
    private @Nullable Engine engine;
    private @Nullable StartingPoint place;

    public EngineTracker(SearchControl control) {
        this.control = control;
    }

    /**
     * Returns the engine, after bringing it to the wanted point of the game. The caller must undo any move it plays
     * before the next call.
     */
    public Engine at(StartingPoint wanted) {
        StartingPoint former = place;
        place = null;
        if (engine == null || former == null || !moveOn(engine, former, wanted)) {
            control.unwatch(engine);
            engine = control.watch(wanted.game().engine());
        }
        place = wanted;
        return engine;
    }

    /**
     * Returns the side's legal moves at that point of the game.
     *
     * @throws TurnFailed if the program has a run-time error on one of the moves
     */
    public List<Move> legalMoves(StartingPoint wanted, Colour side) {
        MoveCursor moves = at(wanted).moves(side);
        try {
            return moves.toList();
        } catch (RunError error) {
            throw control.failure(error, List.of(moves.move().by(side)));
        }
    }

    private boolean moveOn(Engine moved, StartingPoint from, StartingPoint to) {
        int shared = from.sharedSteps(to);
        if (shared < 0) {
            return false;
        }
        List<RecordEntry> back = from.steps().subList(shared, from.steps().size());
        List<RecordEntry> forth = to.steps().subList(shared, to.steps().size());
        List<Move> moves = RecordEntry.moves(forth);
        // A record may continue after its game is over. Those extra moves were never played, so they cannot be undone.
        if (RecordEntry.moves(back).size() < back.size() || moves.size() < forth.size() || !moved.isWaiting()) {
            return false;
        }
        for (int i = 0; i < back.size(); i++) {
            moved.undo();
        }
        try {
            for (Move move : moves) {
                if (moved.play(move, null) != Verdict.ACCEPTED) {
                    return false;
                }
            }
            return true;
        } catch (RunError error) {
            control.check();
            return false;
        }
    }
}
