package dolduk.record.othello;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.Digits;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.GameRecord;
import dolduk.record.NamedRows;
import dolduk.record.moves.TranscriptReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses moves and boards as Othello's formats write them. */
final class Squares {
    static final Size USUAL = Size.square(8);

    /**
     * This pattern matches the final counts of discs. It excludes {@code 1-0} and {@code 0-1}, which only name a
     * winner.
     */
    private static final Pattern DISCS = Pattern.compile("(?![01]-[01]$)(\\d{1,3})-(\\d{1,3})");

    private static final Pattern LEAD = Pattern.compile("[-+]?\\d{1,3}(?:\\.\\d{1,6})?");

    private Squares() {}

    /** Parses a square such as {@code f5}, or a pass. Returns null for any other text. */
    static @Nullable Move move(String written, Size size, Coords declared) {
        if (TranscriptReader.isPass(written)) {
            return Move.PASS;
        }
        Point point = NamedRows.parse(written, size, declared);
        return point == null ? null : Move.at(point);
    }

    static boolean isSquare(char c) {
        return c == '-' || c == '.' || colour(c) != null;
    }

    static @Nullable Colour colour(char c) {
        return "Xx*Bb".indexOf(c) >= 0 ? Colour.BLACK : "OoWw".indexOf(c) >= 0 ? Colour.WHITE : null;
    }

    /** Reads the squares from A1, row by row, and then perhaps the side to move. Spaces may stand anywhere. */
    static GameRecord board(Span written, Size size, Coords declared) {
        String text = written.text();
        List<Point> black = new ArrayList<>();
        List<Point> white = new ArrayList<>();
        Colour toMove = null;
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            Colour colour = colour(c);
            if (c <= ' ') {
                continue;
            } else if (!isSquare(c)) {
                throw new UserError(
                        written.source().span(written.start() + i, written.start() + i + 1),
                        tr("{0} is not a square", Problem.quote(String.valueOf(c))),
                        tr("write X or * for black, O for white and - for empty"));
            } else if (count >= size.points()) {
                toMove = colour;
            } else if (colour != null) {
                (colour == Colour.BLACK ? black : white)
                        .add(NamedRows.point(count / size.columns() + 1, count % size.columns() + 1, size, declared));
            }
            count++;
        }
        // A last letter that is set off by a space is the side to move. It must not fill in for a missing square.
        String plain = text.strip();
        boolean apart = plain.length() > 2
                && plain.charAt(plain.length() - 2) <= ' '
                && plain.charAt(plain.length() - 3) > ' '
                && plain.length() < 2 * count - 1;
        int squares = apart || count == size.points() + 1 ? count - 1 : count;
        if (squares != size.points()) {
            throw new UserError(written, tr("this board has {0} squares, not {1}", squares, size.points()), "");
        }
        return GameRecord.of(
                Position.empty(size).with(Colour.BLACK, black).with(Colour.WHITE, white), toMove, 0, List.of());
    }

    /**
     * Returns the game with its result set from the text, which is either the counts of discs, such as {@code 33-31},
     * or Black's lead, such as {@code -2.00}. Any other text leaves the game unchanged.
     */
    static GameRecord withResult(GameRecord game, String written) {
        Matcher discs = DISCS.matcher(written);
        double margin;
        if (discs.matches()) {
            margin = Integer.parseInt(discs.group(1)) - Integer.parseInt(discs.group(2));
        } else if (LEAD.matcher(written).matches()) {
            margin = Double.parseDouble(written);
        } else {
            return game;
        }
        String spelled = margin == 0 ? "0" : (margin > 0 ? "B+" : "W+") + Digits.plain(Math.abs(margin));
        return game.withFacts(game.facts().withResult(spelled));
    }
}
