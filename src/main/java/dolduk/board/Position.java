package dolduk.board;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import dolduk.diagnostic.UserError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A position is the stones on a board, with any pieces, marks and numbers that a program declares. Those declarations
 * are called its {@link Equipment}. A position is immutable: a change gives a new position, so undoing a change only
 * takes keeping the old position.
 *
 * <p>A <em>mark</em> is a set of points, such as the ko point, that a rule program shows on the board with a character.
 * A <em>number</em> is a count that it keeps, such as the seeds in each pit. A piece is a stone that has a kind, such
 * as king.
 */
public final class Position {
    /**
     * The interpreter encodes a point's content as BLACK, WHITE or EMPTY. For BLACK and WHITE, {@code code ^ 1} is the
     * opposite colour.
     */
    @Internal
    public static final int BLACK = 0;

    @Internal
    public static final int WHITE = 1;

    @Internal
    public static final int EMPTY = 2;

    private final Geometry geometry;
    private final long[] black;
    private final long[] white;
    private final long[] empty;
    private final Layers layers;
    /** The hash is 0 until it is first asked for. Threads that race compute the same number. */
    private int hash;

    private Position(Geometry geometry, long[] black, long[] white, long[] empty, Layers layers) {
        this.geometry = geometry;
        this.black = black;
        this.white = white;
        this.empty = empty;
        this.layers = layers;
    }

    public static Position empty(Size size) {
        return empty(Shape.square(size));
    }

    @Internal
    public static Position empty(Shape shape) {
        Geometry geometry = Geometry.of(shape);
        return new Position(geometry, geometry.none(), geometry.none(), geometry.all(), Layers.NONE);
    }

    public Size size() {
        return geometry.size();
    }

    /**
     * Tells whether the board has this point. A board that is not a full rectangle lacks some points within its
     * {@link #size}.
     */
    public boolean contains(Point point) {
        return geometry.index(point) != Geometry.NOWHERE;
    }

    /**
     * Returns this position on a board of another shape, such as a torus. The size stays the same.
     *
     * @throws UserError if there is no such board, or it lacks a point that holds a stone
     */
    @Internal
    public Position on(Shape kind) {
        Shape shape = kind.within(size());
        if (shape.equals(geometry.shape())) {
            return this;
        }
        Position board = empty(shape);
        int stray = Bits.next(Bits.difference(Bits.union(black, white), board.empty), 0);
        if (stray >= 0) {
            throw new UserError(
                    tr(
                            "the stone in row {0}, column {1} is off the board, {2}",
                            geometry.row(stray), geometry.column(stray), shape),
                    "");
        }
        Position stones = board.put(BLACK, black).put(WHITE, white).with(layers);
        for (int layer = 0; layer < layers.setCount(); layer++) {
            stones = stones.withLayer(layer, Bits.intersection(layers.set(layer), board.empty));
        }
        return stones;
    }

    /**
     * Returns this position converted to a program's declared pieces, marks and numbers, with all its contents kept.
     *
     * @throws UserError if the position holds something that the equipment does not declare, or a piece is on an empty
     *     point
     */
    @Internal
    public Position equipped(Equipment equipment) {
        return equipped(equipment, true);
    }

    /**
     * Converts the position as {@link #equipped(Equipment)} does, but drops whatever the equipment does not declare.
     */
    @Internal
    public Position reducedTo(Equipment equipment) {
        return equipped(equipment, false);
    }

    private Position equipped(Equipment equipment, boolean strict) {
        if (equipment.equals(equipment())) {
            return this;
        }
        Position result = with(layers.convertedTo(equipment, geometry, strict));
        for (int piece = 0; piece < equipment.pieces().size(); piece++) {
            result.requireStones(piece, result.layers.set(piece));
        }
        return result;
    }

    private void requireStones(int piece, long[] points) {
        int bare = Bits.next(Bits.intersection(points, empty), 0);
        if (bare >= 0) {
            throw new UserError(
                    tr(
                            "the piece {0} in row {1}, column {2} has no side",
                            equipment().layers().get(piece).sign(), geometry.row(bare), geometry.column(bare)),
                    tr("put a black or a white stone on that point"));
        }
    }

    /**
     * Returns an empty position with the same board and equipment: it has no stones or marks, and every number is 0.
     */
    @Internal
    public Position blank() {
        return new Position(
                geometry,
                geometry.none(),
                geometry.none(),
                geometry.all(),
                equipment().equals(Equipment.NONE) ? Layers.NONE : Layers.blank(equipment(), geometry));
    }

    /** Returns the colour of the stone at a point, or null if the point is empty or off the board. */
    public @Nullable Colour at(Point point) {
        int index = geometry.index(point);
        if (index == Geometry.NOWHERE || Bits.has(empty, index)) {
            return null;
        }
        return Bits.has(black, index) ? Colour.BLACK : Colour.WHITE;
    }

