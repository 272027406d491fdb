package dolduk.record.grid;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.record.GameRecord;
import dolduk.record.RecordText;
import dolduk.record.grid.DrawnRow.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads the diagrams that {@link dolduk.board.Diagram} prints for boards with marks or unusual shapes. A row of such a
 * diagram lists only the points that exist.
 */
public final class DrawingReader {
    private final Source source;
    private final Drawing drawing;
    private final List<DrawnRow> rows;
    private final List<Point> black = new ArrayList<>();
    private final List<Point> white = new ArrayList<>();
    private final Map<String, List<Point>> marks = new LinkedHashMap<>();

    public DrawingReader(Source source, Drawing drawing) {
        this.source = source;
        this.drawing = drawing;
        this.rows = longestRun();
    }

    /** Finds the longest run of board rows that only blank lines or connecting strokes separate. */
    private List<DrawnRow> longestRun() {
        List<DrawnRow> longest = List.of();
        List<DrawnRow> run = new ArrayList<>();
        for (int number = 1; number <= source.lineCount() && longest.size() <= Size.MAX; number++) {
            DrawnRow row = DrawnRow.of(source, number, drawing);
            boolean isRow = row.isRow();
            if (!row.cells().isEmpty()
                    && (!isRow || (!run.isEmpty() && run.get(0).labelled() != row.labelled()))) {
                run = new ArrayList<>();
            }
            if (isRow) {
                run.add(row);
                longest = run.size() > longest.size() ? run : longest;
            }
        }
        return longest;
    }

    /**
     * Whether this reader should read the text. A full rectangle with no marks is left to {@link GridReader}, unless
     * its rows are indented as a Hex board's are.
     */
    public boolean recognises() {
        if (rows.isEmpty()) {
            return false;
        }
        DrawnRow top = rows.get(0);
        DrawnRow bottom = rows.get(rows.size() - 1);
        boolean even = true;
        for (DrawnRow row : rows) {
            even &= row.cells().size() == top.cells().size();
            for (Cell cell : row.cells()) {
                if (cell.isPoint() && !cell.marks().isEmpty()) {
                    return true;
                }
            }
        }
        Shape shape = drawing.shape();
        if (shape.isFull()) {
            return even && top.labelled() && shape.kind().hasHexCells() && indent(bottom) > indent(top);
        }
        int width = shape.kind() == Shape.Kind.LINES ? shape.size().columns() : rows.size();
        return !even
                || top.cells().size() != width
                || (shape.kind() == Shape.Kind.LINES && top.labelled() && hasStrokes());
    }

    private int indent(DrawnRow row) {
        return row.cells().get(0).span().start() - source.lineStart(row.number());
    }

    private boolean hasStrokes() {
        return source.text().contains("-") || source.text().contains("|");
    }

    public GameRecord read() {
        Shape shape = shape();
        Map<Integer, List<Point>> pointsByRow = new TreeMap<>();
        for (Point point : shape.points()) {
            pointsByRow.computeIfAbsent(point.row(), row -> new ArrayList<>()).add(point);
        }
        if (pointsByRow.size() != rows.size()) {
            throw new UserError(
                    RecordText.line(source, rows.get(0).number()),
                    tr(
                            "the diagram has {0}, which does not fit the board {1}",
                            Plural.of(rows.size(), "row"), drawing.shape()),
                    tr("a row may be missing: a diagram must show the whole board"));
        }
        int index = 0;
        for (List<Point> points : pointsByRow.values()) {
            readRow(rows.get(index++), points, shape);
        }
        Position start = Position.empty(shape.size()).with(Colour.BLACK, black).with(Colour.WHITE, white);
        return new GameRecord(start, toMove(), 0, List.of(), List.of()).withMarks(marks);
    }

    /** Returns the program's shape resized to fit the diagram, or unchanged if it cannot have that size. */
    private Shape shape() {
        Shape own = drawing.shape();
        int columns = own.isFull() ? rows.get(0).cells().size() : rows.size();
        boolean impossible = own.kind() == Shape.Kind.HEXAGON && rows.size() % 2 == 0;
        if (Math.max(rows.size(), columns) > Size.MAX) {
            throw new UserError(source.name(), tr("the diagram is larger than the largest board, 52x52"), "");
        }
        return impossible || own.kind() == Shape.Kind.LINES ? own : own.within(new Size(rows.size(), columns));
    }

    private void readRow(DrawnRow row, List<Point> points, Shape shape) {
        List<Cell> cells = row.cells();
        int last = points.get(points.size() - 1).column();
        if (shape.kind() == Shape.Kind.HEXAGON
                && cells.size() == points.size() + 1
                && names(cells.get(points.size()), last + 1)) {
            cells = cells.subList(0, points.size());
        }
        for (Cell cell : cells) {
            if (!cell.isPoint()) {
                throw new UserError(
                        cell.span(),
                        tr(
                                "{0} is not X, O, a dot or one of the program's marks",
                                Problem.quote(cell.span().text())),
                        "");
            }
        }
        if (cells.size() != points.size()) {
            throw new UserError(
                    RecordText.line(source, row.number()),
                    tr(
                            "this row has {0}, but on the board {1} it has {2}",
                            Plural.of(cells.size(), "point"), shape, points.size()),
                    "");
        }
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            if (cell.stone() != null) {
                (cell.stone() == Colour.BLACK ? black : white).add(points.get(i));
            }
            for (String mark : cell.marks()) {
                marks.computeIfAbsent(mark, sign -> new ArrayList<>()).add(points.get(i));
            }
        }
    }

    /** Whether the cell is the label of that column. In the lower half of a hexagon, such a label follows each row. */
    private static boolean names(Cell cell, int column) {
        return Arrays.stream(Coords.values())
                .anyMatch(
                        coords -> coords.columnLabel(column).equals(cell.span().text()));
    }

    private @Nullable Colour toMove() {
        Colour side = null;
        for (int number = 1; number <= source.lineCount(); number++) {
            Colour named = GridReader.sideToMove(source.line(number));
            side = named == null ? side : named;
        }
        return side;
    }
}
