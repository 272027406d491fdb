package dolduk.board;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.text.Language;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Draws a position as text, with its coordinates. Rows of hexagonal cells are staggered, and a board that is declared
 * by its lines has those lines drawn. Stones are drawn as X and O. Anything else on a point (a piece's glyph, a mark,
 * or a count such as the seeds in a pit) follows the stone, as in {@code XK}, or replaces an empty point's dot. Counts
 * that belong to no point, such as pieces in hand, are listed below the board.
 *
 * <p>A <em>mark</em> is a set of points, such as the ko point, that a rule program shows on the board with a character.
 */
public final class Diagram {
    /** These characters draw the lines of a board. */
    public static final String STROKES = "-|/\\+*";

    /**
     * On a board of lines, columns are this many characters apart. Rows are two lines apart, so the grid looks square.
     */
    private static final int LINE_PITCH = 4;

    private final Geometry geometry;
    private final Size size;
    private final Coords coords;
    private final TextStyle style;
    private final boolean staggered;
    private final boolean lined;
    private final Canvas canvas = new Canvas();
    private final List<String> notes = new ArrayList<>();
    private final List<String> numbers;
    /** This holds the text of each point, by the point's index. */
    private final String[] cells;

    private final int margin;
    private final int labelWidth;
    private final int pitch;
    /** A staggered board is moved left by this many characters, so that its leftmost point is next to the margin. */
    private final int inset;
    /** A staggered board of wide cells is moved right by this many characters, to make room for its first column's label. */
    private final int indent;

    private Diagram(Position position, Coords coords, Map<String, List<Point>> marks, TextStyle style) {
        this.style = style;
        this.numbers = numberLines(position, coords);
        this.geometry = position.geometry();
        this.size = position.size();
        this.coords = coords;
        Shape.Kind kind = geometry.shape().kind();
        this.staggered = kind.hasHexCells();
        this.lined = kind == Shape.Kind.LINES;
        this.cells = new String[geometry.indexLimit()];
        this.margin = String.valueOf(size.rows()).length();
        this.labelWidth = coords.columnLabel(size.columns()).length();
        int room = Math.max(labelWidth, fillCells(position, marks)) + 1;
        int even = room + room % 2;
        this.pitch = lined ? Math.max(LINE_PITCH, even) : staggered ? even : room;
        this.inset = kind == Shape.Kind.HEXAGON ? size.rows() / 2 * (pitch / 2) : 0;
        this.indent = staggered ? Math.max(0, pitch / 2 - margin - 1) : 0;
    }

    /** Returns the diagram that a program's {@code display} prints, which is the same in every language. */
    public static List<String> lines(Position position, Coords coords) {
        return new Diagram(position, coords, Map.of(), TextStyle.PLAIN).draw(List.of(), Language.ENGLISH);
    }

    public static List<String> lines(Position position, Coords coords, Collection<Point> bracketed) {
        return lines(position, coords, bracketed, Map.of());
    }

    /**
     * Returns the diagram's lines, from the top.
     *
     * @param bracketed the points to put in brackets; neighbours in a row share one pair, except on a board of lines
     * @param marks further characters to show, each with its points
     */
    public static List<String> lines(
            Position position, Coords coords, Collection<Point> bracketed, Map<String, List<Point>> marks) {
        return lines(position, coords, bracketed, marks, TextStyle.PLAIN);
    }

    /**
     * Returns the diagram's lines with each side's stones coloured in the given style. The colours add no information,
     * since X and O already show the side.
     */
    public static List<String> lines(
            Position position,
            Coords coords,
            Collection<Point> bracketed,
            Map<String, List<Point>> marks,
            TextStyle style) {
        return new Diagram(position, coords, marks, style).draw(bracketed, Language.current());
    }

