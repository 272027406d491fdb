package dolduk.programs.refereed;

import static dolduk.programs.Plays.program;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class HavannahTest {
    private static final class Havannah extends PlainRules {
        private static final int[][] NEIGHBOURS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, 1}, {1, -1}};

        private final int side;
        private final List<Point> cells;
        private @Nullable Point last;

        Havannah(int side) {
            super(Size.square(2 * side - 1));
            this.side = side;
            this.cells = points().stream()
                    .filter(point -> Math.abs(point.row() + point.column() - 2 * side) < side)
                    .toList();
        }

        @Override
        void list(Map<Move, Map<Point, Character>> moves) {
            cells.stream()
                    .filter(cell -> isEmpty(board, cell))
                    .forEach(cell -> moves.put(Move.at(cell), with(board, cell, mover)));
        }

        @Override
        void notice(Move move, Map<Point, Character> after) {
            last = move.point();
        }

        @Override
        @Nullable
        String result() {
            Set<Point> chain = last == null ? Set.of() : chain(board, last, NEIGHBOURS);
            Set<Integer> edges = new HashSet<>();
            chain.stream().map(this::borders).filter(on -> on.size() == 1).forEach(edges::addAll);
            long corners =
                    chain.stream().filter(cell -> borders(cell).size() == 2).count();
            if (corners >= 2 || edges.size() >= 3 || cells.stream().anyMatch(cell -> surrounds(chain, cell))) {
                return win(other());
            }
            return board.size() == cells.size() ? "0" : null;
        }

        /** Returns the numbers of the hexagon's sides on which the cell lies. */
        private Set<Integer> borders(Point cell) {
            int[] axes = {cell.row() - side, cell.column() - side, 2 * side - cell.row() - cell.column()};
            Set<Integer> borders = new HashSet<>();
            for (int axis = 0; axis < axes.length; axis++) {
                if (Math.abs(axes[axis]) == side - 1) {
                    borders.add(axes[axis] > 0 ? axis : axis + axes.length);
                }
            }
            return borders;
        }

        /** Tells whether every path from the cell to the rim meets another cell of the chain. */
        private boolean surrounds(Set<Point> chain, Point cell) {
            Map<Point, Character> open = new HashMap<>();
            cells.stream()
                    .filter(any -> any.equals(cell) || !chain.contains(any))
                    .forEach(any -> open.put(any, '#'));
            return chain(open, cell, NEIGHBOURS).stream()
                    .allMatch(any -> borders(any).isEmpty());
        }
    }

    @Test
    void randomGamesGoAsTheRefereeSays() {
        assertThat(PlainRules.compare(program("havannah", "SWAP=false"), () -> new Havannah(3), 40))
                .contains("B+", "W+");
        assertThat(PlainRules.compare(program("havannah", "SWAP=false"), () -> new Havannah(5), 12))
                .contains("B+", "W+");
    }
}
