package dolduk.record.grid;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The moves that a diagram shows by their numbers. */
final class NumberedMoves {
    private record Numbered(@Nullable Point point, Span place) {}

    private final TreeMap<Integer, Numbered> moves = new TreeMap<>();

    /** Records where the move with this number was played. The point is null for a pass. */
    void put(int number, @Nullable Point point, Span place) {
        Numbered earlier = moves.putIfAbsent(number, new Numbered(point, place));
        if (earlier != null && !Objects.equals(earlier.point, point)) {
            throw new UserError(place, tr("move {0} is shown twice", number), "");
        }
    }

    @Nullable
    Point pointOf(int number) {
        Numbered move = moves.get(number);
        return move == null ? null : move.point;
    }

    /** Returns the moves in order, and fails unless their numbers run from {@code first} without a gap. */
    List<Move> inOrder(int first) {
        List<Move> ordered = new ArrayList<>();
        for (Map.Entry<Integer, Numbered> move : moves.entrySet()) {
            int due = first + ordered.size();
            if (move.getKey() != due) {
                throw new UserError(
                        move.getValue().place,
                        tr("move {0} is shown, but move {1} is not", move.getKey(), due),
                        tr("in a $$ diagram the caption can tell it, as in '5 at 1' or '5 pass'"));
            }
            Point point = move.getValue().point;
            ordered.add(point == null ? Move.PASS : Move.at(point));
        }
        return ordered;
    }
}
