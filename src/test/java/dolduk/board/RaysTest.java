package dolduk.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Compares rays and shifts with steps taken point by point, on boards of one, two and more words. */
class RaysTest {
    @Test
    void raysAndShiftsGoWhereSingleStepsGo() {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            Size size = new Size(1 + random.nextInt(12), 1 + random.nextInt(round % 10 == 0 ? Size.MAX : 12));
            Geometry geometry = new Geometry(RandomShapes.shape(size, random));
            List<Point> from = some(geometry, random.nextDouble() / 4, random);
            List<Point> open = some(geometry, 0.8, random);
            int down = random.nextInt(5) - 2;
            int right = random.nextInt(5) - 2;
            Set<Point> shifted = new HashSet<>();
            Set<Point> seen = new HashSet<>();
            for (Point start : from) {
                Optional<Point> next = step(geometry, start, down, right);
                next.ifPresent(shifted::add);
                while (next.isPresent() && seen.add(next.get()) && open.contains(next.get())) {
                    next = step(geometry, next.get(), down, right);
                }
            }
            long[] set = geometry.setOf(from);
            assertThat(geometry.shift(set, down, right)).as("round %d", round).isEqualTo(geometry.setOf(shifted));
            assertThat(geometry.rays().cast(set, geometry.setOf(open), down, right))
                    .as("round %d", round)
                    .isEqualTo(geometry.setOf(seen));
        }
    }

    private static List<Point> some(Geometry geometry, double share, Random random) {
        return geometry.shape().points().stream()
                .filter(point -> random.nextDouble() < share)
                .toList();
    }

    private static Optional<Point> step(Geometry geometry, Point from, int down, int right) {
        int row = from.row() + down;
        int column = from.column() + right;
        if (geometry.shape().torus()) {
            row = Math.floorMod(row - 1, geometry.size().rows()) + 1;
            column = Math.floorMod(column - 1, geometry.size().columns()) + 1;
        }
        Point to = new Point(row, column);
        return geometry.index(to) == Geometry.NOWHERE ? Optional.empty() : Optional.of(to);
    }
}
