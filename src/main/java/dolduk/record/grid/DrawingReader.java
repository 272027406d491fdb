package dolduk.record.grid;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Equipment;
import dolduk.board.NumberText;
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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the diagrams that {@link dolduk.board.Diagram} prints for boards with pieces, marks, numbers or unusual shapes.
 * A row of such a diagram lists only the points that exist.
 *
 * <p>A <em>mark</em> is a set of points, such as the ko point, that a rule program shows on the board with a character.
 * A declared <em>number</em> is a count that it keeps, such as the seeds in each pit.
 */
public final class DrawingReader {
    private final Source source;
    private final Drawing drawing;
    private final List<DrawnRow> rows;
    private final List<Point> black = new ArrayList<>();
    private final List<Point> white = new ArrayList<>();
    private final Map<String, List<Point>> marks = new LinkedHashMap<>();

    private final Map<Point, Integer> values = new LinkedHashMap<>();

    public DrawingReader(Source source, Drawing drawing) {
        this.source = source;
        this.drawing = drawing;
        this.rows = longestRun();
    }

    /** Finds the longest run of board rows that only blank lines or connecting strokes separate. */
    private List<DrawnRow> longestRun() {
        List<DrawnRow> longest = List.of();
        List<DrawnRow> run = new ArrayList<>();
        // If the diagram shows a count on each point, a line's first number could be such a count or the row's label.
        // It is taken for a label only if a header names the columns.
        int header = drawing.hasDigits() ? header() : 0;
        for (int number = header + 1; number <= source.lineCount() && longest.size() <= Size.MAX; number++) {
            DrawnRow row = DrawnRow.of(source, number, drawing, header > 0 || !drawing.hasDigits());
            boolean isRow = row.isRow() && NumberText.numberOf(source.line(number), drawing.equipment()) < 0;
            if (!row.cells().isEmpty()
                    && (!isRow || (!run.isEmpty() && run.get(0).labelled() != row.labelled()))) {
                run = new ArrayList<>();
            }
            if (isRow) {
                run.add(row);
                // A line of column letters can look like a row of marks. So if two runs are equally long, the one with
                // row numbers is taken for the board.
                boolean numbersWin = run.size() == longest.size()
                        && row.labelled()
                        && !longest.get(0).labelled();
                longest = run.size() > longest.size() || numbersWin ? run : longest;
            }
        }
        return longest;
    }

    /**
     * Returns the line number of the header that names the columns, or 0 if there is none. A header of digits counts
     * only if the line below it has more cells, one of which is then a row label.
     */
    private int header() {
        for (int number = 1; number < source.lineCount(); number++) {
            List<Cell> names = DrawnRow.of(source, number, drawing, false).cells();
            if (!names.isEmpty()
                    && IntStream.range(0, names.size()).allMatch(i -> names(names.get(i), i + 1))
                    && (!names.get(0).isPoint()
                            || DrawnRow.of(source, number + 1, drawing, false)
                                            .cells()
                                            .size()
                                    > names.size())) {
                return number;
            }
        }
        return 0;
    }

    /**
     * Whether this reader should read the text. A full rectangle with no marks or numbers is left to {@link GridReader}, unless
     * its rows are indented as a Hex board's are.
     */
    public boolean recognises() {
        if (rows.isEmpty() || !drawing.equipment().numbers().isEmpty()) {
            return !rows.isEmpty();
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
        Position stones = Position.empty(shape.size()).with(Colour.BLACK, black).with(Colour.WHITE, white);
        Position start = withNumbers(stones.equipped(drawing.equipment()).withMarks(marks));
        return new GameRecord(start, toMove(), 0, List.of(), List.of());
    }

    /**
     * Returns the position with the program's declared numbers filled in: those drawn on its points, and those listed
     * on lines of their own.
     */
    private Position withNumbers(Position bare) {
        Equipment equipment = drawing.equipment();
        Position position = bare;
        int drawn = equipment.drawnNumber(drawing.shape());
        for (Map.Entry<Point, Integer> value : values.entrySet()) {
            position = position.withCell(drawn, bare.geometry().index(value.getKey()), value.getValue());
        }
        Set<Integer> given = new HashSet<>(Set.of(drawn));
        for (int line = 1; line <= source.lineCount(); line++) {
            int number = NumberText.numberOf(source.line(line), equipment);
            if (number >= 0 && !given.add(number)) {
                throw new UserError(
                        RecordText.line(source, line),
                        tr(
                                "the diagram gives {0} twice",
                                equipment.numbers().get(number).name()),
                        tr("remove one"));
            }
            try {
                position = number < 0 ? position : NumberText.read(source.line(line), position, drawing.coords());
            } catch (UserError wrong) {
                throw new UserError(
                        RecordText.line(source, line),
                        wrong.problem().message(),
                        wrong.problem().hint());
            }
        }
        for (int number = 0; number < equipment.numbers().size(); number++) {
            position = given.contains(number) ? position : withOmitted(position, number);
        }
        return position;
    }

    private Position withOmitted(Position position, int number) {
        Position omitted = drawing.omitted();
        if (omitted != null) {
            int[] cells = omitted.layers().cells(number);
            return cells.length == position.layers().cells(number).length
                    ? position.withCells(number, cells)
                    : position;
        } else if (position.layers().isCounter(number) || position.equals(position.blank())) {
            return position;
        }
        throw new UserError(
                source.name(),
                tr(
                        "the diagram does not give {0}, which is part of this game's position",
                        drawing.equipment().numbers().get(number).name()),
                tr("add a line below the board, such as {0}", NumberText.example(position, number, drawing.coords())));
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
            if (cell.number() != 0) {
                values.put(points.get(i), cell.number());
            }
            for (String mark : cell.marks()) {
                // A character that is no piece or mark is a landmark: a fixed feature of the board, such as a throne,
                // which says nothing about the position.
                if (drawing.equipment().layerOf(mark) < 0) {
                    continue;
                }
                if (cell.stone() == null
                        && drawing.equipment().pieceOf(mark.charAt(0))
                                == drawing.equipment().layerOf(mark)) {
                    throw new UserError(
                            cell.span(),
                            tr(
                                    "the piece {0} has no side",
                                    Problem.quote(cell.span().text())),
                            tr("put X before it for black, or O for white"));
                }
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
        return side != null ? side : drawing.namedToMove(source.text());
    }
}