    /** Returns a colour's stones, in reading order. */
    public List<Point> stones(Colour colour) {
        return geometry.points(holding(code(colour)));
    }

    /** Returns the letter of the piece at a point, or an empty string if there is none. */
    public String kind(Point point) {
        return contains(point) ? layers.kindAt(geometry.index(point)) : "";
    }

    /**
     * Returns the value of the number that the program declares under this name. If it has several values, such as one
     * for each point, returns their sum.
     *
     * @throws IllegalArgumentException if the position has no number of that name, here and in the methods below
     */
    public long number(String name) {
        return Arrays.stream(layers.cells(numberNamed(name, null)))
                .asLongStream()
                .sum();
    }

    /**
     * Returns one point's value of a number that has a value on each point. The result is 0 for a point off the board.
     */
    public int number(String name, Point point) {
        int[] cells = layers.cells(numberNamed(name, Equipment.Form.POINTS));
        return contains(point) ? cells[geometry.index(point)] : 0;
    }

    /**
     * Returns one side's value of a number that has a value for each side, which a program declares as {@code number
     * NAME(p/q)}.
     */
    public int number(String name, Colour side) {
        return layers.cells(numberNamed(name, Equipment.Form.SIDES))[code(side)];
    }

    /**
     * Returns how many of each piece a side has in hand, keyed by the piece's letter. Counts of 0 are left out. A
     * program declares such a hand as {@code number NAME(p/q) of piece}.
     */
    public Map<String, Integer> hand(String name, Colour side) {
        return layers.inHand(numberNamed(name, Equipment.Form.HAND), side);
    }

    private int numberNamed(String name, Equipment.@Nullable Form form) {
        int number = equipment().numberNamed(name);
        if (number < 0 || (form != null && equipment().numbers().get(number).form() != form)) {
            throw new IllegalArgumentException("the position has no such number: " + name);
        }
        return number;
    }

    /**
     * Returns the points of each piece and each mark, in reading order, keyed by its letter or sign. A piece or mark
     * that is not on the board has an empty list.
     */
    public Map<String, List<Point>> marks() {
        Map<String, long[]> sets = new LinkedHashMap<>();
        for (int layer = 0; layer < layers.setCount(); layer++) {
            sets.merge(equipment().layers().get(layer).sign(), layers.set(layer), Bits::union);
        }
        Map<String, List<Point>> marks = new LinkedHashMap<>();
        sets.forEach((sign, set) -> marks.put(sign, geometry.points(set)));
        return marks;
    }

    /** Returns the {@link #marks} without the entries whose lists are empty. */
    @Internal
    public Map<String, List<Point>> presentMarks() {
        Map<String, List<Point>> marks = marks();
        marks.values().removeIf(List::isEmpty);
        return marks;
    }

    /**
     * Returns a copy in which each piece or mark that the map names by its sign is on exactly the listed points. An
     * unknown sign becomes a new mark, which {@link #equipped} can later match with a program's declaration.
     *
     * @throws UserError if a piece would be on an empty point
     */
    @Internal
    public Position withMarks(Map<String, List<Point>> marks) {
        Position result = this;
        for (Map.Entry<String, List<Point>> mark : marks.entrySet()) {
            String sign = mark.getKey();
            long[] points = geometry.setOf(mark.getValue());
            if (result.equipment().layerOf(sign) < 0) {
                result = result.equipped(result.equipment().plus(Equipment.Layer.mark("", sign)));
            }
            int layer = result.equipment().layerOf(sign);
            if (result.equipment().layers().get(layer).isPiece()) {
                result.requireStones(layer, points);
            }
            result = mark.getValue().equals(result.marks().get(sign)) ? result : result.withLayer(layer, points);
        }
        return result;
    }

    /** Returns this position with plain stones of the colour on the points. A null colour empties the points. */
    public Position with(@Nullable Colour colour, Collection<Point> points) {
        return put(colour == null ? EMPTY : code(colour), geometry.setOf(points));
    }

    /**
     * Returns one string for each row, from the top: {@code X} is black, {@code O} is white, {@code .} is empty, and a
     * space is no point.
     */
    public List<String> rows() {
        List<String> rows = new ArrayList<>();
        for (int row = 1; row <= size().rows(); row++) {
            StringBuilder text = new StringBuilder();
            for (int column = 1; column <= size().columns(); column++) {
                int index = geometry.index(row, column);
                text.append(
                        Bits.has(black, index)
                                ? 'X'
                                : Bits.has(white, index) ? 'O' : Bits.has(empty, index) ? '.' : ' ');
            }
            rows.add(text.toString());
        }
        return rows;
    }

    @Internal
    public static int code(Colour colour) {
        return colour == Colour.BLACK ? BLACK : WHITE;
    }

