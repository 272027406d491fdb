package dolduk.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Makes random boards of every kind, and random stones on them. */
public final class RandomShapes {
    private RandomShapes() {}

    /** Returns a board of about the given size. */
    public static Shape shape(Size size, Random random) {
        String rectangle = size.rows() + " by " + size.columns();
        return switch (random.nextInt(9)) {
            case 0 -> Shape.parse("hexagon " + (size.rows() + 2) / 2);
            case 1 -> Shape.parse("triangle " + size.rows());
            case 2 -> lines(size, random);
            default ->
                Shape.parse(rectangle
                        + List.of("", " hex", " diagonal").get(random.nextInt(3))
                        + (random.nextBoolean() ? " torus" : ""));
        };
    }

    /** Returns a board of lines that join points from anywhere in the rectangle. */
    public static Shape lines(Size size, Random random) {
        Shape rectangle = Shape.square(size);
        List<Point> points = new ArrayList<>(rectangle.points());
        List<List<Point>> lines = new ArrayList<>();
        for (int i = 0; i <= size.points() / 3; i++) {
            Collections.shuffle(points, random);
            lines.add(List.copyOf(points.subList(0, Math.min(points.size(), 1 + random.nextInt(4)))));
        }
        return rectangle.withLines(lines);
    }

    /** A quarter of the points are black, and a quarter white. */
    public static Position position(Shape shape, Random random) {
        Position position = Position.empty(shape);
        for (Point point : shape.points()) {
            int draw = random.nextInt(4);
            position = draw < 2 ? position.with(Position.colour(draw), List.of(point)) : position;
        }
        return position;
    }
}