    /**
     * Returns each text that is drawn on the board, with the points that show it. The glyphs of pieces and marks come
     * first, and then the counts on points, such as the seeds in a pit.
     */
    public static Map<String, List<Point>> signs(Position position) {
        Map<String, List<Point>> signs = glyphs(position);
        signs.putAll(digits(position));
        return signs;
    }

    private static Map<String, List<Point>> glyphs(Position position) {
        Map<String, long[]> sets = new LinkedHashMap<>();
        for (int i = 0; i < position.layers().setCount(); i++) {
            Equipment.Layer layer = position.equipment().layers().get(i);
            long[] white = position.holding(Position.WHITE);
            sets.merge(layer.blackGlyph(), Bits.difference(position.layers().set(i), white), Bits::union);
            sets.merge(layer.whiteGlyph(), Bits.intersection(position.layers().set(i), white), Bits::union);
        }
        for (Equipment.Landmark landmark : position.equipment().landmarks()) {
            sets.merge(landmark.mark().sign(), position.geometry().setOf(landmark.visibleIn(position)), Bits::union);
        }
        Map<String, List<Point>> glyphs = new LinkedHashMap<>();
        sets.forEach((glyph, set) -> glyphs.put(glyph, position.geometry().points(set)));
        return glyphs;
    }

    private static Map<String, List<Point>> digits(Position position) {
        Map<String, List<Point>> digits = new LinkedHashMap<>();
        int drawn = position.equipment().drawnNumber(position.geometry().shape());
        if (drawn >= 0) {
            position.layers()
                    .onPoints(drawn, position.geometry())
                    .forEach((point, value) -> digits.computeIfAbsent(value.toString(), unseen -> new ArrayList<>())
                            .add(point));
        }
        return digits;
    }

    /**
     * Returns a line of text, such as {@code WALLS: black 10, white 9}, for each count that the program declares with
     * {@code number}, except the one that is drawn on the points.
     */
    public static List<String> numberLines(Position position, Coords coords) {
        int drawn = position.equipment().drawnNumber(position.geometry().shape());
        return IntStream.range(0, position.layers().numberCount())
                .filter(number -> number != drawn)
                .mapToObj(number -> NumberText.line(position, number, coords))
                .toList();
    }

    /** Fills in the text of each point, and returns the width of the widest. */
    private int fillCells(Position position, Map<String, List<Point>> marks) {
        for (int index : Bits.indexes(geometry.all())) {
            Colour stone = position.at(geometry.point(index));
            cells[index] = stone == null ? "." : stone == Colour.BLACK ? "X" : "O";
        }
        for (Map<String, List<Point>> texts : List.of(glyphs(position), marks, digits(position))) {
            texts.forEach((text, points) -> points.forEach(point -> append(geometry.index(point), text)));
        }
        int widest = 1;
        for (int index : Bits.indexes(geometry.all())) {
            widest = Math.max(widest, Canvas.width(cells[index]));
        }
        return widest;
    }

    private void append(int index, String text) {
        String sign = TerminalText.printable(text);
        // These signs keep the empty point's dot, because alone they could be taken for a stone, a point, a bracket or
        // a line.
        boolean needsDot = "XO.[] ".contains(sign) || (lined && STROKES.contains(sign)) || Canvas.width(sign) == 0;
        cells[index] = cells[index].equals(".") && !needsDot ? sign : cells[index].concat(sign);
    }

    private int x(int row, int column) {
        return indent + margin + labelWidth + (column - 1) * pitch + (staggered ? (row - 1) * (pitch / 2) - inset : 0);
    }

    private int y(int row) {
        return lined ? 2 * row - 1 : row;
    }

    private boolean exists(int row, int column) {
        return geometry.index(new Point(row, column)) != Geometry.NOWHERE;
    }

