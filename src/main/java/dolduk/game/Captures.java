package dolduk.game;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import java.util.List;

/**
 * Holds how many stones each side has captured. Every white stone that leaves the board counts for Black, and the
 * reverse.
 */
@Internal
public record Captures(int black, int white) {
    public static final Captures NONE = new Captures(0, 0);

    /** Returns the captures of one move, which must name its colour. */
    public static Captures of(Position before, Move move, Position after) {
        return new Captures(lost(Colour.WHITE, before, move, after), lost(Colour.BLACK, before, move, after));
    }

    private static int lost(Colour owner, Position before, Move move, Position after) {
        List<Point> points = move.points();
        // A stone that is placed and removed in one move, as in a suicide, appears in neither position, so it is
        // counted here.
        boolean placed = move.colour() == owner && points.size() == 1 && before.at(points.get(0)) == null;
        return Math.max(
                0,
                before.stones(owner).size()
                        + (placed ? 1 : 0)
                        - after.stones(owner).size());
    }

    public Captures plus(Captures more) {
        return new Captures(black + more.black, white + more.white);
    }
}
