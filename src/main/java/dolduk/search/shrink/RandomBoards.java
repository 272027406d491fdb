package dolduk.search.shrink;

import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.runtime.engine.SplitMix;
import java.util.ArrayList;
import java.util.List;

/**
 * This class generates random boards for testing a judge, which is a program that assesses a board. Evenly scattered
 * stones would seldom form a long line, so most are laid in straight strokes, which often start at an edge or cross an
 * earlier stroke. Some boards have one stroke, and some are crowded.
 */
public final class RandomBoards {
    private static final int LONGEST_STROKE = 9;

    private final SplitMix random;
    private final List<Point> points;
    private final List<Point> laid = new ArrayList<>();
    private Position board;

    private RandomBoards(Position empty, SplitMix random) {
        this.board = empty;
        this.random = random;
        this.points = empty.geometry().points(empty.geometry().all());
    }

    /** Returns a random board, which depends only on the arguments. */
    public static Position board(Position empty, long seed, long number) {
        return new RandomBoards(empty, new SplitMix(seed, number)).fill();
    }

    private Position fill() {
        if (random.below(4) == 0) {
            for (int stones = random.below(points.size()); stones > 0; stones--) {
                board = board.with(colour(), List.of(any(points)));
            }
        }
        Colour chief = colour();
        for (int strokes = 1 + random.below(1 << random.below(5)); strokes > 0; strokes--) {
            stroke(random.below(3) == 0 ? chief.opposite() : chief);
        }
        for (int stones = laid.isEmpty() ? 0 : random.below(1 << random.below(4)); stones > 0; stones--) {
            Point near = any(laid);
            lay(colour(), new Point(near.row() + random.below(3) - 1, near.column() + random.below(3) - 1));
        }
        return board;
    }

    private void stroke(Colour colour) {
        // The directions are the cells of a 3x3 grid, numbered from 0. This skips 4, the centre, which does not move.
        int direction = (5 + random.below(8)) % 9;
        int down = direction / 3 - 1;
        int right = direction % 3 - 1;
        int length = 1 + random.below(LONGEST_STROKE);
        boolean crosses = !laid.isEmpty() && random.below(2) == 0;
        Point through = crosses ? any(laid) : anchor();
        int before = crosses ? random.below(length + 1) : 0;
        int gap = random.below(4) == 0 ? random.below(length) : -1;
        for (int i = 0; i < length; i++) {
            if (i != gap) {
                lay(colour, new Point(through.row() + (i - before) * down, through.column() + (i - before) * right));
            }
        }
    }

    private Point anchor() {
        Point point = any(points);
        return new Point(
                perhapsAtEdge(point.row(), board.size().rows()),
                perhapsAtEdge(point.column(), board.size().columns()));
    }

    private int perhapsAtEdge(int coordinate, int last) {
        return switch (random.below(6)) {
            case 0 -> 1;
            case 1 -> last;
            default -> coordinate;
        };
    }

    private void lay(Colour colour, Point point) {
        if (board.contains(point)) {
            board = board.with(colour, List.of(point));
            laid.add(point);
        }
    }

    private Colour colour() {
        return random.below(2) == 0 ? Colour.BLACK : Colour.WHITE;
    }

    private Point any(List<Point> among) {
        return among.get(random.below(among.size()));
    }
}
