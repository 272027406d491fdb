package dolduk.record;

import dolduk.diagnostic.Source;
import org.jspecify.annotations.Nullable;

/** Tells the formats other than SGF apart by their content. */
final class Recogniser {
    private Recogniser() {}

    /** The format that the text is in, else the one that the file's name suggests, else null. */
    static @Nullable Format recognise(Source source, @Nullable Format named) {
        int rows = 0;
        int pairs = 0;
        int moves = 0;
        boolean pairWithZero = false;
        for (int number = 1; number <= source.lineCount(); number++) {
            String line = source.line(number).strip();
            if (line.equals("\\HS") || line.equals("\\GS")) {
                return Format.GIB;
            } else if (line.regionMatches(true, 0, "Piskvorky", 0, "Piskvorky".length())) {
                return Format.PSQ;
            } else if (line.startsWith("PM") && NgfReader.isMove(line)) {
                return Format.NGF;
            } else if (isPairOfCells(line)) {
                pairs++;
                pairWithZero |= line.contains("0");
            } else if (mayHoldMove(line) && MoveListReader.opensWithMove(line)) {
                moves++;
            } else if (GridLine.isRow(line)) {
                rows++;
            }
        }
        if (rows + pairs + moves == 0) {
            return named;
        } else if (rows + moves == 0) {
            return pairWithZero || named == Format.GRID ? Format.GRID : Format.MOVES;
        } else if (named == Format.NGF && NgfReader.hasHeader(source)) {
            return Format.NGF;
        }
        return rows > moves ? Format.GRID : Format.MOVES;
    }

    /** Whether the line is both a move, as {@code row,column}, and a row of two points. */
    static boolean isPairOfCells(String line) {
        String pair = line.replace(" ", "");
        return pair.length() == 3
                && pair.charAt(1) == ','
                && "012".indexOf(pair.charAt(0)) >= 0
                && "012".indexOf(pair.charAt(2)) >= 0;
    }

    /** No point has a 0 for its row or column. This also spares a grid the start-up cost of the move patterns. */
    private static boolean mayHoldMove(String line) {
        GridLine words = new GridLine(0, line);
        GridRow row = words.isDecoration() ? null : words.row(GridLine.Style.DIGITS);
        if (row == null || (row.stray() == null && row.points().contains("."))) {
            return false;
        }
        for (int i = 0; i < line.length(); i++) {
            if (line.charAt(i) == ',' || Character.isLetter(line.charAt(i))) {
                return true;
            }
        }
        return false;
    }
}
