package dolduk.search;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.game.Game;
import dolduk.lang.optimise.ObservedState;
import dolduk.record.TypedPoints;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle changes the game that is to be solved. It may confine the moves to some points, and may replace the
 * program's result with a goal.
 *
 * @param within the only points that a move may name, or null for the whole board
 * @param goal what one side must bring about, or null to keep the program's result
 */
public record Puzzle(@Nullable Set<Point> within, @Nullable Aim goal) {
    public static final Puzzle WHOLE_GAME = new Puzzle(null, null);

    /**
     * The side wins as soon as the condition holds, and loses if the game ends before that.
     *
     * @param posed the position at the start of the puzzle; a stone that the condition names by its point, as in {@code
     *     ACT(B2)}, has the colour that it has in this position
     */
    public record Aim(Colour side, String condition, Position posed) {
        Condition compile(Engine engine, StartingPoint start, SearchControl control) {
            engine.mark();
            try {
                engine.setPosition(posed);
                return new Condition("--goal", condition, engine, start.setup(), control);
            } finally {
                engine.undo();
            }
        }

        Ending ending(boolean reached) {
            int black = reached == (side == Colour.BLACK) ? 1 : 0;
            return new Ending(Ending.Kind.WIN, black, 1 - black);
        }
    }

    /**
     * Reads a puzzle as a user states it. An argument is null if the user did not give it.
     *
     * @param side the side that must reach the goal, or null for the side to move
     */
    public static Puzzle typed(@Nullable String within, @Nullable String goal, @Nullable Colour side, Game game) {
        Set<Point> points = within == null
                ? null
                : Set.copyOf(TypedPoints.read(within, game.setup().coords(), game.position()));
        if (within != null && Set.of().equals(points)) {
            throw TypedPoints.noPoint(within);
        }
        return new Puzzle(
                points, goal == null ? null : new Aim(side == null ? game.next() : side, goal, game.position()));
    }

    /** Returns the side that has a goal, or null if there is none. */
    public @Nullable Colour seeker() {
        return goal == null ? null : goal.side;
    }

    boolean allows(Move move) {
        return within == null || within.containsAll(move.points());
    }

    /**
     * Returns the starting point with its program changed so that a state includes everything that the goal tests.
     * Otherwise a search could merge two states although the goal can be reached from only one of them.
     *
     * @throws UserError if the goal does not compile
     */
    public StartingPoint observing(StartingPoint start, SearchControl control) {
        Aim aim = goal;
        if (aim == null) {
            return start;
        }
        ObservedState observed = DeepThread.call(() -> new ObservedState(
                aim.compile(start.game().engine(), start, control).queries(), Map.of(), false));
        return new StartingPoint(start.program().observing(observed), start.setup(), start.steps());
    }
}
