package dolduk.record.grid;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.RecordText;
import dolduk.record.grid.GridLine.Style;
import dolduk.record.grid.GridLine.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads a grid of {@code 0 1 2} or a diagram of {@code . X O}. Text above and below the board is skipped. A line that
 * looks like a damaged row is an error, because skipping it would shift the stones.
 */
public final class GridReader {
    /**
     * This limit leaves room for the largest board written with one point on each line, and for a long text around it.
     */
    private static final int MOST_LINES = 10_000;

    /** This pattern matches "Black to move" or "White to move" in Korean, as in 흑 차례, 백의 차례 and 흑이 둘 차례. */
    private static final Pattern KOREAN_TO_MOVE = Pattern.compile("([흑백])돌?[의이]? *(?:둘 *)?차례");

    private final Source source;
    private final BoardHints hints;
    private final List<Problem> warnings = new ArrayList<>();
    private final List<GridLine> lines = new ArrayList<>();

    /** These lines were skipped as column headers or as parts of a frame. */
    private final List<GridLine> passedOver = new ArrayList<>();

    private @Nullable GridLine header;
    private @Nullable Colour toMove;

    /** After {@link #read}, this list holds the board's rows from top to bottom. */
    private List<GridRow> inOrder = List.of();

    public GridReader(Source source, BoardHints hints) {
        this.source = source;
        this.hints = hints;
    }

    public GameRecord read() {
        collectLines();
        List<GridRow> digits = rows(Style.DIGITS);
        List<GridRow> symbols = rows(Style.SYMBOLS);
        Style style = weight(symbols) >= weight(digits) ? Style.SYMBOLS : Style.DIGITS;
        List<GridRow> board = board(style == Style.SYMBOLS ? symbols : withLabels(digits), style);
        checkLabels(board);
        checkOneBoard(board);
        checkPassedOver(board, style);
        inOrder = new ArrayList<>(board);
        if (isUpsideDown(board)) {
            Collections.reverse(inOrder);
        }
        String points = inOrder.stream().map(GridRow::points).collect(Collectors.joining());
        Size size = size(board);
        warnIfNearlyTheUsualSize(size);
        return new GameRecord(position(size, points), toMove, 0, List.of(), warnings);
    }

    /**
     * Returns the point at that line of the text and that column of the board, or null if the line is not a row. Call
     * {@link #read} first.
     */
    @Nullable
    Point pointAt(int line, int column) {
        for (int row = 0; row < inOrder.size(); row++) {
            if (inOrder.get(row).line().number == line) {
                return new Point(row + 1, column);
            }
        }
        return null;
    }

    /**
     * Whether the rows must be reversed for the points to keep their names. That is so if the diagram has lettered
     * columns, and numbers its rows in the opposite direction from the program.
     */
    private boolean isUpsideDown(List<GridRow> board) {
        int top = board.get(0).label();
        boolean lettered = header != null
                && RecordText.number(header.words.get(header.words.size() - 1).text()) < 0;
        return lettered && top >= 1 && (top == 1) != (hints.coords() == Coords.TOP);
    }

    private void collectLines() {
        for (int number = 1; number <= source.lineCount(); number++) {
            GridLine line = new GridLine(number, source.line(number));
            if (line.words.isEmpty()) {
                continue;
            }
            if (lines.size() + passedOver.size() == MOST_LINES) {
                throw new UserError(span(line), tr("a grid has at most 10,000 lines"), "");
            }
            int named = line.columnsNamed();
            boolean isHeader = named > 0 && (header == null || header.columnsNamed() == named);
            header = isHeader ? line : header;
            (isHeader || line.isDecoration() ? passedOver : lines).add(line);
        }
    }

    private List<GridRow> rows(Style style) {
        return lines.stream().map(line -> line.row(style)).toList();
    }

    private static int weight(List<GridRow> rows) {
        return rows.stream()
                .filter(GridRow::isLikely)
                .mapToInt(GridRow::goodPoints)
                .sum();
    }

