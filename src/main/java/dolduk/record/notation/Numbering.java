package dolduk.record.notation;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.RecordText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The numbering of a draughts board's squares, with White at the bottom.
 *
 * @param squares the playing squares in the order of their numbers, which start at 1
 * @param first the side that moves first, or null if the record does not say
 * @param algebraic whether squares are written as {@code c3}, and not by their numbers
 */
public record Numbering(
        Size size, List<Point> squares, @Nullable Colour first, boolean algebraic) {
    /** This pattern matches a square's number or its algebraic name. */
    public static final Pattern SQUARE = Pattern.compile("\\d{1,4}+|[a-wA-W]\\d{1,2}+");

    private static final Pattern GAME_TYPE =
            Pattern.compile("\\d+,([WB]),(\\d{1,6}),(\\d{1,6}),([ANS])([0-3])(?:,([01]))?");

    /**
     * Returns the numbering for a record with no {@code GameType}. It starts at the top left, as in both English and
     * international draughts.
     */
    public static Numbering usual(Size size) {
        return new Numbering(size, squares(size, true, true, false), null, false);
    }

    /** Returns the numbering that the value of a {@code GameType} tag describes. */
    public static Numbering of(Span value) {
        GameType known = value.text().contains(",") ? null : GameType.ofTag(value.text());
        try {
            return known == null ? of(value.text()) : known.numbering(known.size());
        } catch (UserError wrong) {
            throw new UserError(
                    value, wrong.problem().message(), wrong.problem().hint());
        }
    }

    static Numbering of(String inFull) {
        Matcher type = GAME_TYPE.matcher(inFull.replace(" ", "").toUpperCase(Locale.ROOT));
        if (!type.matches()) {
            throw new UserError(
                    tr("{0} is not a known kind of draughts", Problem.quote(inFull)),
                    tr("English draughts is 21, or in full 21,B,8,8,N1,0"));
        }
        int columns = RecordText.number(type.group(2));
        int rows = RecordText.number(type.group(3));
        if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > Size.MAX) {
            throw new UserError(tr("a board has 1 to {0} rows and columns", Size.MAX), "");
        }
        // The tag says in which corner square 1 lies, as seen by the side that moves first. Black sits at the top.
        boolean black = type.group(1).equals("B");
        int corner = RecordText.number(type.group(5));
        Size size = new Size(rows, columns);
        // If squares have names such as c3, the tag gives the corner of a1 instead, and any numbers start at the top
        // left as usual.
        boolean named = type.group(4).equals("A");
        List<Point> squares = squares(
                size, named || (corner >= 2) != black, named || (corner % 2 == 0) != black, "1".equals(type.group(6)));
        return new Numbering(size, squares, black ? Colour.BLACK : Colour.WHITE, named);
    }

    /**
     * Lists the playing squares in the order of their numbers.
     *
     * @param inverted whether the bottom left corner is not a playing square
     */
    private static List<Point> squares(Size size, boolean fromTop, boolean fromLeft, boolean inverted) {
        List<Point> squares = new ArrayList<>();
        for (int i = 1; i <= size.rows(); i++) {
            for (int j = 1; j <= size.columns(); j++) {
                int row = fromTop ? i : size.rows() + 1 - i;
                int column = fromLeft ? j : size.columns() + 1 - j;
                if (((size.rows() - row + column) % 2 == 1) != inverted) {
                    squares.add(new Point(row, column));
                }
            }
        }
        return squares;
    }

    /** Returns the move through the squares that the text names. */
    public Route route(Span written) {
        List<Point> path = new ArrayList<>();
        for (Matcher square = SQUARE.matcher(written.text()); square.find(); ) {
            path.add(square(square.group(), written));
        }
        return new Route(written, Move.of(path));
    }

    /** Parses a square's number, or an algebraic name such as {@code c3}. An error is reported at {@code place}. */
    public Point square(String name, Span place) {
        if (RecordText.isDigit(name.charAt(0))) {
            return numbered(RecordText.number(name), place);
        }
        return Coords.RENJU
                .parse(name, size)
                .filter(size::contains)
                .orElseThrow(() -> new UserError(place, tr("{0} is off the {1} board", Problem.quote(name), size), ""));
    }

    public Point numbered(int number, Span place) {
        if (number < 1 || number > squares.size()) {
            throw new UserError(
                    place,
                    tr("there is no square {0}: the {1} board has 1 to {2}", number, size, squares.size()),
                    first == null ? tr("for another board, give the game a GameType tag, or use --size") : "");
        }
        return squares.get(number - 1);
    }

    /** Returns the name of a playing square. */
    public String name(Point square) {
        return algebraic
                ? Coords.RENJU.format(square, size).toLowerCase(Locale.ROOT)
                : String.valueOf(squares.indexOf(square) + 1);
    }
}
