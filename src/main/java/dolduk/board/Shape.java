package dolduk.board;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Spelling;
import dolduk.diagnostic.UserError;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/**
 * A shape says which points a board has, and how they are joined. {@link #toString} writes it as a program's {@code
 * board} declaration does.
 *
 * @param size the rectangle that holds the board
 * @param lines for a board that is declared by its lines, each line's points in order
 * @param holes the places in the rectangle that the declaration's {@code without} clause removes, in reading order
 */
public record Shape(Kind kind, Size size, boolean torus, List<List<Point>> lines, List<Point> holes) {
    public enum Kind {
        SQUARE,
        /** This is a square grid on which diagonal points are neighbours too. */
        DIAGONAL,
        /** This is a rhombus of hexagonal cells. */
        HEX,
        HEXAGON,
        TRIANGLE,
        LINES;

        /** Returns how many of a grid's diagonals join neighbours: 0, 1 (the one that rises to the right) or 2. */
        int diagonals() {
            return this == DIAGONAL ? 2 : hasHexCells() ? 1 : 0;
        }

        /**
         * Tells whether the cells are hexagons, so that each row is drawn half a cell further right than the one above.
         */
        public boolean hasHexCells() {
            return this == HEX || this == HEXAGON || this == TRIANGLE;
        }
    }

    public Shape(Kind kind, Size size, boolean torus, List<List<Point>> lines) {
        this(kind, size, torus, lines, List.of());
    }

    public static Shape square(Size size) {
        return new Shape(Kind.SQUARE, size, false, List.of());
    }

    /**
     * Reads what follows {@code board} in a declaration.
     *
     * @throws UserError if the words do not describe a board
     */
    public static Shape parse(List<String> words, Coords coords) {
        int without = words.indexOf("without");
        return without < 0
                ? whole(words)
                : whole(words.subList(0, without))
                        .without(String.join(" ", words.subList(without + 1, words.size())), coords);
    }

    private Shape without(String braced, Coords coords) {
        if (kind != Kind.SQUARE && kind != Kind.DIAGONAL) {
            throw new UserError(
                    tr("without cannot take points from the board {0}", this),
                    tr("declare a plain one, such as board 7 by 7"));
        } else if (!braced.matches("\\{.*\\w.*\\}")) {
            throw new UserError(tr("without takes points in braces"), tr("write it as: {0}", "without {A1 D4..E5}"));
        }
        String list = braced.substring(1, braced.length() - 1).strip();
        for (String name : list.split("[\\s,.]+", -1)) {
            NamedPoints.requireWithin(name, coords, size);
        }
        List<Point> gone = NamedPoints.parse(list, coords, size);
        if (gone.size() == size.points()) {
            throw new UserError(tr("without leaves this board no point"), tr("declare a larger board"));
        }
        return new Shape(kind, size, torus, lines, gone);
    }

    /**
     * Returns a board with the same points, declared as a list of lines: one along each row and one along each column.
     */
    private Shape ruled() {
        List<List<Point>> all = new ArrayList<>();
        for (int line = 0; line < size.rows() + size.columns(); line++) {
            int number = line + 1;
            all.add(points().stream()
                    .filter(point ->
                            number <= size.rows() ? point.row() == number : point.column() == number - size.rows())
                    .toList());
        }
        return withLines(all);
    }

