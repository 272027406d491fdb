package dolduk.record;

import dolduk.board.Bits;
import dolduk.board.Flood;
import dolduk.board.Geometry;
import dolduk.board.Point;
import dolduk.board.Position;
import java.util.List;

/** The points that a record of Go gives to each side at the end, as SGF's {@code TB} and {@code TW} do. */
public record Territory(List<Point> black, List<Point> white) {
    /**
     * Returns the territories on the final board. {@code agreed} holds the points that the players singled out after
     * the game: a stone on such a point is dead, and an empty one belongs to neither side.
     */
    public static Territory of(Position board, List<Point> agreed) {
        Geometry geometry = board.geometry();
        long[] points = geometry.setOf(agreed);
        long[] neutral = Bits.intersection(points, board.holding(Position.EMPTY));
        Position cleared = board.put(Position.EMPTY, points);
        return new Territory(
                geometry.points(Bits.union(
                        Bits.difference(
                                enclosed(cleared, Position.BLACK), Bits.union(neutral, board.holding(Position.BLACK))),
                        Bits.intersection(points, board.holding(Position.WHITE)))),
                geometry.points(Bits.union(
                        Bits.difference(
                                enclosed(cleared, Position.WHITE), Bits.union(neutral, board.holding(Position.WHITE))),
                        Bits.intersection(points, board.holding(Position.BLACK)))));
    }

    /**
     * Returns the dead stones and neutral points that these territories imply, as the inverse of {@link #of}. The dead
     * stones lie in the other side's territory. The neutral points are enclosed by one side, but were given to neither.
     */
    public List<Point> agreedOn(Position board) {
        Geometry geometry = board.geometry();
        long[] ofBlack = geometry.setOf(black.stream().filter(board::contains).toList());
        long[] ofWhite = geometry.setOf(white.stream().filter(board::contains).toList());
        long[] dead = Bits.union(
                Bits.intersection(ofBlack, board.holding(Position.WHITE)),
                Bits.intersection(ofWhite, board.holding(Position.BLACK)));
        Position cleared = board.put(Position.EMPTY, dead);
        long[] enclosed = Bits.union(enclosed(cleared, Position.BLACK), enclosed(cleared, Position.WHITE));
        return geometry.points(Bits.union(dead, Bits.difference(enclosed, Bits.union(ofBlack, ofWhite))));
    }

    /** Returns the empty areas that touch stones of this colour only. */
    private static long[] enclosed(Position board, int colour) {
        Geometry geometry = board.geometry();
        long[] empty = board.holding(Position.EMPTY);
        long[] own = geometry.none();
        for (long[] area : new Flood(geometry).components(empty, empty)) {
            long[] border = geometry.adjacency().around(area, geometry.all());
            if (!Bits.isEmpty(border) && Bits.within(border, board.holding(colour))) {
                own = Bits.union(own, area);
            }
        }
        return own;
    }
}