    @Internal
    public static Colour colour(int code) {
        return code == BLACK ? Colour.BLACK : Colour.WHITE;
    }

    @Internal
    public Geometry geometry() {
        return geometry;
    }

    /** Returns the set of points that hold {@link #BLACK}, {@link #WHITE} or {@link #EMPTY}. */
    @Internal
    public long[] holding(int content) {
        return content == BLACK ? black : content == WHITE ? white : empty;
    }

    @Internal
    public Equipment equipment() {
        return layers.equipment();
    }

    @Internal
    public Layers layers() {
        return layers;
    }

    private Position with(Layers others) {
        return new Position(geometry, black, white, empty, others);
    }

    /**
     * Returns a copy in which one piece or mark is on exactly these points. For a piece, points with no stone are
     * ignored.
     */
    @Internal
    public Position withLayer(int layer, long[] points) {
        long[] kept = equipment().layers().get(layer).isPiece() ? Bits.difference(points, empty) : points;
        return Bits.equal(kept, layers.set(layer)) ? this : with(layers.withSet(layer, kept));
    }

    /** Returns a copy with all the values of one number replaced. The caller must not change the array afterwards. */
    @Internal
    public Position withCells(int number, int[] cells) {
        return with(layers.withCells(number, cells));
    }

    @Internal
    public Position withCell(int number, int cell, int value) {
        if (layers.cells(number)[cell] == value) {
            return this;
        }
        int[] cells = layers.cells(number).clone();
        cells[cell] = value;
        return withCells(number, cells);
    }

    /**
     * Returns a copy whose stones are those of {@code other}, which must have the same size. A stone that both
     * positions have keeps its kind of piece.
     */
    @Internal
    public Position withStonesOf(Position other) {
        return put(EMPTY, other.empty)
                .put(BLACK, Bits.difference(other.black, black))
                .put(WHITE, Bits.difference(other.white, white));
    }

    @Internal
    public Position put(int content, long[] points) {
        return put(content, points, 0);
    }

    /**
     * Returns a copy in which the points hold {@code content}: {@link #BLACK}, {@link #WHITE} or {@link #EMPTY}.
     *
     * @param pieces a mask in which bit i stands for layer i of the equipment. Every new stone gets all of these kinds
     *     at once, as a promoted pawn is both {@code +} and {@code P}; 0 gives plain stones
     */
    @Internal
    public Position put(int content, long[] points, long pieces) {
        return new Position(
                geometry,
                changed(black, points, content == BLACK),
                changed(white, points, content == WHITE),
                changed(empty, points, content == EMPTY),
                layers.placed(points, pieces));
    }

    @Internal
    public Position put(int content, int index) {
        return new Position(
                geometry,
                changed(black, index, content == BLACK),
                changed(white, index, content == WHITE),
                changed(empty, index, content == EMPTY),
                layers.cleared(index, geometry));
    }

    /**
     * Returns a copy in which the stone at {@code from} has moved to {@code to}, keeping its kind of piece. There must
     * be a stone at {@code from}.
     */
    @Internal
    public Position carry(int from, int to) {
        if (from == to) {
            return this;
        }
        long[] left = changed(empty, from, true);
        left[to >> 6] &= ~(1L << to);
        return new Position(
                geometry, Bits.moved(black, from, to), Bits.moved(white, from, to), left, layers.carried(from, to));
    }

    private static long[] changed(long[] set, long[] points, boolean gains) {
        return gains ? Bits.union(set, points) : Bits.meet(set, points) ? Bits.difference(set, points) : set;
    }

    private static long[] changed(long[] set, int index, boolean gains) {
        if (Bits.has(set, index) == gains) {
            return set;
        }
        // For a short array this loop is quicker than clone().
        long[] copy = Bits.blank(set);
        for (int w = 0; w < copy.length; w++) {
            copy[w] = set[w];
        }
        copy[index >> 6] ^= 1L << index;
        return copy;
    }

    /**
     * Positions are equal if they have the same stones, pieces, marks and numbers. Counters, such as a half-move clock,
     * are ignored.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && size().equals(that.size())
                && Bits.equal(black, that.black)
                && Bits.equal(white, that.white)
                && layers.holdsSameAs(that.layers);
    }

    /** Tells whether the positions are equal, and have the same equipment and the same counters too. */
    @Internal
    public boolean isIdenticalTo(Position other) {
        boolean same = equals(other) && equipment().equals(other.equipment());
        for (int number = 0; same && number < equipment().numbers().size(); number++) {
            same = Arrays.equals(layers.cells(number), other.layers.cells(number));
        }
        return same;
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            known = (int) (Bits.hash(black, 1) + Bits.hash(white, 2) + layers.hash());
            hash = known;
        }
        return known;
    }

    @Override
    public String toString() {
        return String.join("\n", rows());
    }
}
