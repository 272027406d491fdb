package dolduk.lang;

import static dolduk.lang.NaiveBoard.common;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.RandomShapes;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Observer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compares what the optimised and unoptimised interpreter display with {@link NaiveBoard}, on every kind of board. The
 * sizes include those at which a bit set crosses into another 64-bit word.
 */
class ShapesTest {
    private final List<String> statements = new ArrayList<>();
    private final List<String> expected = new ArrayList<>();

    static List<Shape> shapes() {
        List<Shape> shapes = new ArrayList<>();
        for (String size :
                List.of("1 by 1", "1 by 52", "52 by 1", "2 by 2", "3 by 2", "9 by 7", "5 by 31", "4 by 52")) {
            for (String kind : List.of("", " hex", " diagonal", " torus", " hex torus", " diagonal torus")) {
                shapes.add(Shape.parse(size + kind));
            }
        }
        Stream.of("hexagon 1", "hexagon 2", "hexagon 6", "hexagon 26", "triangle 1", "triangle 9", "triangle 52")
                .forEach(text -> shapes.add(Shape.parse(text)));
        Stream.of(new Size(1, 2), new Size(3, 3), new Size(9, 7), new Size(5, 31))
                .forEach(size -> shapes.add(RandomShapes.lines(size, new Random(size.points()))));
        shapes.add(star());
        return shapes;
    }

    /** Returns a board whose first point has the greatest number of neighbours allowed. */
    private static Shape star() {
        Shape rectangle = Shape.square(new Size(5, 13));
        return rectangle.withLines(rectangle.points().stream()
                .skip(1)
                .map(point -> List.of(new Point(1, 1), point))
                .toList());
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void setsFollowTheShape(Shape shape) {
        NaiveBoard board = new NaiveBoard(shape);
        Random random = new Random(shape.toString().hashCode());
        for (int round = 0; round < 4; round++) {
            statements.clear();
            expected.clear();
            Position position = Position.empty(shape);
            for (Point point : board.points()) {
                boolean stone = random.nextInt(10) < 3 + 2 * round;
                position = position.with(stone ? Position.colour(random.nextInt(2)) : null, List.of(point));
            }
            askOfTheWhole(shape, board, position, random);
            askAt(1, 1, board, position);
            for (int i = 0; i < 4; i++) {
                Size size = shape.size();
                askAt(random.nextInt(size.rows() + 2), random.nextInt(size.columns() + 2), board, position);
            }
            Program program =
                    Program.parse("shapes", String.join("\n", statements)).withShape(shape);
            assertThat(output(program, position, null)).as("%s", position).isEqualTo(expected);
            assertThat(output(program, position, Observer.NONE))
                    .as("%s", position)
                    .isEqualTo(expected);
        }
    }

    private static List<String> output(Program program, Position position, Observer observer) {
        Engine engine = Setup.of(position).withCoords(Coords.ROWCOL).newEngine(program);
        DeepThread.call(() -> engine.start(Colour.BLACK, observer));
        return engine.output(0);
    }

    private void askOfTheWhole(Shape shape, NaiveBoard board, Position position, Random random) {
        Set<Point> black = new TreeSet<>(position.stones(Colour.BLACK));
        Set<Point> empty = holding(null, board, position);
        Set<Point> stones = new TreeSet<>(board.points());
        stones.removeAll(empty);
        family("ALL(black)", board.pieces(black));
        family("ALL(r)", board.pieces(empty));
        family("PARTS(ALL(black) & ALL(white))", board.pieces(stones));
        family(
                "LINES(ALL(black))",
                shape.lines().stream()
                        .filter(line -> !common(line, black).isEmpty())
                        .toList());
        set("c-ALL(black)", board.border(black));
        set("z-ALL(black)", common(board.border(black), empty));
        int down = random.nextInt(2 * shape.size().rows() + 3) - shape.size().rows() - 1;
        int right =
                random.nextInt(2 * shape.size().columns() + 3) - shape.size().columns() - 1;
        set("SHIFT(ALL(black), " + down + ", " + right + ")", board.shift(black, down, right));
        set("SHIFT(ALL(r), 1, -1)", board.shift(empty, 1, -1));
        value("E(ij) {Non at(i, j)}", board.points().size() < shape.size().points());
        value(
                "E(ij) {black(i, j) And r(i - 1, j + 1)}",
                !common(board.shift(black, -1, 1), empty).isEmpty());
        value(
                "E(ij) {black(i, j) And c-at(i, j) ⊆ ALL(r)}",
                black.stream().anyMatch(point -> empty.containsAll(board.border(Set.of(point)))));
    }

    private void askAt(int row, int column, NaiveBoard board, Position position) {
        String coordinates = "(" + row + ", " + column + ")";
        Set<Point> point = board.at(row, column);
        Set<Point> black = holding(Colour.BLACK, board, position);
        Set<Point> empty = holding(null, board, position);
        Set<Point> open = new TreeSet<>(black);
        open.addAll(empty);
        Set<Point> chain = board.flood(point, black);
        Set<Point> region = board.flood(point, open);
        List<Set<Point>> beside = board.pieces(black).stream()
                .filter(piece -> !common(piece, board.border(point)).isEmpty())
                .toList();
        set("black" + coordinates, common(point, black));
        set("c-at" + coordinates, board.border(point));
        set("ACT(black" + coordinates + ")", chain);
        set("ACT(r" + coordinates + ")", board.flood(point, empty));
        set("preACT(black:at" + coordinates + ")", region);
        family("reACT(black:at" + coordinates + ")", beside);
        value(
                "Non z-ACT(black" + coordinates + ")",
                common(board.border(chain), empty).isEmpty());
        value("preACT(black:at" + coordinates + ") ⊆ ALL(r)", empty.containsAll(region));
        value(
                "E(i) {Non z-reACT(black:at" + coordinates + ")i}",
                beside.stream()
                        .anyMatch(piece -> common(board.border(piece), empty).isEmpty()));
    }

    private static Set<Point> holding(Colour colour, NaiveBoard board, Position position) {
        return board.points().stream()
                .filter(point -> position.at(point) == colour)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private void value(String expression, Object value) {
        statements.add("display \"" + expression + "\", " + expression);
        expected.add(expression + " " + value);
    }

    private void set(String expression, Collection<Point> points) {
        value("{} & " + expression, spelled(points));
    }

    private void family(String expression, List<? extends Collection<Point>> members) {
        value("COUNT(" + expression + ")", members.size());
        statements.add("rif < " + expression + "i > { display " + expression + "i }");
        members.forEach(member -> expected.add(spelled(member)));
    }

    private static String spelled(Collection<Point> points) {
        return points.stream()
                .sorted()
                .map(point -> point.row() + "," + point.column())
                .collect(Collectors.joining(" ", "{", "}"));
    }
}