    /**
     * Reads the rows of digits again with each first word as a row number, if those words form a sequence of row
     * numbers. Otherwise it returns {@code plain}, the rows as they were read with no row numbers.
     */
    private List<GridRow> withLabels(List<GridRow> plain) {
        List<GridRow> labelled = new ArrayList<>();
        List<GridRow> clean = new ArrayList<>();
        for (GridLine line : lines) {
            GridRow row = GridRow.ofDigits(line, true);
            labelled.add(row);
            if (row.label() >= 0 && row.width() > 0 && row.isLikely()) {
                clean.add(row);
            }
        }
        if (clean.size() < 3 || firstOutOfOrder(clean) != null) {
            return plain;
        }
        int width = clean.get(0).width();
        boolean named = header != null && header.columnsNamed() == width;
        return named
                        || clean.size() > 3
                        || (width == 3 && clean.get(0).label() + clean.get(2).label() == 4)
                ? labelled
                : plain;
    }

    /** Picks the board's rows out of all the lines, and fails unless they have the same width. */
    private List<GridRow> board(List<GridRow> rows, Style style) {
        int width = usualWidth(rows);
        int first = 0;
        while (!belongs(rows.get(first), width) || statesSize(rows, first, width)) {
            readRemark(rows.get(first++).line());
        }
        int end = rows.size();
        int answer = answerAt(rows, first, width);
        while (end > answer || !belongs(rows.get(end - 1), width)) {
            readRemark(rows.get(--end).line());
        }
        List<GridRow> board = rows.subList(first, end);
        for (int i = 0; i < board.size(); i++) {
            GridLine line = board.get(i).line();
            if (line.hasOddBlank() || !line.blankFields.equals(board.get(0).line().blankFields)) {
                int row = line.blankFields.isEmpty() ? 0 : i;
                throw new UserError(
                        span(board.get(row).line()),
                        tr("row {0} has a blank field", row + 1),
                        tr("write every point, the empty ones too"));
            }
            checkRow(board.get(i), i + 1, width, style, tapers(board));
        }
        if (header != null && header.columnsNamed() != width && board.size() > 1) {
            throw new UserError(
                    span(header),
                    tr("this names {0} columns, but the rows have {1}", header.columnsNamed(), width),
                    "");
        }
        if (end < rows.size() && toMove == null) {
            warnings.add(Problem.warning(span(rows.get(end).line()), tr("the text after the board is not read"), ""));
        }
        return board;
    }

    /**
     * Returns the index of the first line after a complete board, if the lines from there on are too short or too
     * garbled to be rows. They are taken for a puzzle's answer, such as the lines {@code 1} and {@code 12 7}. Returns
     * the number of rows if there is no answer.
     */
    private int answerAt(List<GridRow> rows, int first, int width) {
        int end = first;
        while (end < rows.size() && rows.get(end).width() == width) {
            end++;
        }
        boolean whole = end - first == width
                || (end - first == hints.size().rows() && width == hints.size().columns());
        for (GridRow row : rows.subList(end, rows.size())) {
            whole &= row.width() * 2 < width || !row.isLikely();
        }
        return whole ? end : rows.size();
    }

    /** Returns the most common width, so that an error blames the one odd row and not all the others. */
    private int usualWidth(List<GridRow> rows) {
        Map<Integer, Integer> counts = new HashMap<>();
        int usual = 0;
        int best = 0;
        for (GridRow row : rows) {
            if (row.isLikely()) {
                int count = counts.merge(row.width(), row.stray() == null ? 2 : 1, Integer::sum);
                if (count > best
                        || (count == best && row.width() == hints.size().columns())) {
                    usual = row.width();
                    best = count;
                }
            }
        }
        if (usual == 0) {
            throw new UserError(source.name(), tr("the file holds no grid of 0 1 2 and no diagram of . X O"), "");
        }
        return usual;
    }

