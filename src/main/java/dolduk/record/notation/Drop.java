package dolduk.record.notation;

import dolduk.board.Move;
import dolduk.board.Point;
import java.util.Map;
import dolduk.record.Shorthand;
import dolduk.board.Part;
import java.util.List;
import dolduk.board.Word;
import dolduk.diagnostic.Span;

/** A piece that is put on the board, as in {@code P@c3}. A program may take the piece and the point in either order. */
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
