package dolduk.search.find;

import dolduk.board.Bits;
import dolduk.board.Geometry;
import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.MoveCursor;
import dolduk.search.MoveWatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** This watcher looks among the moves of each state for one that meets a goal. */
final class GoalWatcher implements MoveWatcher {
    private final Goal goal;
    private final Engine engine;
    private final GoalCheck check;
    /**
     * These legal moves lead to a state that fits the goal. What the program does while playing each of them is checked
     * later, after the move has been undone.
     */
    private final List<Move> fitting = new ArrayList<>();

    private Supplier<Move> current = () -> Move.PASS;

    GoalWatcher(Goal goal, Engine engine, GoalCheck check) {
        this.goal = goal;
        this.engine = engine;
        this.check = check;
    }

    @Override
    public void played(int code) {
        current = () -> engine.move(code);
        if (goal.refused() == null && check.fitsState()) {
            fitting.add(engine.move(code));
        }
    }

    @Override
    public @Nullable Move wanted() {
        List<Move> candidates = goal.refused() == null ? List.copyOf(fitting) : refused();
        fitting.clear();
        for (Move move : candidates) {
            current = () -> move;
            if (check.fitsTurn(move)) {
                return goal.refused() == null || check.fitsState() ? move : null;
            }
        }
        return null;
    }

    /**
     * Returns the moves that the program's own code refuses. If the goal names a reason, the list also has one example
     * of each kind of move that the interpreter itself refuses: a move on an occupied point, and a pass where none is
     * allowed.
     */
    private List<Move> refused() {
        List<Move> moves = new ArrayList<>(engine.moves().refused());
        if (engine.isWaiting() && !"".equals(goal.refused())) {
            Geometry board = engine.geometry();
            int stone = Bits.next(Bits.difference(board.all(), engine.position().holding(Position.EMPTY)), 0);
            if (stone >= 0) {
                moves.add(Move.at(board.point(stone)));
            }
            if (engine.waitingAt().offer().onPass() == null) {
                moves.add(Move.PASS);
            }
            moves.sort(MoveCursor::compare);
        }
        return moves;
    }

    @Override
    public Move failing() {
        return current.get();
    }
}
