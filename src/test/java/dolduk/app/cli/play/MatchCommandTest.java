package dolduk.app.cli.play;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchCommandTest {
    @TempDir
    Path folder;

    private static int count(JsonObject json, String field) {
        return json.get(field).getAsInt();
    }

    @ParameterizedTest
    @CsvSource({"hex, 7", "gomoku, 9", "breakthrough, 5"})
    void treeSearchBeatsRandomPlay(String program, int size) {
        JsonObject json = dolduk(
                        "match", program, "--size", size, "--a", "mcts:1000", "--b", "random", "--games", 4, "--json")
                .json();
        assertThat(count(json, "a")).isEqualTo(4);
        assertThat(count(json, "black")).isEqualTo(2);
        assertThat(count(json, "a_as_black")).isEqualTo(2);
    }

    @Test
    void treeSearchHoldsThePerfectPlayerAtTicTacToe() {
        JsonObject json = dolduk("match", "tictactoe", "--a", "mcts:1000", "--b", "perfect", "--json")
                .json();
        assertThat(count(json, "draws")).isEqualTo(100);
        assertThat(json.get("length").getAsDouble()).isEqualTo(9);
        assertThat(json.get("branching").getAsDouble()).isEqualTo(5);
    }

    @Test
    void withPerfectPlayTheFirstPlayerWinsHex() {
        Cli.Result result = dolduk("match", "hex", "--size", 3, "--set", "SWAP=false", "--a", "perfect", "--games", 10);
        assertThat(result.out())
                .contains("black wins  10  100.00%\n", "there are no confidence intervals")
                .doesNotContain("A wins", "95%", " to ");
        assertThat(dolduk("match", "hex", "--size", 3, "--a", "perfect", "--json")
                        .json()
                        .get("intervals")
                        .isJsonNull())
                .isTrue();
    }

    /** Random tic-tac-toe is won by the first player 737 times in 1,260, and by the second 121 times in 420. */
    @Test
    void theIntervalsHoldTheTrueChances() {
        JsonObject intervals = dolduk("match", "tictactoe", "--a", "random", "--games", 2000, "--json")
                .json()
                .getAsJsonObject("intervals");
        Map.of("black", 737 / 1260.0, "white", 121 / 420.0, "draws", 8 / 63.0)
                .forEach((name, chance) -> assertThat(chance)
                        .isBetween(
                                intervals.getAsJsonArray(name).get(0).getAsDouble(),
                                intervals.getAsJsonArray(name).get(1).getAsDouble()));
    }

    @Test
    void oneSeedGivesTheSameGamesOnAnyNumberOfThreads() throws IOException {
        List<String> saved = new ArrayList<>();
        for (int[] run : new int[][] {{1, 1}, {1, 2}, {1, 7}, {2, 1}}) {
            Path file = folder.resolve("games.moves");
            dolduk(
                    "match",
                    "hex",
                    "--size",
                    4,
                    "--a",
                    "mcts:200",
                    "--b",
                    "mcts:20",
                    "--games",
                    3,
                    "--seed",
                    run[0],
                    "--threads",
                    run[1],
                    "--save",
                    file);
            saved.add(Files.readString(file).replaceAll("#.*", ""));
        }
        assertThat(saved.subList(0, 3)).containsOnly(saved.get(0)).doesNotContain(saved.get(3));
    }

    @ParameterizedTest
    @CsvSource({"tictactoe, a.sgf", "hex, a.sgf", "breakthrough, a.sgf", "draughts, a.pdn", "othello, a.moves"})
    void savedGamesReplayToTheSameResults(String program, String name) {
        Path file = folder.resolve(name);
        JsonObject json = dolduk("match", program, "--a", "random", "--games", 5, "--save", file, "--json")
                .json();
        List<JsonObject> games = dolduk("run", program, file, "--json").jsonLines();
        assertThat(games).hasSize(5);
        assertThat(games.stream().mapToInt(game -> count(game, "moves")).sum()).isEqualTo(count(json, "moves"));
        assertThat(games.stream().filter(game -> game.get("result").toString().contains("B+")))
                .hasSize(count(json, "black"));
    }

    @Test
    void aBadGameInAMoveListHidesNoOther() throws IOException {
        Path file = Files.writeString(folder.resolve("a.moves"), "B2 A1\n@next\nB2 ??\n@next\n@to-move white\nC3\n");
        Cli.Result result = dolduk("run", "tictactoe", file);
        assertThat(result.out()).contains("#1: X to move after 2 moves", "#3: X to move after 1 move");
        assertThat(result.err()).contains("a.moves:3:4");
    }

    @Test
    void longGamesAreCutOffAndCountedApart() {
        JsonObject json = dolduk("match", "tictactoe", "--a", "random", "--games", 3, "--max-moves", 4, "--json")
                .json();
        assertThat(count(json, "unfinished")).isEqualTo(3);
        assertThat(count(json, "moves")).isEqualTo(12);
    }

    @Test
    void aMatchThatIsCutShortSaysSo() {
        Cli.Result result = dolduk("match", "go", "--a", "perfect", "--b", "random", "--max-states", 100, "--json");
        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(count(result.json(), "games")).isZero();
        assertThat(result.err()).contains("stopped by --max-states after 0 of 100 games");
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "mcts:50", "perfect"})
    void aRunTimeErrorIsSavedWithItsWholeGame(String player) throws IOException {
        Path rule = Files.writeString(
                folder.resolve("a.rule"),
                "board 2 by 2\nL:\nget r(a, b)\nmove p to r(a, b)\nif < n-ALL(white) = 2 > { display 1 / (a - a) }\nchange (q, p)\ngoto L");
        Path file = folder.resolve("a.sgf");
        Cli.Result result = dolduk("match", rule, "--a", "random", "--b", player, "--save", file, "--json");
        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.json().getAsJsonArray("game")).hasSize(4);
        assertThat(dolduk("run", rule, file).exitCode()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            minimax | there is no player 'minimax'
            mctsx | as in mcts:2000 or mcts:0.5s
            mcts:0 | from 1 to 500,000,000 iterations
            mcts:0.5 | as in mcts:2000 or mcts:0.5s
            mcts:0s | a time above zero
            mcts:99999999999999999999 | from 1 to 500,000,000 iterations
            gtp: | needs the command
            gtp:"open | a quote is not closed
            gtp:/no/such/engine --fast | cannot start the engine '/no/such/engine'
            """)
    void aBadPlayerIsBadUsage(String player, String message) {
        Cli.Result result = dolduk("match", "tictactoe", "--b", player);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @Test
    void aBareMatchOfASlowGameTakesAWeakerPlayerAndSaysSo() {
        Cli.Result result = dolduk("match", "go", "--size", 25, "--timeout", 1);
        assertThat(result.err()).contains("mcts:1000 would take too long here, so random plays");
    }

    @Test
    void aBareMatchOfAQuickGameIsAHundredGamesOfTheUsualPlayer() {
        Cli.Result result = dolduk("match", "tictactoe", "--moves", "B2 A1 C3");
        assertThat(result.out()).startsWith("100 games of mcts:1000 against itself");
        assertThat(result.exitCode()).isZero();
    }

    /** This would take many minutes if each move cost as much as all the moves before it. */
    @Test
    void aGameMayBeVeryLong() throws IOException {
        Path rule = Files.writeString(
                folder.resolve("a.rule"), "board 1 by 2\nL:\nget at(a, b)\nmove p to at(a, b)\nchange (q, p)\ngoto L");
        JsonObject json = dolduk("match", rule, "--a", "random", "--games", 1, "--max-moves", 400_000, "--json")
                .json();
        assertThat(count(json, "moves")).isEqualTo(400_000);
    }
}
