package dolduk.record.grid;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.BoardHints;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.RecordText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads one diagram in the format of Sensei's Library, the Go wiki. The first line has options and a caption. The rest
 * shows a board or part of one, and the edges that are drawn tell which part.
 */
final class SenseiDiagram {
    private static final String BLACK = "XB#YZ";
    private static final String WHITE = "OW@QP";
    private static final String EMPTY = ".,CSTM?*";
    private static final String EDGE = "|+-";

    /**
     * The options on the first line give who plays first, whether coordinates are shown, the board's size, and the real
     * number of the move drawn as 1.
     */
    private static final Pattern OPTIONS = Pattern.compile("([BW]?)c?(\\d{0,3})c?(?:m(\\d{1,4}))?(?!\\S)");

    /** This pattern matches a move that only the caption gives, such as "5 at 1" or "6 pass". */
    private static final Pattern NOTE = Pattern.compile(
            "\\b[BW]?(\\d{1,4})\\s*+(?:(?:at|@)\\s*+(?:[BW](?=\\d))?(\\d{1,4}|[a-z]\\b|[BW#@YQZPCSTM](?!\\w))|(?:pass|tenuki|elsewhere))");

    private final List<Span> lines;
    private final BoardHints hints;
    private final List<List<Span>> rows = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();
    private boolean top;
    private boolean bottom;
    private boolean left;
    private boolean right;

    /** Makes a reader for the diagram's lines, each of which is given without its leading {@code $$}. */
    SenseiDiagram(List<Span> lines, BoardHints hints) {
        this.lines = lines;
        this.hints = hints;
    }

    static boolean hasOptions(Span line) {
        Matcher options = OPTIONS.matcher(line.text());
        return options.lookingAt()
                && options.end() > 0
                && !(options.end() == 1 && line.text().contains(" .") && isDrawing(line));
    }

    /** Whether the line is an edge or a row of the board, and not a caption. */
    static boolean isDrawing(Span line) {
        String text = line.text().strip();
        return !text.isEmpty()
                && (text.matches("[-+| ]+")
                        || (!text.matches(".*\\p{L}{2}.*") && text.matches(".*[.,XO].*"))
                        || text.matches("[|.,XO ]+"));
    }

