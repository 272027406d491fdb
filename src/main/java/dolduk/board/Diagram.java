package dolduk.board;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Draws a position as text, with its coordinates. */
public final class Diagram {
    private Diagram() {}

    public static List<String> lines(Position position, Coords coords) {
        return lines(position, coords, List.of());
    }

    /** The diagram with the marked points in brackets; neighbours in a row share one pair. */
    public static List<String> lines(Position position, Coords coords, Collection<Point> marked) {
        Size size = position.size();
        Set<Point> marks = Set.copyOf(marked);
        int margin = String.valueOf(size.rows()).length();
        int cell = coords.columnLabel(size.columns()).length();
        StringBuilder header = new StringBuilder(" ".repeat(margin));
        for (int column = 1; column <= size.columns(); column++) {
            header.append(' ').append(padded(coords.columnLabel(column), cell));
        }
        List<String> lines = new ArrayList<>(List.of(header.toString()));
        int row = 0;
        for (String stones : position.rows()) {
            StringBuilder line = new StringBuilder(padded(coords.rowLabel(++row, size), margin));
            boolean open = false;
            for (int column = 1; column <= size.columns(); column++) {
                boolean mark = marks.contains(new Point(row, column));
                String gap = " ".repeat(cell - 1);
                line.append(mark == open ? gap + " " : mark ? gap + "[" : "]" + gap);
                line.append(stones.charAt(column - 1));
                open = mark;
            }
            lines.add(line + (open ? "]" : ""));
        }
        return lines;
    }

    private static String padded(String text, int width) {
        return " ".repeat(width - text.length()) + text;
    }
}
