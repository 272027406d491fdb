package dolduk.record.sgf;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.record.NamedRows;
import dolduk.record.sgf.SgfScanner.MainLine;
import dolduk.record.sgf.SgfScanner.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the values of one SGF game that name moves and points. */
final class SgfPoints {
    /** SGF names rows and columns by these letters, counted from the top left. */
    static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private static final Point OLD_PASS = new Point(20, 20);
    private static final Set<String> PASSES = Set.of("", "pass");

    private final SgfText text;
    private final SgfMessages messages;
    private final SgfKind kind;
    private final @Nullable HexDialect hex;
    private final Size size;
    private final Coords declared;

    /** Makes a reader for a board of that size. {@code declared} is how the rule program writes its points. */
    SgfPoints(MainLine line, SgfKind kind, @Nullable HexDialect hex, Size size, Coords declared) {
        this.text = line.text();
        this.messages = line.messages();
        this.kind = kind;
        this.hex = hex;
        this.size = size;
        this.declared = declared;
    }

    Move move(Value value) {
        if (hex != null) {
            return (hex.isSwap(value) ? HexDialect.SWAP : Move.at(point(ascii(value), value))).by(hex.colour(value));
        }
        Colour colour = value.property() == SgfProperty.B ? Colour.BLACK : Colour.WHITE;
        Point point;
        if (value.end() - value.start() == 2 && text.isSmallPair(value.start()) && kind != SgfKind.OTHELLO) {
            point = new Point(text.at(value.start() + 1) - 'a' + 1, text.at(value.start()) - 'a' + 1);
        } else if (isPass(ascii(value).toLowerCase(Locale.ROOT))) {
            return Move.PASS.by(colour);
        } else {
            point = point(ascii(value), value);
        }
        if (point.equals(OLD_PASS) && !size.contains(point)) {
            return Move.PASS.by(colour);
        }
        return Move.at(kind.converted(point, size, declared)).by(colour);
    }

    private boolean isPass(String written) {
        return PASSES.contains(written) || (kind == SgfKind.OTHELLO && written.equals("pa") && size.columns() < 16);
    }

    /**
     * Parses a point in the file's own coordinates, counted from the top left. Othello and Hex records may also write
     * it like {@code f5}.
     */
    private Point point(String written, Value value) {
        Point named = hex != null
                ? Coords.TOP.parse(written, size).orElse(null)
                : kind == SgfKind.OTHELLO ? NamedRows.parse(written, size, Coords.TOP) : null;
        if (named != null) {
            return named;
        }
        if (written.length() != 2 || !SgfText.isLetter(written.charAt(0)) || !SgfText.isLetter(written.charAt(1))) {
            throw fault(
                    value,
                    tr("{0} is not a point", Problem.quote(written)),
                    hex == null
                            ? tr("a point is two letters: column, then row")
                            : tr("a Hex move is a cell such as c4, or swap-pieces, swap-sides or resign"));
        }
        // SGF uses capitals for rows and columns 27 to 52. On a smaller board, a point in capitals can only be meant as
        // lower case.
        boolean upperCase =
                written.charAt(0) <= 'Z' && written.charAt(1) <= 'Z' && Math.max(size.rows(), size.columns()) <= 26;
        String letters = upperCase ? written.toLowerCase(Locale.ROOT) : written;
        return new Point(LETTERS.indexOf(letters.charAt(1)) + 1, LETTERS.indexOf(letters.charAt(0)) + 1);
    }

    /** Returns the points of a value such as {@code aa} or {@code aa:cc}, in the file's own coordinates. */
    List<Point> rectangle(Value value) {
        String written = ascii(value);
        int colon = written.indexOf(':');
        Point one = point(colon < 0 ? written : written.substring(0, colon), value);
        Point other = point(written.substring(colon + 1), value);
        int left = Math.min(one.column(), other.column());
        int right = Math.max(one.column(), other.column());
        List<Point> points = new ArrayList<>();
        for (int row = Math.min(one.row(), other.row()); row <= Math.max(one.row(), other.row()); row++) {
            for (int column = left; column <= right; column++) {
                points.add(new Point(row, column));
            }
        }
        return points;
    }

    /** Returns the points on which a value of {@code AB}, {@code AW} or {@code AE} adds or removes stones. */
    List<Point> setUp(Value value) {
        List<Point> points = rectangle(value);
        if (!points.stream().allMatch(size::contains)) {
            throw fault(
                    value,
                    tr("{0} is off the {1} board", Problem.quote(ascii(value)), size),
                    tr("check the game's SZ"));
        }
        return points.stream()
                .map(point -> kind.converted(point, size, declared))
                .toList();
    }

    /** Returns a point as this game's file writes it. */
    String name(Point point) {
        return hex != null ? HexDialect.name(point, size) : SgfWriter.letters(kind.converted(point, size, declared));
    }

    private String ascii(Value value) {
        return text.ascii(value.start(), value.end());
    }

    private UserError fault(Value value, String message, String hint) {
        return new UserError(messages.error(value.start(), value.end(), message, hint));
    }
}
