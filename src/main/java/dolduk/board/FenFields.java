package dolduk.board;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Equipment.Form;
import dolduk.board.Equipment.Quantity;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the fields of a FEN that follow the side to move. A rule program receives them by declaring three
 * names. {@code CASTLING} (the rooks that may castle) and {@code EN_PASSANT} are marks, which are sets of points stored
 * in the position. {@code HALF_MOVES} is a counter.
 */
final class FenFields {
    private static final String CASTLING = "CASTLING";
    private static final String EN_PASSANT = "EN_PASSANT";
    private static final Quantity HALF_MOVES = new Quantity("HALF_MOVES", Form.COUNTER);
    private static final String NOTHING = "-";

    private FenFields() {}

    /**
     * Returns the position with the fields applied. The castling and en passant fields may both be missing, as in games
     * that have neither.
     */
    static Position read(List<String> fields, Position before) {
        Position position = before;
        int next = 0;
        for (; next < Math.min(2, fields.size()) && NumberText.value(fields.get(next)) == null; next++) {
            String field = fields.get(next);
            if (!field.equals(NOTHING)) {
                position = next == 0
                        ? withMark(position, CASTLING, field, rooks(field, position))
                        : withMark(position, EN_PASSANT, field, List.of(passed(field, position)));
            }
        }
        List<String> numbers = fields.subList(next, fields.size());
        for (int i = 0; i < numbers.size(); i++) {
            Integer value = NumberText.value(numbers.get(i));
            if (i >= 2 || value == null || value < 0) {
                throw new UserError(
                        tr("{0} does not belong in this FEN", Problem.quote(numbers.get(i))),
                        tr(
                                "the rows are followed by the side, castling, en passant, the half-moves and the move's number"));
            }
        }
        int clock = position.equipment().numbers().indexOf(HALF_MOVES);
        return clock < 0 || numbers.isEmpty()
                ? position
                : position.withCell(clock, 0, Integer.parseInt(numbers.get(0)));
    }

    private static Position withMark(Position position, String name, String field, List<Point> points) {
        int layer = position.equipment().layerNamed(name);
        if (layer < 0) {
            throw new UserError(
                    tr(
                            "the FEN has the field {0}, and the program has no mark {1} to take it",
                            Problem.quote(field), name),
                    tr("write - in its place, or declare show {0} as \"*\"", name));
        }
        return position.withLayer(layer, position.geometry().setOf(points));
    }

    private static Point passed(String field, Position position) {
        return Coords.RENJU
                .parse(field, position.size())
                .filter(position::contains)
                .orElseThrow(() -> new UserError(
                        tr(
                                "the FEN's en passant square is {0}, which is not a point of the board",
                                Problem.quote(field)),
                        ""));
    }

    private static List<Point> rooks(String field, Position position) {
        List<Point> rooks = new ArrayList<>();
        for (int i = 0; i < field.length(); i++) {
            char right = field.charAt(i);
            Point rook = rook(right, position);
            if (rook == null) {
                throw new UserError(
                        tr(
                                "the FEN has the castling right {0}, but no king and rook stand where it needs them",
                                Problem.quote(String.valueOf(right))),
                        tr("remove that letter; - stands for no right at all"));
            }
            rooks.add(rook);
        }
        return rooks;
    }

    /**
     * Returns the point of the rook that a castling right refers to, or null. K and Q mean the outermost rook on the
     * king's and the queen's side. Any other letter names the rook's column.
     */
    private static @Nullable Point rook(char right, Position position) {
        Colour side = FenText.owner(right, position.equipment());
        List<Point> own = position.stones(side);
        Point king = own.stream()
                .filter(point -> position.kind(point).equals("K"))
                .findFirst()
                .orElse(null);
        char letter = Character.toUpperCase(right);
        Point found = null;
        for (Point point : own) {
            if (king != null
                    && point.row() == king.row()
                    && position.kind(point).equals("R")) {
                boolean fits = switch (letter) {
                    case 'K' -> point.column() > king.column();
                    case 'Q' -> point.column() < king.column() && found == null;
                    default -> point.column() == letter - 'A' + 1;
                };
                found = fits ? point : found;
            }
        }
        return found;
    }

    /** Writes the castling rights, the en passant square and the half-moves. */
    static String write(Position position) {
        Equipment equipment = position.equipment();
        StringBuilder rights = new StringBuilder();
        List<Point> rooks = marked(position, CASTLING);
        for (Colour side : List.of(equipment.capitals(), equipment.capitals().opposite())) {
            for (int i = rooks.size() - 1; i >= 0; i--) {
                rights.append(position.at(rooks.get(i)) == side ? right(rooks.get(i), side, position) : "");
            }
        }
        List<Point> passed = marked(position, EN_PASSANT);
        int clock = equipment.numbers().indexOf(HALF_MOVES);
        return (rights.length() == 0 ? NOTHING : rights.toString())
                + " "
                + (passed.isEmpty()
                        ? NOTHING
                        : Coords.RENJU.format(passed.get(0), position.size()).toLowerCase(Locale.ROOT))
                + " " + (clock < 0 ? 0 : position.layers().cells(clock)[0]);
    }

    private static String right(Point rook, Colour side, Position position) {
        for (String wing : List.of("K", "Q")) {
            String right = FenText.inCaseOf(side, wing, position.equipment());
            if (rook.equals(rook(right.charAt(0), position))) {
                return right;
            }
        }
        return FenText.inCaseOf(side, Coords.RENJU.columnLabel(rook.column()), position.equipment());
    }

    private static List<Point> marked(Position position, String name) {
        int layer = position.equipment().layerNamed(name);
        return layer < 0
                ? List.of()
                : position.geometry().points(position.layers().set(layer));
    }
}
