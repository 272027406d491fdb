package dolduk.record.pdn;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.RecordText;
import dolduk.record.notation.Numbering;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A draughts position, written as in {@code B:W18,K10:B1-4}. */
record Fen(Position position, List<Point> kings, @Nullable Colour toMove) {
    /** PDN writes this letter before a king's square, and a draughts program uses the same letter to show its kings. */
    static final String KING = "K";

    private static final Pattern PIECES = Pattern.compile("(K?)(?:(\\d{1,4})(?:-(\\d{1,4}))?|([A-Z]\\d{1,2}))");

    static Fen read(Span value, Numbering numbering) {
        String[] fields = value.text()
                .replaceAll("\\s|\\.\\s*$", "")
                .toUpperCase(Locale.ROOT)
                .split(":", -1);
        if (fields.length < 2 || !fields[0].matches("[BW?]")) {
            throw new UserError(
                    value, tr("a position starts with the side to move, B or W, and a colon"), howToWrite());
        }
        Position position = Position.empty(numbering.size());
        List<Point> kings = new ArrayList<>();
        for (String field : List.of(fields).subList(1, fields.length)) {
            Colour colour = colour(field);
            if (colour == null) {
                throw new UserError(
                        value, tr("{0} is not B or W and a list of squares", Problem.quote(field)), howToWrite());
            }
            for (String item : field.substring(1).split(",", -1)) {
                for (Point square : item.isEmpty() ? List.<Point>of() : squares(item, value, numbering)) {
                    if (position.at(square) != null) {
                        throw new UserError(
                                value, tr("{0} names a square for the second time", Problem.quote(item)), "");
                    }
                    position = position.with(colour, List.of(square));
                    kings.addAll(item.startsWith(KING) ? List.of(square) : List.of());
                }
            }
        }
        if (position.equals(Position.empty(numbering.size()))) {
            throw new UserError(value, tr("this position has no piece"), tr("leave out the FEN tag to start as usual"));
        }
        kings.sort(null);
        return new Fen(position, kings, colour(fields[0]));
    }

    private static @Nullable Colour colour(String field) {
        return field.startsWith("B") ? Colour.BLACK : field.startsWith("W") ? Colour.WHITE : null;
    }

    private static List<Point> squares(String item, Span value, Numbering numbering) {
        Matcher match = PIECES.matcher(item);
        if (!match.matches()) {
            throw new UserError(value, tr("{0} is not a square", Problem.quote(item)), howToWrite());
        } else if (match.group(4) != null) {
            return List.of(numbering.square(match.group(4), value));
        }
        int first = RecordText.number(match.group(2));
        int last = match.group(3) == null ? first : RecordText.number(match.group(3));
        List<Point> squares = new ArrayList<>();
        for (int number = Math.min(first, last); number <= Math.max(first, last); number++) {
            squares.add(numbering.numbered(number, value));
        }
        return squares;
    }

    String write(Numbering numbering) {
        return (toMove == null ? "?" : toMove == Colour.BLACK ? "B" : "W") + ":W" + pieces(Colour.WHITE, numbering)
                + ":B" + pieces(Colour.BLACK, numbering);
    }

    private String pieces(Colour colour, Numbering numbering) {
        List<String> list = new ArrayList<>();
        for (Point square : position.stones(colour)) {
            list.add((kings.contains(square) ? KING : "") + numbering.name(square));
        }
        return String.join(",", list);
    }

    private static String howToWrite() {
        return tr("write it as in B:W18,24,K10:B12,16,K22");
    }
}
