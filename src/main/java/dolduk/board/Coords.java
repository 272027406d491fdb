package dolduk.board;

import dolduk.Internal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Each constant is a style of writing a point. Every style also reads {@code row,column}. */
public enum Coords {
    /** This style writes {@code D4}, with no column I and with row 1 at the bottom. After Z come AA, AB and so on. */
    GTP("ABCDEFGHJKLMNOPQRSTUVWXYZ"),
    /** This style is like {@link #GTP}, but has a column I. */
    RENJU("ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    /**
     * This style writes {@code 16,4}: the row and the column, counted from the top left. It reads letters as GTP does.
     */
    ROWCOL("ABCDEFGHJKLMNOPQRSTUVWXYZ"),
    /** This style writes {@code D4}, with a column I and with row 1 at the top, as in Hex and Othello. */
    TOP("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

    private static final Pattern POINT = Pattern.compile("([A-Z]{1,2})(\\d{1,4})|(\\d{1,4}) *, *(\\d{1,4})");
    private static final Pattern SEPARATOR = Pattern.compile("-|(?<=\\d)[xX/](?=[A-Za-z]{1,2}\\d|\\d+ *,)");

    private final String letters;

    Coords(String letters) {
        this.letters = letters;
    }

    /** Returns the name by which a program or a list of moves selects this style. */
    @Internal
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the {@link #word} of each style. */
    @Internal
    public static List<String> words() {
        return Arrays.stream(values()).map(Coords::word).toList();
    }

    /** Returns the style that has this {@link #word}, or null if there is none. */
    @Internal
    public static @Nullable Coords named(String word) {
        int found = words().indexOf(word);
        return found < 0 ? null : values()[found];
    }

    /** Returns the point that the text names, in upper or lower case, even if it lies off the board. */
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
        return Optional.of(
                new Point((this == ROWCOL ? GTP : this).rowNumber(Integer.parseInt(match.group(2)), size), column));
    }

    /**
     * Returns the move that the text names. A move's points and words are joined by {@code -}; two points may also be
     * joined by {@code x} or {@code /}.
     */
    public Optional<Move> parseMove(String text, Size size) {
        List<Part> parts = new ArrayList<>();
        for (String written : SEPARATOR.split(text, -1)) {
            Part part = Word.isWord(written)
                    ? new Word(written)
                    : parse(written, size).orElse(null);
            if (part == null) {
                return Optional.empty();
            }
            parts.add(part);
        }
        return Optional.of(Move.of(parts));
    }

    /**
     * Converts a row counted from the top to the number that this style gives it. The conversion is its own inverse.
     */
    private int rowNumber(int row, Size size) {
        return this == ROWCOL || this == TOP ? row : size.rows() + 1 - row;
    }

    public String format(Point point, Size size) {
        return this == ROWCOL || point.column() < 1 || rowNumber(point.row(), size) < 0
                ? point.row() + "," + point.column()
                : columnLabel(point.column()) + rowLabel(point.row(), size);
    }

    /** Writes a move as in {@code D4}, {@code pass} or {@code E7-E8-queen}. */
    public String format(Move move, Size size) {
        StringBuilder text = new StringBuilder();
        for (Part part : move.parts()) {
            text.append(text.length() == 0 ? "" : "-")
                    .append(part instanceof Point point ? format(point, size) : part.toString());
        }
        return text.toString();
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
        return String.valueOf(rowNumber(row, size));
    }
}
