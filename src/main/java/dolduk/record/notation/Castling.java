package dolduk.record.notation;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Word;
import dolduk.diagnostic.Span;
import dolduk.record.Shorthand;
import java.util.List;
import java.util.Map;

/** {@code O-O} or {@code O-O-O}: the piece {@code K} moves two or more squares along its row, to the right or the left. */
record Castling(Span text, boolean toTheRight) implements Shorthand {
    static final String KING = "K";

    /**
     * Returns how many columns the king moves if the move is a castling: a positive number to the right, and a negative
     * one to the left. Returns 0 for any other move.
     */
    static int distance(Move move, Map<String, List<Point>> before) {
        List<Point> points = move.points();
        if (points.size() != 2
                || points.get(0).row() != points.get(1).row()
                || !PieceMove.carries(before, KING, points.get(0))) {
            return 0;
        }
        int right = points.get(1).column() - points.get(0).column();
        return Math.abs(right) < 2 ? 0 : right;
    }

    @Override
    public Move literal() {
        return Move.of(List.of(new Word("castling")));
    }

    @Override
    public boolean fits(Move move, Map<String, List<Point>> before) {
        return Integer.signum(distance(move, before)) == (toTheRight ? 1 : -1);
    }

    @Override
    public boolean omitsOrigin() {
        return true;
    }
}
