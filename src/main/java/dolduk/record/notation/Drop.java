package dolduk.record.notation;

import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.board.Word;
import dolduk.diagnostic.Span;
import dolduk.record.Shorthand;
import java.util.List;
import java.util.Map;

/**
 * A piece that is put on the board, as in {@code P@c3}. A program's move may have the piece's letter and the point in
 * either order.
 */
record Drop(Span text, Word piece, Point point) implements Shorthand {
    @Override
    public Move literal() {
        return Move.of(List.<Part>of(piece, point));
    }

    @Override
    public boolean fits(Move move, Map<String, List<Point>> before) {
        return move.parts().size() == 2 && move.parts().containsAll(literal().parts());
    }
}