    private static Shape whole(List<String> words) {
        String first = words.isEmpty() ? "" : words.get(0);
        if (first.equals("hexagon") || first.equals("triangle")) {
            if (words.size() != 2) {
                throw new UserError(
                        tr("a {0} takes one number, the length of its side, and nothing after it", first),
                        tr("write {0} 5", first));
            }
            return withSide(first.equals("hexagon") ? Kind.HEXAGON : Kind.TRIANGLE, number(words.get(1)));
        }
        if (words.size() < 3 || !words.get(1).equals("by")) {
            throw new UserError(
                    tr("'{0}' is no board", String.join(" ", words)),
                    Spelling.suggest(first, List.of("hexagon", "triangle"), howToWrite()));
        }
        Deque<String> rest = new ArrayDeque<>(words.subList(3, words.size()));
        Kind kind = skip("hex", rest) ? Kind.HEX : skip("diagonal", rest) ? Kind.DIAGONAL : Kind.SQUARE;
        boolean torus = skip("torus", rest);
        boolean ruled = kind == Kind.SQUARE && !torus && skip("lines", rest);
        if (!rest.isEmpty()) {
            List<String> known = List.of("hex", "diagonal", "torus", "lines", "without");
            String word = rest.element();
            throw new UserError(
                    tr("{0} does not belong here in a board", word),
                    known.contains(word) ? howToWrite() : Spelling.suggest(word, known, howToWrite()));
        }
        int rows = number(first);
        int columns = number(words.get(2));
        if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > Size.MAX) {
            throw new UserError(
                    tr("a board has 1 to {0} rows and columns", Size.MAX),
                    tr("choose a size from 1 by 1 to {0} by {0}", Size.MAX));
        }
        Shape shape = new Shape(kind, new Size(rows, columns), torus, List.of());
        return ruled ? shape.ruled() : shape;
    }

    /** Reads a board from a line that a user types, where {@code 9 by 9} may be shortened to {@code 9x9}. */
    @SuppressWarnings("Untranslated") // "by" is a keyword.
    public static Shape parse(String text) {
        return parse(
                List.of(text.strip()
                        .replaceFirst("(?<=\\d)[xX×](?=\\d)", " by ")
                        .split("\\s+", -1)),
                Coords.GTP);
    }

    private static String howToWrite() {
        return tr("write 9 by 9, then perhaps diagonal or hex, then perhaps torus; or hexagon 5, or triangle 5");
    }

    private static boolean skip(String word, Deque<String> words) {
        return word.equals(words.peek()) && words.remove(word);
    }

    /**
     * Reads a whole number. A number that is too large for an int becomes the largest int, which the caller's range
     * check then rejects.
     */
    private static int number(String digits) {
        long number = 0;
        for (int i = 0; i < digits.length(); i++) {
            if (digits.charAt(i) < '0' || digits.charAt(i) > '9') {
                throw new UserError(tr("'{0}' is not a number", digits), howToWrite());
            }
            number = Math.min(Integer.MAX_VALUE, number * 10 + digits.charAt(i) - '0');
        }
        return (int) number;
    }

    private static Shape withSide(Kind kind, int side) {
        int longest = kind == Kind.HEXAGON ? (Size.MAX + 1) / 2 : Size.MAX;
        if (side < 1 || side > longest) {
            throw new UserError(
                    tr("the side of a {0} is from 1 to {1}", name(kind), longest), tr("choose a side in that range"));
        }
        return new Shape(kind, Size.square(kind == Kind.HEXAGON ? 2 * side - 1 : side), false, List.of());
    }

    private static String name(Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    /** Returns the board that consists of just these lines, whose points must lie in this shape's rectangle. */
    public Shape withLines(List<List<Point>> all) {
        return new Shape(Kind.LINES, size, false, List.copyOf(all));
    }

    /**
     * Returns this kind of board at the size that a user asks for. For a hexagon or a triangle, that size is the length
     * of a side.
     *
     * @throws UserError if the board cannot have that size
     */
    public Shape resized(Size asked) {
        if (!holes.isEmpty() && asked.equals(size)) {
            return this;
        } else if (!holes.isEmpty()) {
            throw new UserError(
                    tr("a board with holes cannot change its size"),
                    tr("to play on another board, give all of it, as in --board \"9 by 9\""));
        }
        return switch (kind) {
            case SQUARE, DIAGONAL, HEX -> new Shape(kind, asked, torus, lines);
            case HEXAGON, TRIANGLE -> {
                if (asked.rows() != asked.columns()) {
                    throw new UserError(
                            tr("the size of a {0} is one number, not {1}", name(kind), asked),
                            tr("give the length of its side"));
                }
                yield withSide(kind, asked.rows());
            }
            case LINES ->
                throw new UserError(
                        tr("a board of lines cannot change its size"),
                        tr("to play on another board, give all of it, as in --board \"9 by 9\""));
        };
    }

    /**
     * Returns the board of this kind whose enclosing rectangle has the given size, which is how a record or a diagram
     * states it.
     *
     * @throws UserError if there is no such board
     */
    public Shape within(Size rectangle) {
        if (rectangle.equals(size)) {
            return this;
        }
        int side = kind == Kind.HEXAGON ? (rectangle.rows() + 1) / 2 : rectangle.rows();
        Shape shape = switch (kind) {
            case SQUARE, DIAGONAL, HEX -> resized(rectangle);
            case HEXAGON, TRIANGLE -> withSide(kind, side);
            case LINES -> this;
        };
        if (!shape.size.equals(rectangle)) {
            throw new UserError(
                    tr("a position of {0} does not fit this program's board, {1}", rectangle, this),
                    kind == Kind.LINES
                            ? tr("a board of lines cannot change its size")
                            : kind == Kind.HEXAGON
                                    ? tr("it has as many rows as columns, and an odd number of them")
                                    : tr("it has as many rows as columns"));
        }
        return shape;
    }

    /** Returns the board's points in reading order. */
    public List<Point> points() {
        Set<Point> onLines = new TreeSet<>();
        for (List<Point> line : lines) {
            onLines.addAll(line);
        }
        List<Point> points = new ArrayList<>(onLines);
        for (int row = 1; kind != Kind.LINES && row <= size.rows(); row++) {
            for (int column = 1; column <= size.columns(); column++) {
                boolean exists = switch (kind) {
                    case HEXAGON -> side() < row + column && row + column < 3 * side();
                    case TRIANGLE -> row + column <= side() + 1;
                    case SQUARE, DIAGONAL, HEX, LINES -> !holes.contains(new Point(row, column));
                };
                if (exists) {
                    points.add(new Point(row, column));
                }
            }
        }
        return points;
    }

    /** Tells whether two shapes have the same kind, torus flag and holes. Their sizes may differ. */
    public boolean isSameKind(Shape other) {
        return kind == other.kind && torus == other.torus && holes.equals(other.holes);
    }

    /** Tells whether every place in the board's rectangle is a point. */
    public boolean isFull() {
        return (kind == Kind.SQUARE || kind == Kind.DIAGONAL || kind == Kind.HEX) && holes.isEmpty();
    }

    private int side() {
        return kind == Kind.HEXAGON ? (size.rows() + 1) / 2 : size.rows();
    }

    @Override
    // These words are keywords of the language, and also appear in saved files and JSON.
    @SuppressWarnings("Untranslated")
    public String toString() {
        String rectangle = size.rows() + " by " + size.columns();
        List<String> gone =
                holes.stream().map(point -> Coords.GTP.format(point, size)).toList();
        String ending = (torus ? " torus" : "") + (gone.isEmpty() ? "" : " without {" + String.join(" ", gone) + "}");
        return switch (kind) {
            case HEXAGON, TRIANGLE -> name(kind) + " " + side();
            case SQUARE -> rectangle + ending;
            case DIAGONAL, HEX -> rectangle + " " + name(kind) + ending;
            case LINES -> rectangle + " of lines";
        };
    }
}
