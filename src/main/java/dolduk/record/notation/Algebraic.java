package dolduk.record.notation;

import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.board.Word;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes moves in standard algebraic notation (SAN). It knows no rules, so it marks no check.
 *
 * @param legal the legal moves; the text that is written for one of them must not fit another
 * @param before where each kind of piece stands before the move, keyed by its letter
 */
public record Algebraic(Size size, Coords coords, List<Move> legal, Map<String, List<Point>> before) {
    /**
     * Returns a legal move's text, or null if this notation has none for it.
     *
     * @param after where each kind of piece stands after the move, keyed by its letter
     */
    public @Nullable String write(Move move, boolean captures, Map<String, List<Point>> after) {
        List<Point> points = move.points();
        int castles = Castling.distance(move, before);
        if (points.size() == 1 && move.parts().size() == 2 && move.parts().get(0) instanceof Word piece) {
            return piece.text().length() == 1
                    ? piece.text().toUpperCase(Locale.ROOT) + "@" + name(points.get(0))
                    : null;
        } else if (points.size() != 2 || move.parts().size() > 3) {
            return null;
        } else if (castles != 0 && !captures && isOnlyCastling(move, castles)) {
            return castles > 0 ? "O-O" : "O-O-O";
        }
        Point from = points.get(0);
        Point to = points.get(1);
        String piece = letters(before, from);
        String becomes = letters(after, to).replaceAll(piece.isEmpty() ? "^" : "[" + piece + "]", "");
        boolean isChoice = move.parts().size() == 3 && !becomes.isEmpty();
        return origin(move, piece, captures)
                + (captures ? "x" : "")
                + name(to)
                + (!isChoice ? "" : becomes.equals(PieceMove.PROMOTED) ? becomes : "=" + becomes);
    }

    private boolean isOnlyCastling(Move move, int distance) {
        return legal.stream()
                .noneMatch(other ->
                        !other.parts().equals(move.parts()) && Castling.distance(other, before) * distance > 0);
    }

    /**
     * Returns the text that identifies the moving piece, such as the {@code Nb} of {@code Nbd2}. The column, the row or
     * both are included if another piece of the same kind can reach the same point.
     */
    private String origin(Move move, String piece, boolean captures) {
        Point from = move.points().get(0);
        Point to = move.points().get(1);
        List<Point> rivals = legal.stream()
                .filter(other -> other.points().size() > 1 && to.equals(other.point()))
                .map(other -> other.points().get(0))
                .filter(origin -> !origin.equals(from)
                        && piece.chars().allMatch(sign -> PieceMove.carries(before, Character.toString(sign), origin)))
                .toList();
        String column = coords.columnLabel(from.column()).toLowerCase(Locale.ROOT);
        boolean columnTells = rivals.stream().noneMatch(rival -> rival.column() == from.column());
        if (piece.equals(PieceMove.PAWN) && columnTells && (captures || from.column() == to.column())) {
            return captures ? column : "";
        } else if (piece.isEmpty()) {
            return name(from);
        } else if (rivals.isEmpty() || columnTells) {
            return piece + (rivals.isEmpty() ? "" : column);
        }
        boolean rowTells = rivals.stream().noneMatch(rival -> rival.row() == from.row());
        return piece + (rowTells ? coords.rowLabel(from.row(), size) : name(from));
    }

    /** Returns the letters of the piece on a point. The {@code +} of a promoted piece comes first. */
    private static String letters(Map<String, List<Point>> marks, Point point) {
        return marks.keySet().stream()
                .filter(sign -> sign.matches("[A-Z+]") && PieceMove.carries(marks, sign, point))
                .sorted()
                .collect(Collectors.joining());
    }

    private String name(Point point) {
        return coords.format(point, size).toLowerCase(Locale.ROOT);
    }
}
