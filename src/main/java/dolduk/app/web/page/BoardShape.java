package dolduk.app.web.page;

import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.lang.ir.Offer;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Describes the empty board for {@code board.js}. As JSON it is the {@code Shape} of {@code layout.js}, which explains
 * the fields.
 */
public record BoardShape(
        String kind,
        boolean torus,
        List<String> rows,
        List<String> columns,
        boolean numeric,
        List<Integer> points,
        List<List<Integer>> lines,
        String style) {

    /** Boards with sides up to this length are usually played in cells, and larger boards on intersections. */
    private static final int LONGEST_SIDE_IN_CELLS = 8;

    public static BoardShape of(Program program, Setup setup) {
        Shape shape = setup.on(program).position().geometry().shape();
        Size size = shape.size();
        Coords coords = setup.coords();
        return new BoardShape(
                shape.kind().name().toLowerCase(Locale.ROOT),
                shape.torus(),
                IntStream.rangeClosed(1, size.rows())
                        .mapToObj(row -> coords.rowLabel(row, size))
                        .toList(),
                IntStream.rangeClosed(1, size.columns())
                        .mapToObj(coords::columnLabel)
                        .toList(),
                coords == Coords.ROWCOL,
                places(shape.points(), size),
                shape.lines().stream().map(line -> places(line, size)).toList(),
                style(program, shape));
    }

    /** Returns the index by which the scripts know a point. Points are counted in reading order, from 0. */
    public static int place(Point point, Size size) {
        return (point.row() - 1) * size.columns() + point.column() - 1;
    }

    /** Returns the point that has this index, as counted by {@link #place}. */
    public static Point point(int place, Size size) {
        return new Point(place / size.columns() + 1, place % size.columns() + 1);
    }

    /**
     * Converts a move to the {@code Parts} of {@code picking.js}: the index of each point, and the text of each word.
     */
    public static List<Object> parts(Move move, Size size) {
        return move.parts().stream()
                .<Object>map(part -> part instanceof Point point ? place(point, size) : part.toString())
                .toList();
    }

    /** Returns the indexes of the points, leaving out any that lie outside a board of this size. */
    public static List<Integer> places(Collection<Point> points, Size size) {
        return points.stream()
                .filter(size::contains)
                .map(point -> place(point, size))
                .toList();
    }

    /**
     * A program does not say how its board looks, so this guesses from what the program does. A game whose pieces move
     * gets a chequered board. In a game whose stones are only placed, they are drawn on intersections if the rules look
     * at neighbours or the declared board is large, and otherwise inside cells.
     */
    private static String style(Program program, Shape shape) {
        if (shape.kind() == Shape.Kind.LINES) {
            return "lines";
        }
        if (shape.kind().hasHexCells()) {
            return "cells";
        }
        List<Step> steps = program.rules().checked().steps();
        if (steps.stream().anyMatch(BoardShape::picksUpAPiece)) {
            return "chequered";
        }
        boolean isLarge = Math.max(program.size().rows(), program.size().columns()) > LONGEST_SIDE_IN_CELLS;
        boolean hasNeighbours = steps.stream()
                .flatMap(step -> step.everyTerm().stream())
                .anyMatch(term -> term.has(BoardShape::findsNeighbours));
        return isLarge || hasNeighbours ? "lines" : "cells";
    }

    private static boolean picksUpAPiece(Step step) {
        Offer.Form form = step.action() == Step.Action.GET ? step.offer().form() : null;
        return form != null && form != Offer.Form.EMPTY && form != Offer.Form.ANY;
    }

    private static boolean findsNeighbours(Term term) {
        return term.op() == Op.AROUND || term.op() == Op.LIBERTIES || term.op() == Op.FLOOD;
    }
}
