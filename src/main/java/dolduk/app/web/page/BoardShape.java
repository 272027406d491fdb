package dolduk.app.web.page;

import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.game.Program;
import dolduk.game.Setup;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
        Map<String, Object> look) {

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
                LookJson.of(program, size));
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
     * Converts a move to the {@code Parts} of {@code picking.js}. Each point becomes its index, and each word, such as
     * {@code pass}, becomes its text.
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
}
