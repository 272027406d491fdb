package dolduk.record.read;

import dolduk.diagnostic.Source;
import dolduk.record.RecordText;
import dolduk.record.grid.DiagramReader;
import dolduk.record.grid.GridLine;
import dolduk.record.grid.GridRow;
import dolduk.record.moves.MoveListReader;
import dolduk.record.moves.TagPairs;
import dolduk.record.moves.TranscriptReader;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the formats other than SGF. If some line can occur in only one format, the text has that format. Otherwise
 * the lines that look like rows of a grid are counted against those that look like moves.
 */
final class Recogniser {
    /**
     * This pattern finds points that are written without spaces, as in {@code f5d6}, by the letter between two digits.
     */
    private static final Pattern GLUED_POINTS = Pattern.compile("\\d\\p{L}\\d");

    private static final Pattern PGN_ONLY = Pattern.compile("[({$]|\\s(?:\\*|1-0|0-1|1/2-1/2|½-½)(?!\\S)");

    /**
     * This pattern finds a directive such as {@code @komi}, or a comment that starts with {@code #}. A move list may
     * have these, but PGN may not.
     */
    private static final Pattern LIST_ONLY = Pattern.compile("(?<!\\S)(?:#|@[a-z])");

    private Recogniser() {}

    /**
     * Returns the text's format. If the content does not tell, returns {@code named}, the format that the file's name
     * suggests.
     */
    static @Nullable Format recognise(Source source, @Nullable Format named) {
        Format[] formats = Format.values();
        int rows = 0;
        int pairs = 0;
        int moves = 0;
        boolean pairWithZero = false;
        boolean tagged = false;
        boolean glued = false;
        for (int number = 1; number <= source.lineCount(); number++) {
            String line = source.line(number).strip();
            for (Format format : formats) {
                if (format.isSignature(line)) {
                    return format;
                }
            }
            tagged = tagged || TagPairs.isTag(line);
            if (tagged) {
                continue;
            }
            glued = glued || GLUED_POINTS.matcher(line).find();
            if (RecordText.isPairOfCells(line)) {
                pairs++;
                pairWithZero |= line.contains("0");
            } else if (mayHoldMove(line) && MoveListReader.opensWithMove(line)) {
                moves++;
            } else if (GridLine.isRow(line) || DiagramReader.isDashedRow(line)) {
                rows++;
            }
        }
        if (tagged) {
            return named != null && named.fitsHeader(source) ? named : Format.PGN;
        } else if (glued && TranscriptReader.fits(source)) {
            return Format.TRANSCRIPTS;
        } else if (rows + pairs + moves == 0) {
            return named;
        } else if (rows + moves == 0) {
            return pairWithZero || named == Format.GRID ? Format.GRID : Format.MOVES;
        } else if (named != null && named.fitsHeader(source)) {
            return named;
        }
        return rows > moves ? Format.GRID : Format.MOVES;
    }

    /**
     * Returns the format of a text whose notation only some programs accept: column numbers, or algebraic moves laid
     * out as PGN with no tags. Returns null for any other text. Call it on a text that would otherwise be read as a
     * grid or a list of moves.
     */
    static @Nullable Format byNotation(Source source, ReadOptions options) {
        List<String> lines = source.text()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
        String text = String.join(" ", lines);
        if (options.moves().columns() && text.matches("[1-9 ]+")) {
            // A text of only 1 and 2, with a digit for every point, is the grid of a full board and not a list of
            // columns.
            String digits = text.replace(" ", "");
            boolean fullBoard = digits.matches("[12]+")
                    && digits.length() == options.board().size().points();
            return fullBoard ? null : Format.MOVES;
        } else if (options.moves().isAlgebraic() && text.startsWith("1.") && isMovetext(source, text)) {
            return Format.PGN;
        }
        return null;
    }

    /** Tells whether numbered moves have what only PGN can hold: a comment, a variation, an annotation or a result. */
    private static boolean isMovetext(Source source, String text) {
        return PGN_ONLY.matcher(text).find()
                && !LIST_ONLY.matcher(source.text()).find();
    }

    /**
     * Whether the line could be a move. A line of 0, 1 and 2 with a 0 in it is a grid row, since no point has row or
     * column 0.
     */
    private static boolean mayHoldMove(String line) {
        if (line.chars().noneMatch(c -> c == ',' || Character.isLetter(c))) {
            return false;
        }
        GridLine words = new GridLine(0, line);
        GridRow row = words.isDecoration() ? null : words.row(GridLine.Style.DIGITS);
        return row != null && (row.stray() != null || !row.points().contains("."));
    }
}
