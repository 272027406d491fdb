package dolduk.record.notation;

import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.board.Word;
import dolduk.diagnostic.Span;
import dolduk.record.Shorthand;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A move in algebraic notation, short or long: {@code Nbd2}, {@code exd5}, {@code e8=Q} or {@code e7e8q}.
 *
 * @param piece the kind of the moving piece, such as {@code N} or {@code +P}; empty for any piece
 * @param column the column that the piece comes from, or 0 if that is not written
 * @param row the row that the piece comes from, or 0 if that is not written
 * @param becomes the letter that the piece gains by promotion; empty if none is written
 */
record PieceMove(Span text, String piece, int column, int row, Point to, String becomes) implements Shorthand {
    /** This is the pawn's letter, which algebraic notation leaves out. */
    static final String PAWN = "P";

    /** Shogi's notations mark a promoted piece with this sign. */
    static final String PROMOTED = "+";

    static boolean carries(Map<String, List<Point>> marks, String letter, Point point) {
        return marks.getOrDefault(letter, List.of()).contains(point);
    }

    @Override
    public Move literal() {
        List<Part> parts = new ArrayList<>(omitsOrigin() ? List.of(to) : List.of(new Point(row, column), to));
        if (Word.isWord(becomes)) {
            parts.add(new Word(becomes));
        }
        return Move.of(parts);
    }

    @Override
    public boolean omitsOrigin() {
        return row == 0 || column == 0;
    }

    @Override
    public boolean fits(Move move, Map<String, List<Point>> before) {
        List<Point> points = move.points();
        if (points.size() < 2) {
            return piece.equals(PAWN) && move.parts().equals(List.of(to));
        }
        Point from = points.get(0);
        return to.equals(move.point())
                && (column == 0 || column == from.column())
                && (row == 0 || row == from.row())
                && piece.chars().allMatch(letter -> carries(before, Character.toString(letter), from));
    }

    /**
     * Checks the promotion. A text that names no promotion still fits if the piece changes automatically, as when a
     * draughtsman is crowned. The change is automatic if the move has only points, and no choice such as {@code queen}.
     */
    @Override
    public boolean fitsOutcome(Move move, Map<String, List<Point>> before, Map<String, List<Point>> after) {
        List<Point> points = move.points();
        boolean isChoice = points.size() < move.parts().size();
        if (becomes.equals(PROMOTED) && !isChoice) {
            // The move offers no promotion, so the + is taken to mean a check.
            return true;
        } else if (!becomes.isEmpty()) {
            return carries(after, becomes, to) && !carries(before, becomes, points.get(0));
        }
        return !isChoice
                || after.keySet().stream()
                        .noneMatch(letter -> carries(after, letter, to) && !carries(before, letter, points.get(0)));
    }
}
