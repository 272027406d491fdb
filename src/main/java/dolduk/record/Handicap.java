package dolduk.record;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import java.util.ArrayList;
import java.util.List;

/**
 * Places handicap stones when a record gives only their number. Tygem, WBaduk and GTP all put the third stone at the
 * top left.
 */
public final class Handicap {
    private Handicap() {}

    /**
     * Returns the most handicap stones that have standard places on a square board with this side. If the board is too
     * small for any, it returns 1, which is a handicap that places no stones.
     */
    public static int most(int side) {
        return side < 7 ? 1 : side == 7 || side % 2 == 0 ? 4 : 9;
    }

    /** Returns the position with the handicap stones on it. A handicap of 0 or 1 places nothing. */
    public static Position position(int side, int stones, Span place) {
        if (stones < 0 || stones > most(side)) {
            throw new UserError(place, tr("expected a handicap from 0 to {0}", most(side)), "");
        }
        return Position.empty(Size.square(side)).with(Colour.BLACK, stones < 2 ? List.of() : points(side, stones));
    }

    /**
     * Returns the points of a handicap of 2 to {@link #most} stones, in GTP's order. On 12 by 12 they lie on the fourth
     * line as in GNU Go, although GTP specifies the third.
     */
    public static List<Point> points(int side, int stones) {
        int near = side >= 12 ? 4 : 3;
        int far = side + 1 - near;
        int middle = (side + 1) / 2;
        List<Point> order = List.of(
                new Point(far, near),
                new Point(near, far),
                new Point(near, near),
                new Point(far, far),
                new Point(middle, near),
                new Point(middle, far),
                new Point(far, middle),
                new Point(near, middle));
        boolean centre = stones >= 5 && stones % 2 == 1;
        List<Point> points = new ArrayList<>(order.subList(0, centre ? stones - 1 : stones));
        if (centre) {
            points.add(new Point(middle, middle));
        }
        return points;
    }
}