    /** Whether a line at the top or bottom of the board is a row, even a damaged one, and not a caption. */
    private static boolean belongs(GridRow row, int width) {
        boolean rightLength =
                Math.abs(row.width() - width) <= 1 && row.line().words.size() >= width - 1;
        return (row.stray() == null && row.width() > 0)
                || (row.isLikely() && (row.width() == width || row.goodPoints() * 2 > width))
                || (rightLength && row.goodPoints() > 0 && hasNoWords(row.line()));
    }

    private static boolean hasNoWords(GridLine line) {
        return line.words.stream()
                .map(Word::text)
                .noneMatch(word -> word.length() > 1 && Character.isLetter(word.charAt(0)));
    }

    /** Whether the line gives the board's size, as in {@code 11 11}, instead of being a row of the board. */
    private static boolean statesSize(List<GridRow> rows, int index, int width) {
        GridRow row = rows.get(index);
        List<Word> words = row.line().words;
        return index + 1 < rows.size()
                && belongs(rows.get(index + 1), width)
                && (row.width() != width || row.stray() != null)
                && words.size() <= 2
                && RecordText.number(words.get(0).text()) == rows.size() - index - 1
                && RecordText.number(words.get(words.size() - 1).text()) == width;
    }

    /**
     * Sets the side to move. The caller uses this when a caption names the side in a way that this reader does not
     * know.
     */
    GridReader withToMove(@Nullable Colour side) {
        toMove = side;
        return this;
    }

    private void readRemark(GridLine line) {
        Colour side = sideToMove(source.line(line.number));
        toMove = side == null ? toMove : side;
    }

    /** Returns the side that a caption says is to move, in English or Korean, or null if it names none. */
    @SuppressWarnings(
            "Untranslated") // The words match input, which is read the same whatever the language of messages.
    static @Nullable Colour sideToMove(String remark) {
        String text = remark.toLowerCase(Locale.ROOT);
        for (Colour side : Colour.values()) {
            if (text.contains(side + " to move") || text.contains(side + " to play")) {
                return side;
            }
        }
        Matcher korean = KOREAN_TO_MOVE.matcher(text);
        if (korean.find()) {
            return korean.group(1).equals("흑") ? Colour.BLACK : Colour.WHITE;
        }
        return null;
    }

    private void checkRow(GridRow row, int number, int width, Style style, boolean tapers) {
        Word stray = row.stray();
        if (stray != null) {
            int start = source.lineStart(row.line().number) + stray.start();
            throw new UserError(
                    source.span(start, start + stray.text().length()),
                    tr("row {0} has {1}, which is not {2}", number, Problem.quote(stray.text()), style.choices()),
                    "");
        }
        if (row.width() != width) {
            throw new UserError(
                    span(row.line()),
                    tr("row {0} has {1}, but the other rows have {2}", number, Plural.of(row.width(), "point"), width),
                    tapers ? tr("for a hexagon or a triangle, name the board, as in --board \"hexagon 4\"") : "");
        }
    }

    /**
     * Tells whether the first three rows grow, or shrink, by one point each, as those of a hexagon or a triangle do.
     */
    private static boolean tapers(List<GridRow> board) {
        return board.size() >= 3
                && Math.abs(board.get(1).width() - board.get(0).width()) == 1
                && board.get(2).width() - board.get(1).width()
                        == board.get(1).width() - board.get(0).width();
    }

    private void checkLabels(List<GridRow> board) {
        boolean labelled = board.stream().anyMatch(row -> row.label() >= 0);
        GridRow odd = labelled ? firstOutOfOrder(board) : null;
        if (odd != null) {
            throw new UserError(
                    span(odd.line()),
                    tr("the rows are not numbered 1 to {0}, up or down", board.size()),
                    tr("a row may be missing: a diagram must show the whole board"));
        }
    }

    /** Returns the first row whose number is out of sequence, or null. Rows may count down to 1, or up from 0 or 1. */
    private static @Nullable GridRow firstOutOfOrder(List<GridRow> rows) {
        int top = rows.get(0).label();
        for (int i = 0; i < rows.size(); i++) {
            if (top < 0 || rows.get(i).label() != (top > 1 ? top - i : top + i)) {
                return rows.get(i);
            }
        }
        return top > 1 && top != rows.size() ? rows.get(rows.size() - 1) : null;
    }

