package dolduk.record;

import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * Where Tygem and WBaduk put handicap stones, since their files give only the number. Unlike GTP's fixed placement,
 * the third stone goes top left.
 */
final class Handicap {
    private Handicap() {}

    /** The starting position. A handicap of 0 or 1 places nothing. */
    static Position position(int side, int stones, Span place) throws RecordException {
        Position empty = Position.empty(Size.square(side));
        if (stones == 0 || stones == 1) {
            return empty;
        }
        int most = side < 7 ? 1 : side == 7 || side % 2 == 0 ? 4 : 9;
        if (stones < 0 || stones > most) {
            throw new RecordException(place, "expected a handicap from 0 to " + most, "");
        }
        int near = side >= 13 ? 4 : 3;
        int far = side + 1 - near;
        int middle = (side + 1) / 2;
        List<Point> order = List.of(
                new Point(far, near),
                new Point(near, far),
                new Point(near, near),
                new Point(far, far),
                new Point(middle, near),
                new Point(middle, far),
                new Point(near, middle),
                new Point(far, middle));
        boolean centre = stones >= 5 && stones % 2 == 1;
        List<Point> points = new ArrayList<>(order.subList(0, centre ? stones - 1 : stones));
        if (centre) {
            points.add(new Point(middle, middle));
        }
        return empty.with(Colour.BLACK, points);
    }
}
