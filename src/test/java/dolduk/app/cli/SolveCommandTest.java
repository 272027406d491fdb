package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests {@code solve} against published values, whose sources are in docs/searches.md. */
class SolveCommandTest {
    @TempDir
    Path folder;

    private static JsonObject solve(String arguments) {
        Cli.Result result = dolduk((Object[]) ("solve " + arguments + " --json").split(" "));
        assertThat(result.exitCode()).as(result.err()).isZero();
        return result.json();
    }

    private static List<String> winners(JsonObject json) {
        return json.getAsJsonObject("moves").entrySet().stream()
                .filter(move -> move.getValue().getAsString().equals("B+"))
                .map(move -> move.getKey().toLowerCase(Locale.ROOT))
                .toList();
    }

    private Path program(String text) throws IOException {
        return Files.writeString(folder.resolve("mine.rule"), text);
    }

    @ParameterizedTest
    @CsvSource({
        "tictactoe, 0",
        "connect-four --size 4x4, 0",
        "go --size 1x1 --komi 0 --set KO=positional, 0",
        "go --size 1x2 --komi 0 --set KO=positional, 0",
        "go --size 1x3 --komi 0 --set KO=positional, B+3",
        "go --size 1x4 --komi 0 --set KO=positional, B+4",
        "go --size 1x5 --komi 0 --set KO=positional, 0",
        "go --size 2x3, 0",
        "go --size 2x4, B+8",
        "go --size 3x3, B+9",
        "go --size 1x3 --komi 3.5 --set KO=positional, W+0.5",
        "hex --size 3, W+"
    })
    void findsTheKnownValue(String arguments, String result) {
        assertThat(solve(arguments).get("result").getAsString()).isEqualTo(result);
    }

    @Test
    void givesEachFirstMoveItsValue() {
        assertThat(winners(solve("hex --size 3 --set SWAP=false --all"))).containsExactly("c1", "a2", "b2", "c2", "a3");
        assertThat(winners(solve("nogo --size 3 --all"))).hasSize(9);
        assertThat(solve("othello --size 4").get("result").getAsString()).startsWith("W+");
    }

    @Test
    void drawsTheValuesOnTheBoard() {
        assertThat(dolduk("solve", "tictactoe", "--moves", "A1", "--all").lines())
                .containsSubsequence("with best play: a draw", "3 - - -", "2 - = -", "1 X - -", "a draw: B2");
    }

    @Test
    void savesAGameWithThatResult() {
        Path saved = folder.resolve("best.sgf");
        assertThat(dolduk("solve", "tictactoe", "--moves", "A1 B1", "--save", saved)
                        .exitCode())
                .isZero();
        assertThat(dolduk("run", "tictactoe", saved, "--json")
                        .json()
                        .get("result")
                        .getAsString())
                .isEqualTo("B+");
    }

    @Test
    void findsAShortWinInAGameTooLargeToSolve() {
        assertThat(solve("gomoku --size 9 --moves c5a1d5a9e5h1").get("result").getAsString())
                .isEqualTo("B+");
    }

    @Test
    void saysWhenADrawRestsOnAConvention() throws IOException {
        assertThat(dolduk("solve", program("board 1 by 2\nM:\nget r(a, b)\nchange (q, p)\ngoto M\n"))
                        .out())
                .contains("a draw", "counts endless play as a draw");
        assertThat(dolduk("solve", program("board 1 by 2\nM:\nget r(a, b)\nmove p to r(a, b)\ngoto M\n"))
                        .out())
                .contains("a draw", "stops with no result as a draw");
        assertThat(dolduk("solve", "tictactoe").out()).doesNotContain("counts");
    }

    @Test
    void stoppedEarlyItGivesWhatItHasProved() throws IOException {
        Path mine = program("""
                board 5 by 5
                get r(a, b) else goto AGREED
                M:
                move p to r(a, b)
                if < Non r(m, n) > { win white }
                change (q, p)
                get r(a, b)
                goto M
                AGREED:
                score 2, 0
                """);
        Cli.Result result = dolduk("solve", mine, "--all", "--max-states", "300", "--json");
        assertThat(result.exitCode()).isEqualTo(3);
        JsonObject json = result.json();
        assertThat(json.get("result").isJsonNull()).isTrue();
        assertThat(json.get("stopped").getAsString()).isEqualTo("max-states");
        assertThat(json.get("least").getAsString()).isEqualTo("B+2");
        assertThat(json.getAsJsonObject("moves").get("pass").getAsString()).isEqualTo("B+2");
        assertThat(json.getAsJsonObject("moves").get("A1").isJsonNull()).isTrue();
        assertThat(result.err()).contains("between B+2 and B+");
    }

    @Test
    void reportsARunTimeErrorWithItsGame() throws IOException {
        Cli.Result result = dolduk("solve", program("board 1 by 2\nget r(a, b)\nscore 1 / (b - 2), 0\n"));
        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.err()).contains("mine.rule:3", "on the last move of: B1");
    }
}
