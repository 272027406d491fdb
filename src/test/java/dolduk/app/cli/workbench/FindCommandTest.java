package dolduk.app.cli.workbench;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindCommandTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static String moves(Cli.Result result) {
        assertThat(result.exitCode()).as(result.err()).isEqualTo(1);
        return result.json()
                .get("moves")
                .toString()
                .replaceAll("[\\[\\]\"]", "")
                .replace(',', ' ');
    }

    /** Writes a program that never places a stone, so that the board reveals nothing of the game so far. */
    private Path forgetful(String declarations, String statements, String procedures) throws IOException {
        return file(
                "forgetful.rule",
                "board 1 by 2\n" + declarations + "\nMOVE:\n get r(a, b)\n" + statements + "\n goto MOVE\n"
                        + procedures);
    }

    @Test
    void findsTheFirstOfTheShortestGames() {
        assertThat(moves(dolduk("find", "tictactoe", "--where", "black(3, 3) And white(2, 2)", "--json")))
                .isEqualTo("C1 B2");
        assertThat(moves(dolduk("find", "go", "--size", "1x3", "--refused", "suicide", "--json")))
                .isEqualTo("B1 A1");
        assertThat(moves(dolduk("find", "go", "--size", "2", "--at", "PASS", "--where", "n-ALL(black) = 1", "--json")))
                .isEqualTo("A2 pass");
        assertThat(moves(dolduk("find", "yeoul", "--size", "1x3", "--stuck", "--json")))
                .isEqualTo("B1");
        assertThat(moves(dolduk("find", "tictactoe", "--refused", "occupied", "--json")))
                .isEqualTo("A3 A3");
    }

    @Test
    void provesThatThereIsNone() {
        Cli.Result result = dolduk("find", "tictactoe", "--where", "n-ALL(white) > n-ALL(black)");
        assertThat(result.exitCode()).isZero();
        assertThat(result.out()).startsWith("not found: play reaches 5,478 states");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|add 1 to N|''|--where|N = 3|A1 A1 A1",
                "''|add 1 to N|THREE();return N = 3|--where|THREE()|A1 A1 A1",
                "''|display a|''|--where|TURN = 3|A1 A1 A1",
                "''|add 1 to N;if < b = 2 > { move N to M;draw }|''|--where|M = 3|A1 A1 B1",
                "R(p/q)|add at(a, b) to R(p)+|''|--where|R(p)i = at(1, 1) And i = 2|B1 A1",
                "''|add 1 to N;if < N = 3 > {;THIRD:;}|''|--at|THIRD|A1 A1 A1",
                "''|add 1 to N;call NOTE()|NOTE();if < N = 3 > {;THIRD:;}|--at|THIRD|A1 A1 A1",
                "''|add 1 to N;if < b = 2 > { refuse \"after\", N }|''|--refused|after 3|A1 A1 B1"
            })
    void keepsApartTheStatesThatOnlyTheGoalCanTell(
            String declarations, String statements, String procedures, String flag, String value, String game)
            throws IOException {
        Path program = forgetful(declarations, statements.replace(';', '\n'), procedures.replace(';', '\n'));
        assertThat(moves(dolduk("find", program, flag, value, "--json"))).isEqualTo(game);
    }

    @Test
    void findsARefusalInTheMiddleOfAMoveOnAnyBoard() throws IOException {
        Path program = file("hop.rule", """
                board triangle 3
                MOVE:
                  get r(a, b)
                  then get r(y, x)of c-r(a, b)
                  if < y = 3 > { refuse "too low" }
                  then get r(y, x)of c-at(y, x)
                  move p to r(y, x)
                  change (q, p)
                  goto MOVE
                """);
        assertThat(moves(dolduk("find", program, "--refused", "low", "--coords", "top", "--json")))
                .isEqualTo("A2-A3");
    }

    @Test
    void savesAGameThatIsRefusedInTheSameWay() {
        Path saved = folder.resolve("ko.sgf");
        dolduk("find", "go", "--size", "3", "--refused", "ko:", "--save", saved);
        assertThat(dolduk("run", "go", saved).out()).contains("is refused: ko:");
    }

    @Test
    void looksThroughRecords() throws IOException {
        Path broken = file("broken.sgf", "(;SZ[0])");
        Cli.Result result = dolduk(
                "find",
                "go",
                "--refused",
                "ko",
                "--json",
                "--records",
                "examples/snapback.sgf",
                broken,
                "examples/ko.sgf");
        assertThat(result.jsonLines())
                .extracting(game -> game.get("found").toString())
                .containsExactly("false", "null", "true");
        assertThat(result.jsonLines().get(2).getAsJsonArray("moves")).hasSize(9);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(dolduk("find", "go", "--where", "TAKEN", "--at", "REPEAT", "--records", "examples/ko.sgf")
                        .lines())
                .containsExactly("examples/ko.sgf: move 8 (white E5)", "found in 1 of 1 game");
    }

    @Test
    void aStoredPositionIsAConditionAsInAnIf() throws IOException {
        Path program = forgetful("SEEN(p/q)", " if < b = 2 > { add BOARD to SEEN(p)+ }", "");
        assertThat(moves(dolduk("find", program, "--where", "SEEN(black)m", "--json")))
                .isEqualTo("B1");
    }

    @Test
    void saysWhatItKnowsWhenItIsStopped() {
        Cli.Result result = dolduk("find", "go", "--stuck", "--max-states", "500", "--json");
        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.json().get("found").isJsonNull()).isTrue();
        assertThat(result.json().get("stopped").getAsString()).isEqualTo("max-states");
    }

    /** Only the breakpoint reads the count, so a search that ignored the breakpoint would see a single state. */
    @ParameterizedTest
    @CsvSource({
        "MOVE, A1",
        "TWICE, A1",
        "8, B1",
        "forgetful:8, B1",
        "move 3, A1 A1 A1",
        "move if N = 2, A1 A1 A1",
        "8 if N = 2, A1 B1",
        "TWICE if X = 3, A1 A1 A1",
        "10 if i = 2 And N = 2, A1 A1"
    })
    void atTakesWhateverBreakTakes(String place, String shortest) throws IOException {
        Path program = forgetful(
                "",
                "add 1 to N\ndisplay TWICE(N)\nif < b = 2 > {\ndisplay 1 }\nmove 0 to K\nrif < r(1, i) > { display i }\nmove 0 to K",
                "TWICE(X)\nreturn 2 * X");
        assertThat(moves(dolduk("find", program, "--at", place, "--json", "--max-states", 1000)))
                .isEqualTo(shortest);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--size|3|2|say what to find",
                "--at|CAPTRE|2|CAPTURE",
                "--where|TAKN|2|TAKEN",
                "--where|n-TAKEN|2|n-TAKEN is a number, but a condition is needed",
                "--where|move 1 to PASSED|2|this is no condition",
                "--where|1 / PASSED = 1|3|division by zero"
            })
    void explainsABadGoal(String flag, String value, int exitCode, String message) {
        Cli.Result result = dolduk("find", "go", flag, value);
        assertThat(result.err()).contains(message);
        assertThat(result.exitCode()).isEqualTo(exitCode);
    }
}
