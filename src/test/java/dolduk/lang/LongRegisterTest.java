package dolduk.lang;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.game.Game;
import dolduk.game.Program;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compares a register with a sorted map through random changes and undos. The register is long enough to keep gaps
 * where members were deleted.
 */
class LongRegisterTest {
    /**
     * In this program a move adds its point, or deletes it if it is there. A move in the last column is then refused.
     */
    private static final String TOGGLE = """
            board 15 by 15
            R(p/q)
            M:
              get r(a, b)
              if < R(p)i = at(a, b) > { delete R(p)i else add at(a, b) to R(p)+ }
              if < b = 15 > { refuse "the last column" }
              move 0 to SUM
              rif < R(p)i And E(uv) {at(u, v) = R(p)i And u = a} > { add i to SUM }
              move a * b to k
              display COUNT(R(p)), n-R(p), SUM, n-R(p)k
              goto M
            """;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void agreesWithASortedMap(int seed) {
        Random random = new Random(seed);
        Game game = Program.parse("toggle", TOGGLE).start();
        Deque<TreeMap<Integer, Point>> history = new ArrayDeque<>(List.of(new TreeMap<Integer, Point>()));
        Point point = new Point(1, 1);
        for (int step = 0; step < 1500; step++) {
            if (random.nextInt(5) == 0 && game.undo()) {
                history.pop();
                continue;
            }
            // Repeating the previous point deletes the member with the highest number, which is then reused.
            point = random.nextInt(4) == 0 ? point : new Point(1 + random.nextInt(15), 1 + random.nextInt(15));
            if (game.play(Move.at(point)).isEmpty()) {
                TreeMap<Integer, Point> members = new TreeMap<>(history.element());
                if (!members.values().remove(point)) {
                    members.put(members.isEmpty() ? 1 : members.lastKey() + 1, point);
                }
                history.push(members);
                assertThat(game.output()).last().isEqualTo(expected(members, point));
            }
        }
    }

    private static String expected(Map<Integer, Point> members, Point played) {
        int sum = members.entrySet().stream()
                .filter(member -> member.getValue().row() == played.row())
                .mapToInt(Map.Entry::getKey)
                .sum();
        int numbered = members.containsKey(played.row() * played.column()) ? 1 : 0;
        return members.size() + " " + members.size() + " " + sum + " " + numbered;
    }
}
