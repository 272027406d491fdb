package dolduk.record.read;

import dolduk.diagnostic.Source;
import dolduk.record.RecordText;
import dolduk.record.grid.DiagramReader;
import dolduk.record.grid.GridLine;
import dolduk.record.grid.GridRow;
import dolduk.record.moves.MoveListReader;
import dolduk.record.moves.TagPairs;
import dolduk.record.moves.TranscriptReader;
import org.jspecify.annotations.Nullable;

/** Tells the formats other than SGF apart: by a signature line, else by whether more lines are rows of a grid or moves. */
final class Recogniser {
    private Recogniser() {}

    /** The format that the text is in, else the one that the file's name suggests, else null. */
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
            tagged |= line.startsWith("[")
                    && line.length() > 1
                    && Character.isLetter(line.charAt(1))
                    && TagPairs.isTag(line);
            if (tagged) {
                continue;
            }
            glued |= hasGluedPoints(line);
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

    private static boolean hasGluedPoints(String line) {
        for (int i = 1; i + 1 < line.length(); i++) {
            if (Character.isLetter(line.charAt(i))
                    && RecordText.isDigit(line.charAt(i - 1))
                    && RecordText.isDigit(line.charAt(i + 1))) {
                return true;
            }
        }
        return false;
    }

    /** No point has a 0 for its row or column. This also spares a grid the start-up cost of the move patterns. */
    private static boolean mayHoldMove(String line) {
        if (!hasLetterOrComma(line)) {
            return false;
        }
        GridLine words = new GridLine(0, line);
        GridRow row = words.isDecoration() ? null : words.row(GridLine.Style.DIGITS);
        return row != null && (row.stray() != null || !row.points().contains("."));
    }

    private static boolean hasLetterOrComma(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (line.charAt(i) == ',' || Character.isLetter(line.charAt(i))) {
                return true;
            }
        }
        return false;
    }
}
