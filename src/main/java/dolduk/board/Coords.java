package dolduk.board;

import dolduk.Internal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways to write a point. Each of them also reads {@code row,column}. */
public enum Coords {
    /** {@code D4}: no column I, row 1 at the bottom; after Z come AA, AB and so on. */
    GTP("ABCDEFGHJKLMNOPQRSTUVWXYZ"),
    /** The same with a column I. */
    RENJU("ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    /** {@code 16,4}: row and column from the top left. It reads letters as GTP does. */
    ROWCOL("ABCDEFGHJKLMNOPQRSTUVWXYZ");

    private static final Pattern POINT = Pattern.compile("([A-Z]{1,2})(\\d{1,4})|(\\d{1,4}) *, *(\\d{1,4})");

    private final String letters;

    Coords(String letters) {
        this.letters = letters;
    }

    /** The point that the text names, in either case, even if it lies off the board. */
    public Optional<Point> parse(String text, Size size) {
        Matcher match = POINT.matcher(text.toUpperCase(Locale.ROOT));
        if (!match.matches()) {
            return Optional.empty();
        }
        if (match.group(1) == null) {
            return Optional.of(new Point(Integer.parseInt(match.group(3)), Integer.parseInt(match.group(4))));
        }
        int column = 0;
        for (int i = 0; i < match.group(1).length(); i++) {
            int letter = letters.indexOf(match.group(1).charAt(i));
            if (letter < 0) {
                return Optional.empty();
            }
            column = column * letters.length() + letter + 1;
        }
        return Optional.of(new Point(size.rows() + 1 - Integer.parseInt(match.group(2)), column));
    }

    public String format(Point point, Size size) {
        return this == ROWCOL || point.column() < 1 || point.row() > size.rows() + 1
                ? point.row() + "," + point.column()
                : columnLabel(point.column()) + rowLabel(point.row(), size);
    }

    /** The move's point, or {@code pass}. */
    public String format(Move move, Size size) {
        Point point = move.point();
        return point == null ? "pass" : format(point, size);
    }

    @Internal
    public String columnLabel(int column) {
        if (this == ROWCOL) {
            return String.valueOf(column);
        }
        int base = letters.length();
        return (column > base ? columnLabel((column - 1) / base) : "") + letters.charAt((column - 1) % base);
    }

    @Internal
    public String rowLabel(int row, Size size) {
        return String.valueOf(this == ROWCOL ? row : size.rows() + 1 - row);
    }
}
