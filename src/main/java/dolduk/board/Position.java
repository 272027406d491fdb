package dolduk.board;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import dolduk.diagnostic.UserError;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position is the stones on a board. It is immutable: a change gives a new position, so to undo it is to keep the old
 * one.
 */
public final class Position {
    /**
     * The interpreter codes what a point holds as BLACK, WHITE or EMPTY. For a colour, {@code code ^ 1} is the opposite
     * one.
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
    /** The hash is 0 until it is first asked for. Threads that race compute the same number. */
    private int hash;

    private Position(Geometry geometry, long[] black, long[] white, long[] empty) {
        this.geometry = geometry;
        this.black = black;
        this.white = white;
        this.empty = empty;
    }

    public static Position empty(Size size) {
        return empty(Shape.square(size));
    }

    @Internal
    public static Position empty(Shape shape) {
        Geometry geometry = Geometry.of(shape);
        return new Position(geometry, geometry.none(), geometry.none(), geometry.all());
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
     * Returns these stones on a board that has the given kind of shape and this position's size.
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
        return board.put(BLACK, black).put(WHITE, white);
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

    /** Returns this position with stones of the colour on the points. A null colour empties the points. */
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
    public Position put(int content, long[] points) {
        return new Position(
                geometry,
                changed(black, points, content == BLACK),
                changed(white, points, content == WHITE),
                changed(empty, points, content == EMPTY));
    }

    @Internal
    public Position put(int content, int index) {
        return new Position(
                geometry,
                changed(black, index, content == BLACK),
                changed(white, index, content == WHITE),
                changed(empty, index, content == EMPTY));
    }

    private static long[] changed(long[] set, long[] points, boolean gains) {
        return gains ? Bits.union(set, points) : Bits.meet(set, points) ? Bits.difference(set, points) : set;
    }

    private static long[] changed(long[] set, int index, boolean gains) {
        if (Bits.has(set, index) == gains) {
            return set;
        }
        // For a few words this loop is quicker than clone().
        long[] copy = Bits.blank(set);
        for (int w = 0; w < copy.length; w++) {
            copy[w] = set[w];
        }
        copy[index >> 6] ^= 1L << index;
        return copy;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && size().equals(that.size())
                && Bits.equal(black, that.black)
                && Bits.equal(white, that.white);
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            known = (int) (Bits.hash(black, 1) + Bits.hash(white, 2));
            hash = known;
        }
        return known;
    }

    @Override
    public String toString() {
        return String.join("\n", rows());
    }
}
