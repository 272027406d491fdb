package dolduk.programs;

import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.board.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's rules written plainly in Java, sharing no method with the program that they check. A null point is a pass. */
abstract class Oracle {
    static final char EMPTY = '.';
    static final char EDGE = '#';

    final Size size;
    char[] cells;
    char mover = 'X';

    /** This is the result as SGF writes it, or null while the game goes on. */
    @Nullable
    String result;

    Oracle(Size size) {
        this.size = size;
        this.cells = new char[size.points()];
        Arrays.fill(cells, EMPTY);
    }

    /** Returns the text that the program's refusal of this move must start with, or null if the move is legal. The point is empty. */
    abstract @Nullable String objection(@Nullable Point point);

    /** Carries out a legal move, without changing the side to move. */
    abstract void apply(@Nullable Point point);

    final void play(@Nullable Point point) {
        apply(point);
        mover = other();
    }

    final char other() {
        return mover == 'X' ? 'O' : 'X';
    }

    final Colour next() {
        return mover == 'X' ? Colour.BLACK : Colour.WHITE;
    }

    final char at(Point point) {
        return size.contains(point) ? cells[index(point)] : EDGE;
    }

    final void put(Point point, char content) {
        cells[index(point)] = content;
    }

    private int index(Point point) {
        return (point.row() - 1) * size.columns() + point.column() - 1;
    }

    final String board() {
        return new String(cells);
    }

    final int count(char content) {
        return (int) board().chars().filter(cell -> cell == content).count();
    }

    final List<Point> points() {
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < cells.length; i++) {
            points.add(new Point(i / size.columns() + 1, i % size.columns() + 1));
        }
        return points;
    }

    static Point step(Point from, int[] direction, int times) {
        return new Point(from.row() + direction[0] * times, from.column() + direction[1] * times);
    }

    static String margin(int blackLead) {
        return blackLead == 0 ? "0" : (blackLead > 0 ? "B+" : "W+") + Math.abs(blackLead);
    }
}
