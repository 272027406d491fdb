package dolduk.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compares the set operations on whole words with results worked out point by point, on shapes that meet each word
 * boundary.
 */
class GeometryTest {
    static Stream<Size> sizes() {
        return Stream.of(
                new Size(1, 1),
                new Size(1, 52),
                new Size(52, 1),
                new Size(8, 7),
                new Size(5, 31),
                Size.square(19),
                Size.square(52));
    }

    private static Set<Point> randomSet(Size size, Random random, double density) {
        Set<Point> points = new TreeSet<>();
        for (int i = 0; i < size.points(); i++) {
            if (random.nextDouble() < density) {
                points.add(new Point(i / size.columns() + 1, i % size.columns() + 1));
            }
        }
        return points;
    }

    private static List<Point> neighbours(Point p) {
        return List.of(
                new Point(p.row() - 1, p.column()),
                new Point(p.row() + 1, p.column()),
                new Point(p.row(), p.column() - 1),
                new Point(p.row(), p.column() + 1));
    }

    private static List<Point> piece(Point seed, Set<Point> ground) {
        Set<Point> seen = new TreeSet<>(Set.of(seed));
        List<Point> found = new ArrayList<>(seen);
        for (int i = 0; i < found.size(); i++) {
            neighbours(found.get(i)).stream()
                    .filter(ground::contains)
                    .filter(seen::add)
                    .forEach(found::add);
        }
        return List.copyOf(seen);
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void neighboursAndShifts(Size size) {
        Geometry geometry = new Geometry(Shape.square(size));
        Random random = new Random(size.points());
        for (int round = 0; round < 20; round++) {
            Set<Point> set = randomSet(size, random, 0.2);
            long[] bits = geometry.setOf(set);
            List<Point> touching = set.stream()
                    .flatMap(p -> neighbours(p).stream())
                    .filter(size::contains)
                    .distinct()
                    .sorted()
                    .toList();
            assertThat(geometry.points(geometry.adjacency().touching(bits, geometry.all())))
                    .isEqualTo(touching);
            assertThat(geometry.points(geometry.adjacency().around(bits, geometry.all())))
                    .isEqualTo(touching.stream().filter(p -> !set.contains(p)).toList());
            int down = random.nextInt(2 * size.rows() + 1) - size.rows();
            int right = random.nextInt(2 * size.columns() + 1) - size.columns();
            assertThat(geometry.points(geometry.shift(bits, down, right)))
                    .isEqualTo(set.stream()
                            .map(p -> new Point(p.row() + down, p.column() + right))
                            .filter(size::contains)
                            .toList());
        }
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void piecesAndWhatTheyReach(Size size) {
        Geometry geometry = new Geometry(Shape.square(size));
        Flood flood = new Flood(geometry);
        Random random = new Random(size.points());
        for (int round = 0; round < 10; round++) {
            Set<Point> ground = randomSet(size, random, 0.3 + round * 0.06);
            Set<Point> seeds = randomSet(size, random, Math.min(0.5, 20.0 / size.points()));
            Set<Point> target = randomSet(size, random, 0.05);
            target.removeAll(ground);
            List<List<Point>> pieces = new ArrayList<>();
            for (Point seed : seeds.stream().filter(ground::contains).toList()) {
                List<Point> piece = piece(seed, ground);
                pieces.add(piece);
                assertThat(geometry.adjacency()
                                .reaches(geometry.index(seed), geometry.setOf(ground), geometry.setOf(target)))
                        .isEqualTo(piece.stream()
                                .flatMap(p -> neighbours(p).stream())
                                .anyMatch(target::contains));
            }
            assertThat(Stream.of(flood.components(geometry.setOf(seeds), geometry.setOf(ground)))
                            .map(geometry::points)
                            .toList())
                    .isEqualTo(pieces.stream()
                            .distinct()
                            .sorted((a, b) -> a.get(0).compareTo(b.get(0)))
                            .toList());
        }
    }
}
