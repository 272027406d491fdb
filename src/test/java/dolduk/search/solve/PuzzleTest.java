package dolduk.search.solve;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.game.Game;
import dolduk.search.Puzzle;
import dolduk.search.StartingPoint;
import dolduk.search.Starts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleTest {
    @TempDir
    Path folder;

    /** Returns whether the side can force the goal within that many moves, by trying every game. */
    private static boolean forces(Game game, Colour side, List<Point> within, Predicate<Game> goal, int depth) {
        if (goal.test(game) || depth == 0) {
            return goal.test(game);
        }
        boolean own = game.next() == side;
        boolean moved = false;
        for (Move move : game.legalMoves()) {
            if (within.containsAll(move.points())) {
                game.play(move);
                boolean reached = forces(game, side, within, goal, depth - 1);
                game.undo();
                if (reached == own) {
                    return own;
                }
                moved = true;
            }
        }
        return moved && !own;
    }

    @ParameterizedTest
    @CsvSource({
        "go, 2, 3, 3, KO=simple",
        "go, 1, 4, 4, KO=simple",
        "go, 2, 2, 3, KO=positional",
        "hex, 3, 3, 6, SWAP=true"
    })
    void agreesWithBruteForce(String program, int rows, int columns, int points, String option) {
        Random random = new Random(rows + columns);
        StartingPoint start = Starts.of(program, rows, columns, option);
        List<Boolean> answers = new ArrayList<>();
        for (int trial = 0; trial < 25; trial++) {
            Game game = start.game();
            List<Point> all = new ArrayList<>(
                    game.position().geometry().points(game.position().geometry().all()));
            Collections.shuffle(all, random);
            List<Point> within = all.subList(0, points);
            Colour side = random.nextBoolean() ? Colour.BLACK : Colour.WHITE;
            int stones = 1 + random.nextInt(4);
            Puzzle.Aim aim = new Puzzle.Aim(side, "n-ALL(" + side + ") = " + stones, game.position());
            boolean expected = forces(
                    game, side, within, now -> now.position().stones(side).size() == stones, 14);
            Solution solution = Solver.solve(start, new Puzzle(Set.copyOf(within), aim), true, Starts.unlimited())
                    .orThrow();
            assertThat(solution.result().orElseThrow().winner())
                    .as("%s within %s", aim.condition(), within)
                    .isEqualTo(expected ? side : side.opposite());
            answers.add(expected);
        }
        assertThat(answers).contains(true, false);
    }

    /** Three points in a row die if the attacker moves first, and live otherwise. Four in a row live, but bent four in the corner dies. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AB[aq:eq][er][es]AW[ar:dr][ds]PL[B] | A1..C1       | black succeeds
            AB[aq:eq][er][es]AW[ar:dr][ds]PL[W] | c1 .. a1     | black fails
            AB[aq:eq][er][es]AW[ar:dr][ds]PL[B] | 19,1, 19,3   | black fails
            AB[as:bs][ar][ao:co][cp:cq][dq:eq][er:es]AW[ap:bp][bq:br][cr:dr][ds]PL[B] | A1..A3 B1 C1 | black succeeds
            AB[aq:fq][fr][fs]AW[ar:er][es]PL[B] | A1,B1 C1..D1 | black fails
            """)
    void solvesACornerOfTheFullBoard(String stones, String within, String answer) throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), "(;SZ[19]" + stones + ")");
        assertThat(dolduk("solve", "go", file, "--within", within, "--goal", "B2 in ALL(r)", "--for", "black")
                        .out())
                .startsWith("with best play: " + answer);
    }

    @Test
    void eachFlagWorksAlone() {
        assertThat(dolduk("solve", "tictactoe", "--moves", "A1 A3 B1 B3", "--within", "C1 C2")
                        .out())
                .contains("a win for X");
        assertThat(dolduk("solve", "tictactoe", "--moves", "A1 A3 B1 B3", "--within", "C2 C3")
                        .out())
                .contains("a draw");
        assertThat(dolduk("solve", "tictactoe", "--goal", "black(2, 2)", "--json")
                        .json()
                        .get("succeeds")
                        .getAsBoolean())
                .isTrue();
        assertThat(dolduk("solve", "tictactoe", "--goal", "white(2, 2)").out()).contains("failure for X");
        assertThat(dolduk("solve", "tictactoe", "--goal", "Non white(2, 2)").out())
                .contains("holds already");
    }

    /** The program never reads COUNT, so only the goal tells its states apart. */
    @Test
    void theGoalMayReadAnyVariableAndEndlessPlayFails() throws IOException {
        Path rule = Files.writeString(
                folder.resolve("a.rule"),
                "board 1 by 2\nL:\nget at(a, b)\nif < b = 2 And COUNT < 5 > { add 1 to COUNT }\nchange (q, p)\ngoto L");
        assertThat(dolduk("solve", rule, "--goal", "COUNT = 5").out()).contains("black succeeds");
        assertThat(dolduk("solve", rule, "--goal", "COUNT = 5", "--within", "A1")
                        .out())
                .contains("black fails", "this counts endless play as a failure");
    }

    @ParameterizedTest
    @CsvSource({
        "--within, A1..D4, 'D4'",
        "--within, A1.., '..'",
        "--within, '', not a point",
        "--goal, (, --goal",
        "--for, white, needs --goal"
    })
    void aBadPuzzleIsBadUsage(String flag, String value, String message) {
        Cli.Result result = dolduk("solve", "tictactoe", flag, value);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }
}