    GameRecord read() {
        Span first = lines.get(0);
        boolean captioned = hasOptions(first) || !isDrawing(first);
        Matcher options = OPTIONS.matcher(first.text());
        boolean hasOptions = captioned && options.lookingAt();
        lines.subList(captioned ? 1 : 0, lines.size()).forEach(this::take);
        if (rows.isEmpty()) {
            throw new UserError(first, tr("this diagram has no rows"), "");
        }
        Size size = size(hasOptions ? RecordText.number(options.group(2)) : -1);
        int above = offset(top, bottom, size.rows() - rows.size());
        int beside = offset(left, right, size.columns() - rows.get(0).size());
        if ((!top && !bottom && size.rows() > rows.size())
                || (!left && !right && size.columns() > rows.get(0).size())) {
            warnings.add(Problem.warning(
                    first,
                    tr("no edge says where this diagram lies, so it is put midway on a {0} board", size),
                    tr("draw its edges with | and -")));
        }
        Position start = Position.empty(size);
        NumberedMoves numbers = new NumberedMoves();
        Map<String, List<Point>> labels = new HashMap<>();
        int shift = hasOptions && options.group(3) != null ? Integer.parseInt(options.group(3)) - 1 : 0;
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                Span cell = rows.get(row).get(column);
                Point point = new Point(above + row + 1, beside + column + 1);
                int number = RecordText.number(cell.text());
                if (number >= 0) {
                    numbers.put(number == 0 ? 10 : number, point, cell);
                } else if (!cell.text().equals(".")) {
                    start = start.with(stone(cell), List.of(point));
                    labels.computeIfAbsent(cell.text(), unseen -> new ArrayList<>())
                            .add(point);
                }
            }
        }
        if (captioned) {
            readNotes(first, shift, numbers, labels);
        }
        Colour toMove = !hasOptions || options.group(1).isEmpty()
                ? null
                : options.group(1).equals("B") ? Colour.BLACK : Colour.WHITE;
        GameInfo info = new GameInfo(
                "",
                "",
                captioned
                        ? first.text().substring(hasOptions ? options.end() : 0).strip()
                        : "",
                "",
                "",
                Map.of());
        return new GameRecord(start, toMove, 0, List.of(), warnings, () -> info).then(numbers.inOrder(1));
    }

    private void take(Span line) {
        String text = line.text().strip();
        // Lines in brackets or braces define links and arrows, which do not affect the position.
        if (text.isEmpty() || text.startsWith("[") || text.startsWith("{")) {
            return;
        } else if (bottom) {
            throw new UserError(
                    line, tr("the diagram goes on below its bottom edge"), tr("start the next one with $$B or $$W"));
        } else if (text.matches("[-+| ]+")) {
            bottom = !rows.isEmpty();
            top |= rows.isEmpty();
            return;
        }
        List<Span> cells = cells(line);
        left |= EDGE.contains(cells.get(0).text());
        right |= EDGE.contains(cells.get(cells.size() - 1).text());
        List<Span> row = cells.subList(
                EDGE.contains(cells.get(0).text()) ? 1 : 0,
                cells.size() - (EDGE.contains(cells.get(cells.size() - 1).text()) ? 1 : 0));
        if (rows.size() == Size.MAX || row.size() > Size.MAX) {
            throw new UserError(line, tr("the largest board is 52x52"), "");
        } else if (!rows.isEmpty() && row.size() != rows.get(0).size()) {
            throw new UserError(
                    line,
                    tr(
                            "row {0} has {1}, but the first has {2}",
                            rows.size() + 1,
                            Plural.of(row.size(), "point"),
                            rows.get(0).size()),
                    "");
        }
        rows.add(row);
    }

    /** Splits a row into cells of one character. If spaces separate the cells, a move number may have several digits. */
    private static List<Span> cells(Span line) {
        String text = line.text();
        boolean spaced = !text.matches(".*(?:[^\\s\\d|]\\d|\\d[^\\s\\d|]|[^\\s|]{4}).*");
        List<Span> cells = new ArrayList<>();
        for (int start = 0, end = 1; start < text.length(); start = end++) {
            while (spaced
                    && end < text.length()
                    && RecordText.isDigit(text.charAt(start))
                    && RecordText.isDigit(text.charAt(end))) {
                end++;
            }
            if (!Character.isWhitespace(text.charAt(start))) {
                cells.add(line.source().span(line.start() + start, line.start() + end));
            }
        }
        return cells;
    }

    private static @Nullable Colour stone(Span cell) {
        char c = cell.text().charAt(0);
        if (BLACK.indexOf(c) < 0 && WHITE.indexOf(c) < 0 && EMPTY.indexOf(c) < 0 && (c < 'a' || c > 'z')) {
            throw new UserError(
                    cell,
                    tr("{0} is not a point of a diagram", Problem.quote(cell.text())),
                    tr("write X, O, a dot or a move's number; one diagram shows one board"));
        }
        return BLACK.indexOf(c) >= 0 ? Colour.BLACK : WHITE.indexOf(c) >= 0 ? Colour.WHITE : null;
    }

    /**
     * Works out the board's size. If two opposite edges are drawn, the distance between them gives that dimension.
     * Otherwise the dimension is the first of these that is known: the stated size, the other dimension, or the
     * program's size.
     */
    private Size size(int stated) {
        int height = rows.size();
        int width = rows.get(0).size();
        boolean tall = top && bottom;
        boolean wide = left && right;
        int side = stated > 0
                ? stated
                : hints.sizeFixed() ? 0 : tall && height >= width ? height : wide && width >= height ? width : 0;
        int rowCount = tall ? height : side > 0 ? side : hints.size().rows();
        int columnCount = wide ? width : side > 0 ? side : hints.size().columns();
        if (Math.max(rowCount, columnCount) > Size.MAX) {
            throw new UserError(lines.get(0), tr("the largest board is 52x52"), "");
        }
        Size size = new Size(rowCount, columnCount);
        if (height > rowCount || width > columnCount) {
            throw new UserError(
                    lines.get(0),
                    tr("this diagram does not fit a {0} board", size),
                    tr("draw all four edges, or give --size"));
        }
        return size;
    }

    private static int offset(boolean nearEdge, boolean farEdge, int room) {
        return nearEdge ? 0 : farEdge ? room : room / 2;
    }

    /**
     * Adds the moves that the caption gives.
     *
     * @param shift the difference between a move's real number, which a caption may use, and the number drawn on the
     *     board
     */
    private static void readNotes(Span caption, int shift, NumberedMoves numbers, Map<String, List<Point>> labels) {
        for (Matcher note = NOTE.matcher(caption.text()); note.find(); ) {
            Span place = caption.source().span(caption.start() + note.start(), caption.start() + note.end());
            String target = note.group(2);
            Point point = null;
            if (target != null) {
                List<Point> labelled = labels.getOrDefault(target, List.of());
                point = labelled.size() == 1 ? labelled.get(0) : numbers.pointOf(drawn(target, shift));
                if (point == null) {
                    throw new UserError(place, tr("the diagram has no one point marked {0}", target), "");
                }
            }
            numbers.put(drawn(note.group(1), shift), point, place);
        }
    }

    private static int drawn(String written, int shift) {
        int number = RecordText.number(written);
        return number > shift ? number - shift : number == 0 ? 10 : number;
    }
}