    private List<String> draw(Collection<Point> bracketed, Language language) {
        for (List<Point> line : geometry.shape().lines()) {
            for (int i = 1; i < line.size(); i++) {
                join(line.get(i - 1), line.get(i));
            }
        }
        boolean[] inBrackets = new boolean[cells.length];
        for (Point point : bracketed) {
            if (exists(point.row(), point.column())) {
                inBrackets[geometry.index(point)] = true;
            }
        }
        for (int row = 1; row <= size.rows(); row++) {
            drawRow(row, inBrackets);
        }
        for (int column = 1; column <= size.columns(); column++) {
            labelColumn(column);
        }
        List<String> lines = new ArrayList<>(canvas.lines());
        if (!notes.isEmpty()) {
            lines.add(language.during(() -> tr("also joined: {0}", String.join(" ", notes))));
        }
        lines.addAll(numbers);
        return lines;
    }

    private void drawRow(int row, boolean[] inBrackets) {
        int first = 1;
        while (staggered && !exists(row, first)) {
            first++;
        }
        canvas.putEndingAt(x(row, first) - labelWidth - 1, y(row), coords.rowLabel(row, size));
        for (int column = 1; column <= size.columns(); column++) {
            if (!exists(row, column)) {
                continue;
            }
            int index = geometry.index(row, column);
            int x = x(row, column);
            int width = Canvas.width(cells[index]);
            canvas.put(x, y(row), styled(cells[index]), width);
            if (inBrackets[index] && !sharesBrackets(row, column - 1, inBrackets)) {
                canvas.put(x - 1, y(row), "[", 1);
            }
            if (inBrackets[index] && !sharesBrackets(row, column + 1, inBrackets)) {
                canvas.put(x + width, y(row), "]", 1);
            }
        }
    }

    private String styled(String cell) {
        return cell.startsWith("X") ? style.cyan(cell) : cell.startsWith("O") ? style.yellow(cell) : cell;
    }

    private boolean sharesBrackets(int row, int column, boolean[] inBrackets) {
        return !lined && exists(row, column) && inBrackets[geometry.index(row, column)];
    }

    /**
     * Writes a column's label above the top row. On a staggered board the columns slant, so the label is placed in line
     * with the slant, and is repeated below the column's last cell.
     */
    private void labelColumn(int column) {
        String label = coords.columnLabel(column);
        if (!staggered || exists(1, column)) {
            canvas.putEndingAt(x(0, column), 0, label);
        }
        if (staggered && geometry.shape().kind() != Shape.Kind.TRIANGLE) {
            int last = size.rows();
            while (!exists(last, column)) {
                last--;
            }
            canvas.putEndingAt(x(last + 1, column), last + 1, label);
        }
    }

    /**
     * Draws the line between two neighbours. A line that is not horizontal, vertical or diagonal, or that would run
     * through a third point, is listed under the diagram instead.
     */
    private void join(Point from, Point to) {
        int rows = Math.abs(to.row() - from.row());
        int columns = Math.abs(to.column() - from.column());
        int down = Integer.signum(to.row() - from.row());
        int right = Integer.signum(to.column() - from.column());
        int steps = Math.max(rows, columns);
        boolean drawable = rows == 0 || columns == 0 || rows == columns;
        for (int i = 1; drawable && i < steps; i++) {
            drawable = !exists(from.row() + i * down, from.column() + i * right);
        }
        if (!drawable) {
            notes.add(coords.format(from, size) + "-" + coords.format(to, size));
            return;
        }
        String stroke = down == 0 ? "-" : right == 0 ? "|" : down == right ? "\\" : "/";
        int strokes = down == 0 ? steps * pitch : 2 * steps;
        for (int i = 1; i < strokes; i++) {
            int x = x(from.row(), from.column()) + i * right * (down == 0 ? 1 : pitch / 2);
            int y = y(from.row()) + i * down;
            String drawn = canvas.at(x, y);
            boolean square = "-|+".contains(drawn) && "-|".contains(stroke);
            canvas.put(x, y, drawn.isBlank() || drawn.equals(stroke) ? stroke : square ? "+" : "*", 1);
        }
    }
}
