package dolduk.record.notation;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Coords;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.board.Word;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.RecordText;
import dolduk.record.Shorthand;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds, in a list of moves, those that are written in one of the notations that suit a program. */
public final class ShorthandScanner {
    private static final String END = "[+#!?]*+(?: ?e\\.p\\.?)?(?![^\\s,;)\\]{|\"'*])";
    private static final Pattern CASTLING = Pattern.compile("(?:[O0o]\\p{Pd}|O(?=O))[O0o](\\p{Pd}?[O0o])?" + END);
    private static final Pattern DROP = Pattern.compile("([A-Za-z])[@*]([A-Za-z]\\d{1,2})" + END);
    private static final Pattern NUMBERED = Pattern.compile("\\d{1,4}+(?:[-–xX×]\\d{1,4}+){1,200}+[!?]*+(?!,\\d)");

    /**
     * This pattern matches a digit that names a column. It excludes a digit that is part of a {@code row,column} pair,
     * or of a move number that stands before a move in another notation.
     */
    private static final Pattern COLUMN = Pattern.compile(
            "\\d(?!\\d{0,5}+(?:\\.| *,| +\\d+ *,|[ \\t:)]*+(?:[a-z]{1,2}\\d|[bw]\\b|black|white|흑|백|pass)))",
            Pattern.CASE_INSENSITIVE);

    private static final String FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";
    private static final String FIGURINE_LETTERS = "KQRBNPKQRBNP";

    private final Source source;
    private final MoveSyntax syntax;
    private final Size size;
    private final Coords coords;
    private final @Nullable Pattern algebraic;

    public ShorthandScanner(Source source, MoveSyntax syntax, Size size, Coords coords) {
        this.source = source;
        this.syntax = syntax;
        this.size = size;
        this.coords = coords == Coords.ROWCOL ? Coords.GTP : coords;
        this.algebraic = syntax.isAlgebraic() ? algebraic() : null;
    }

    /**
     * Builds the pattern for a move in algebraic notation with this program's pieces. A piece may be written with a
     * small letter, as in {@code nf3}, unless a column has that letter too.
     */
    private Pattern algebraic() {
        StringBuilder columns = new StringBuilder();
        for (int column = 1; column <= Math.min(size.columns(), 22); column++) {
            columns.append(coords.columnLabel(column).toLowerCase(Locale.ROOT));
        }
        String letters = String.join("", syntax.pieces().values()).replace(PieceMove.PROMOTED, "") + FIGURINES;
        String small = letters.toLowerCase(Locale.ROOT);
        return Pattern.compile("(?<piece>\\+?[" + letters + small.replaceAll("[x" + columns + "]", "") + "])?"
                + "(?<column>[" + columns + "])?(?<row>(?<=[^\\s.\\d])\\d{1,2})?(?<sign>(?<=[^\\s.])[\\p{Pd}x×:])?"
                + "(?<to>[" + columns + "]\\d{1,2})(?:[=/(]?(?<becomes>[+" + letters + small + "])\\)?)?" + END);
    }

    /** Returns the move that starts at this offset, or null if none of these notations has one there. */
    public @Nullable Shorthand at(int offset) {
        Matcher match;
        if (syntax.columns() && (match = match(COLUMN, offset)) != null) {
            return column(span(match));
        } else if (!syntax.hasParts()) {
            return null;
        } else if (syntax.pieces().containsValue(Castling.KING) && (match = match(CASTLING, offset)) != null) {
            return new Castling(span(match), match.group(1) == null);
        } else if ((match = match(NUMBERED, offset)) != null) {
            return Numbering.usual(size).route(span(match));
        } else if ((match = match(DROP, offset)) != null) {
            return drop(match);
        } else if (algebraic != null && (match = match(algebraic, offset)) != null) {
            return pieceMove(match);
        }
        return null;
    }

    private @Nullable Matcher match(Pattern pattern, int offset) {
        Matcher match = pattern.matcher(source.text());
        return match.region(offset, source.text().length()).lookingAt() ? match : null;
    }

    private Span span(Matcher match) {
        return source.span(match.start(), match.end());
    }

    private Column column(Span digit) {
        int number = RecordText.number(digit.text());
        if (number < 1 || number > size.columns()) {
            throw new UserError(
                    digit, tr("there is no column {0}: they count from 1 to {1}", number, size.columns()), "");
        }
        return new Column(digit, number);
    }

    private @Nullable Drop drop(Matcher match) {
        String word = syntax.wordOrPiece(match.group(1));
        Point point = coords.parse(match.group(2), size).orElse(null);
        return word == null || point == null ? null : new Drop(span(match), new Word(word), point);
    }

    private @Nullable PieceMove pieceMove(Matcher match) {
        Point to = point(match.group("to"));
        String piece = letters(match.group("piece"));
        int column = match.group("column") == null
                ? 0
                : point(match.group("column") + "1").column();
        int row =
                match.group("row") == null ? 0 : point("a" + match.group("row")).row();
        if (match.group("row") != null && row == 0) {
            return null;
        }
        if (piece.isEmpty() && row == 0) {
            if (!syntax.pieces().containsValue(PieceMove.PAWN)) {
                return null;
            }
            piece = PieceMove.PAWN;
            column = column == 0 ? to.column() : column;
        }
        String becomes = letters(match.group("becomes"));
        return new PieceMove(
                span(match), piece, column, row, to, syntax.pieces().containsValue(becomes) ? becomes : "");
    }

    private Point point(String name) {
        return coords.parse(name, size).orElseThrow();
    }

    private static String letters(@Nullable String written) {
        int figurine = written == null ? -1 : FIGURINES.indexOf(written);
        return figurine >= 0
                ? FIGURINE_LETTERS.substring(figurine, figurine + 1)
                : Objects.requireNonNullElse(written, "").toUpperCase(Locale.ROOT);
    }
}
