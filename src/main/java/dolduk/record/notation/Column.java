package dolduk.record.notation;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.diagnostic.Span;
import dolduk.record.Shorthand;
import java.util.List;
import java.util.Map;

/**
 * A move that names only its column, counted from 1 at the left, as in Connect Four. {@link #literal} gives the
 * column's top point.
 */
record Column(Span text, int number) implements Shorthand {
    @Override
    public Move literal() {
        return Move.at(new Point(1, number));
    }

    @Override
    public boolean fits(Move move, Map<String, List<Point>> before) {
        return move.parts().size() == 1 && move.parts().get(0) instanceof Point point && point.column() == number;
    }
}
