package dolduk.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Result;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The example program against a referee that works another way: it scans the whole grid for lines. */
class ConnectFourTest {
    private static final int ROWS = 6;
    private static final int COLUMNS = 7;
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    @Test
    void randomGamesGoAsTheRefereeSays() throws IOException {
        Program program = Program.load("examples/connect-four.rule");
        assertThat(program.warnings()).isEmpty();
        Random random = new Random(4);
        Set<String> results = new HashSet<>();
        for (int round = 0; round < 2000; round++) {
            results.add(playOut(program.start(), random));
        }
        assertThat(results).containsExactlyInAnyOrder("B+", "W+", "0");
    }

    private static String playOut(Game game, Random random) {
        List<Set<Point>> discs = List.of(new HashSet<>(), new HashSet<>());
        int[] heights = new int[COLUMNS + 1];
        String result = "";
        for (int turn = 0; result.isEmpty(); turn++) {
            List<Move> drops = new ArrayList<>();
            for (int column = 1; column <= COLUMNS; column++) {
                if (heights[column] < ROWS) {
                    drops.add(Move.at(new Point(ROWS - heights[column], column)));
                }
            }
            assertThat(new HashSet<>(game.legalMoves()).equals(new HashSet<>(drops)))
                    .as("the legal moves in%n%s", game.position())
                    .isTrue();
            Move drop = drops.get(random.nextInt(drops.size()));
            game.play(drop);
            heights[drop.point().column()]++;
            discs.get(turn % 2).add(drop.point());
            if (hasFour(discs.get(turn % 2))) {
                result = turn % 2 == 0 ? "B+" : "W+";
            } else if (turn == ROWS * COLUMNS - 1) {
                result = "0";
            }
        }
        assertThat(game.result().map(Result::toString)).contains(result);
        return result;
    }

    private static boolean hasFour(Set<Point> discs) {
        for (Point start : discs) {
            for (int[] step : DIRECTIONS) {
                int length = 1;
                while (discs.contains(new Point(start.row() + length * step[0], start.column() + length * step[1]))) {
                    length++;
                }
                if (length >= 4) {
                    return true;
                }
            }
        }
        return false;
    }
}
