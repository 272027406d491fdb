package dolduk.board;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Equipment.Form;
import dolduk.board.Equipment.Layer;
import dolduk.board.Equipment.Quantity;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A position in Forsyth-Edwards Notation, in the form that Fairy-Stockfish uses for any game. The side that {@link
 * Equipment#capitals} returns is written in capitals, and as {@code w} when it is to move. A plain stone is written
 * {@code P}, unless the program gives that letter to a piece. The sign {@code +} comes before a piece's letter, and any
 * other sign comes after the letter. Pieces in hand follow the rows in square brackets, and {@code *} is a hole in the
 * board. {@link FenFields} handles the fields after the side to move.
 *
 * @param toMove null if the text does not say
 */
public record FenText(Position position, @Nullable Colour toMove) {
    private static final char PLAIN_STONE = 'P';

    /**
     * A run of empty points is read from at most this many digits, which is more than any row needs and prevents
     * overflow.
     */
    private static final int LONGEST_COUNT = 3;

    /**
     * Reads a position for the same game as {@code board}, from which it takes the board's shape and the
     * {@link Equipment}.
     *
     * @throws UserError with no source location, if the text is not such a position
     */
    public static FenText parse(String text, Position board) {
        List<String> fields = List.of(text.strip().split("\\s+", -1));
        String placement = fields.get(0);
        int bracket = placement.indexOf('[');
        if (bracket >= 0 && !placement.endsWith("]")) {
            throw new UserError(
                    tr("the FEN's [ is never closed"), tr("pieces in hand follow the last row, as in [Pp]"));
        }
        String hands = bracket < 0 ? "" : placement.substring(bracket + 1, placement.length() - 1);
        List<String> rows = List.of((bracket < 0 ? placement : placement.substring(0, bracket)).split("/", -1));
        int wanted = board.size().rows();
        if (bracket < 0 && rows.size() == wanted + 1 && hand(board.equipment()) >= 0) {
            hands = rows.get(wanted);
        } else if (rows.size() != wanted) {
            throw new UserError(
                    tr("the FEN has {0}, but the board has {1}", Plural.of(rows.size(), "row"), wanted), "");
        }
        Position position = board.blank();
        for (int row = 1; row <= wanted; row++) {
            position = withRow(position, row, rows.get(row - 1));
        }
        position = withHands(position, hands);
        return fields.size() == 1
                ? new FenText(position, null)
                : new FenText(
                        FenFields.read(fields.subList(2, fields.size()), position),
                        side(fields.get(1), board.equipment()));
    }

    private static Colour side(String field, Equipment equipment) {
        if (!field.equalsIgnoreCase("w") && !field.equalsIgnoreCase("b")) {
            throw new UserError(tr("the FEN's side to move is {0}, which is not w or b", Problem.quote(field)), "");
        }
        return field.equalsIgnoreCase("w")
                ? equipment.capitals()
                : equipment.capitals().opposite();
    }

    private static Position withRow(Position before, int row, String text) {
        Position position = before;
        int column = 1;
        for (int at = 0; at < text.length(); ) {
            int end = at + 1;
            if (isDigit(text.charAt(at))) {
                while (end < text.length() && end < at + LONGEST_COUNT && isDigit(text.charAt(end))) {
                    end++;
                }
                column += Integer.parseInt(text.substring(at, end));
            } else if (text.charAt(at) == '*' && !position.contains(new Point(row, column))) {
                column++;
            } else {
                end = Math.min(text.length(), text.charAt(at) == '+' ? end + 1 : end);
                while (end < text.length() && isSuffix(text.charAt(end), position.equipment())) {
                    end++;
                }
                position = withStone(position, new Point(row, column++), text.substring(at, end));
            }
            at = end;
        }
        if (column - 1 != position.size().columns()) {
            throw new UserError(
                    tr(
                            "the FEN's row {0} has {1}, but the board's rows have {2}",
                            Problem.quote(text),
                            Plural.of(column - 1, "point"),
                            position.size().columns()),
                    "");
        }
        return position;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isSuffix(char c, Equipment equipment) {
        return c != '+' && !Character.isLetter(c) && equipment.pieceOf(c) >= 0;
    }

    private static Position withStone(Position position, Point point, String written) {
        Equipment equipment = position.equipment();
        int at = written.length() > 1 && written.startsWith("+") ? 1 : 0;
        char letter = written.charAt(at);
        boolean plain = Character.toUpperCase(letter) == PLAIN_STONE && equipment.pieceOf(letter) < 0;
        long pieces = equipment.piecesOf(plain ? written.substring(0, at) + written.substring(at + 1) : written);
        if (pieces == Equipment.NO_SUCH_PIECE || !Character.isLetter(letter)) {
            throw noSuchPiece(written, equipment);
        } else if (position.size().contains(point) && !position.contains(point)) {
            throw new UserError(
                    tr(
                            "the stone in row {0}, column {1} is off the board, {2}",
                            point.row(), point.column(), position.geometry().shape()),
                    "");
        }
        return position.contains(point)
                ? position.put(
                        Position.code(owner(letter, equipment)),
                        position.geometry().setOf(List.of(point)),
                        pieces)
                : position;
    }

    static Colour owner(char letter, Equipment equipment) {
        return Character.isUpperCase(letter)
                ? equipment.capitals()
                : equipment.capitals().opposite();
    }

    static String inCaseOf(Colour side, String letter, Equipment equipment) {
        return side == equipment.capitals() ? letter : letter.toLowerCase(Locale.ROOT);
    }

    private static UserError noSuchPiece(String written, Equipment equipment) {
        return new UserError(
                tr("the FEN has {0}, which is no piece of this program", Problem.quote(written)),
                equipment.pieces().isEmpty() ? tr("a plain stone is P or p") : equipment.lettersHint());
    }

    private static int hand(Equipment equipment) {
        return equipment.numbers().stream().map(Quantity::form).toList().indexOf(Form.HAND);
    }

    private static Position withHands(Position before, String hands) {
        Equipment equipment = before.equipment();
        int hand = hand(equipment);
        Position position = before;
        for (int i = 0; i < hands.length() && !hands.equals("-"); i++) {
            char letter = hands.charAt(i);
            int piece = equipment.kindOf(String.valueOf(letter));
            if (hand < 0) {
                throw new UserError(
                        tr("the FEN has pieces in hand, and the program has no hand"),
                        tr("a program declares one as in number HAND(p/q) of piece"));
            } else if (piece < 0) {
                throw noSuchPiece(String.valueOf(letter), equipment);
            }
            int cell = Equipment.handCell(Position.code(owner(letter, equipment)), piece);
            position = position.withCell(hand, cell, position.layers().cells(hand)[cell] + 1);
        }
        return position;
    }

    /** Returns the FEN, or null if reading that FEN back would not give exactly this position. */
    public @Nullable String write(int moveNumber) {
        Equipment equipment = position.equipment();
        List<String> rows = new ArrayList<>();
        for (int row = 1; row <= position.size().rows(); row++) {
            rows.add(row(row));
        }
        Colour side = toMove == null ? equipment.first() : toMove;
        String text = String.join("/", rows) + hands() + (side == equipment.capitals() ? " w " : " b ")
                + FenFields.write(position) + " " + moveNumber;
        try {
            return parse(text, position).position.isIdenticalTo(position) ? text : null;
        } catch (UserError unspellable) {
            return null;
        }
    }

    private String row(int row) {
        StringBuilder text = new StringBuilder();
        int run = 0;
        for (int column = 1; column <= position.size().columns(); column++) {
            Point point = new Point(row, column);
            Colour stone = position.at(point);
            if (stone == null && position.contains(point)) {
                run++;
            } else {
                text.append(run == 0 ? "" : String.valueOf(run)).append(stone == null ? "*" : stone(point, stone));
                run = 0;
            }
        }
        return text.append(run == 0 ? "" : String.valueOf(run)).toString();
    }

    private String stone(Point point, Colour side) {
        String kind = position.kind(point);
        StringBuilder text = new StringBuilder(
                inCaseOf(side, kind.isEmpty() ? String.valueOf(PLAIN_STONE) : kind, position.equipment()));
        List<Layer> pieces = position.equipment().pieces();
        for (int i = 0; i < pieces.size(); i++) {
            String sign = pieces.get(i).sign();
            if (!pieces.get(i).isKind()
                    && Bits.has(position.layers().set(i), position.geometry().index(point))) {
                text.insert(sign.equals("+") ? 0 : text.length(), sign);
            }
        }
        return text.toString();
    }

    private String hands() {
        Equipment equipment = position.equipment();
        int hand = hand(equipment);
        if (hand < 0) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        for (Colour side : List.of(equipment.capitals(), equipment.capitals().opposite())) {
            position.layers()
                    .inHand(hand, side)
                    .forEach((letter, count) -> text.append(inCaseOf(side, letter, equipment)
                            .repeat(Math.max(0, Math.min(count, position.size().points())))));
        }
        return "[" + text + "]";
    }
}