    /** Warns if a line that was skipped as a header or a frame may have been meant as a row. */
    private void checkPassedOver(List<GridRow> board, Style style) {
        GridRow top = board.get(0);
        for (GridLine line : passedOver) {
            boolean inside = line.number > top.line().number
                    && line.number < board.get(board.size() - 1).line().number;
            if (inside && !line.isDecoration()) {
                throw new UserError(span(line), tr("column names stand among the rows"), "");
            }
            GridRow row = line.row(style);
            boolean doubtful = line.isDecoration() ? row.goodPoints() == 0 : row.isLikely();
            if (doubtful && row.width() == top.width() && top.label() < 0) {
                String message = line.isDecoration()
                        ? tr("this is taken for a frame, not a row")
                        : tr("this is taken for the columns' numbers, not a row");
                warnings.add(Problem.warning(span(line), message, tr("a point is {0}", style.choices())));
                return;
            }
        }
    }

    /** Fails if the rows form several square boards with gaps between them, which must not be read as one tall board. */
    private void checkOneBoard(List<GridRow> board) {
        int side = board.get(0).width();
        if (side > 1 && board.size() > side && board.size() % side == 0 && !hints.sizeFixed()) {
            int gap = board.get(side).line().number - board.get(side - 1).line().number;
            if (gap > board.get(1).line().number - board.get(0).line().number) {
                throw new UserError(
                        span(board.get(side).line()), tr("a second board starts here"), tr("give each its own file"));
            }
        }
    }

    /** Works out the board's size. A file may list all the points of a larger board in a single row or column. */
    private Size size(List<GridRow> board) {
        int rows = board.size();
        int columns = board.get(0).width();
        int count = rows * columns;
        int side = (int) Math.round(Math.sqrt(count));
        if (Math.min(rows, columns) == 1 && header == null && board.get(0).label() < 0) {
            Size usual = hints.size();
            if (count == usual.points() && Math.min(usual.rows(), usual.columns()) > 1) {
                return usual;
            } else if (side * side == count && count > Size.MAX && side <= Size.MAX) {
                return Size.square(side);
            } else if (side * side == count && side > 1 && side <= Size.MAX && !hints.sizeFixed()) {
                warnings.add(Problem.warning(
                        source.name(),
                        tr("this is read as a {0}x{1} board", rows, columns),
                        tr("for a square one, give --size {0}", side)));
            }
        }
        if (Math.max(rows, columns) > Size.MAX) {
            throw new UserError(
                    span(board.get(0).line()),
                    Math.min(rows, columns) == 1
                            ? tr("{0} points in a line make no square board, nor one of {1}", count, hints.size())
                            : tr("the grid is {0}x{1}, and the largest board is 52x52", rows, columns),
                    "");
        }
        return new Size(rows, columns);
    }

    private void warnIfNearlyTheUsualSize(Size size) {
        Size usual = hints.size();
        int difference = Math.abs(size.rows() - usual.rows()) + Math.abs(size.columns() - usual.columns());
        boolean bothOffByOne = Math.abs(size.rows() - usual.rows()) == 1 && difference == 2;
        if ((difference == 1 || bothOffByOne) && !hints.sizeFixed()) {
            warnings.add(Problem.warning(
                    source.name(),
                    tr("the grid is {0}, but the program's board is {1}", size, usual),
                    tr("a row or column may be missing or extra; if not, give --size {0}", size)));
        }
    }

    private static Position position(Size size, CharSequence points) {
        List<Point> black = new ArrayList<>();
        List<Point> white = new ArrayList<>();
        for (int i = 0; i < points.length(); i++) {
            if (points.charAt(i) != '.') {
                (points.charAt(i) == 'X' ? black : white)
                        .add(new Point(i / size.columns() + 1, i % size.columns() + 1));
            }
        }
        return Position.empty(size).with(Colour.BLACK, black).with(Colour.WHITE, white);
    }

    private Span span(GridLine line) {
        return RecordText.line(source, line.number);
    }
}
