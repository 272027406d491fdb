package dolduk.app.cli.play;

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
import org.junit.jupiter.params.provider.ValueSource;

/** These tests ask one player for moves: in {@code best}, {@code run --against}, {@code gtp --player} and the shell. */
class ChoosingTest {
    /** After these moves Black can win at A3, and White threatens to win at B3. */
    private static final String RACE = "A1 B1 A2 B2";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"mcts:1", "mcts:1ms", "MCTS:1,000", "perfect"})
    void bestTakesAWinInOne(String player) {
        Cli.Result result = dolduk("best", "tictactoe", "--moves", RACE, "--player", player, "--json");
        assertThat(result.exitCode()).isZero();
        assertThat(result.json().get("move").getAsString()).isEqualTo("A3");
        assertThat(result.json().keySet()).contains("iterations", "seconds");
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "mcts:10", "perfect"})
    void withNoLegalMoveTheAnswerIsNo(String player) {
        Cli.Result result = dolduk("best", "tictactoe", "--moves", RACE + " A3", "--player", player, "--json");
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.json().get("move").isJsonNull()).isTrue();
    }

    @Test
    void bestSpendsTheIterationsThatItIsGiven() {
        assertThat(dolduk("best", "hex", "--player", "mcts:123", "--json")
                        .json()
                        .get("iterations")
                        .getAsInt())
                .isEqualTo(123);
    }

    @Test
    void aSolverThatIsCutShortHasNoMove() {
        Cli.Result result = dolduk("best", "go", "--player", "perfect", "--max-states", 50);
        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.err()).contains("stopped by --max-states", "no move was chosen");
    }

    @ParameterizedTest
    @CsvSource({"mcts:100, black, A3", "mcts:100, white, B3", "perfect, black, A3", "perfect, white, B3"})
    void genmoveTakesAWinInOneEvenOutOfTurn(String player, String side, String win) {
        String commands =
                "play b A1\nplay w B1\nplay b A2\nplay w B2\nreg_genmove %1$s\ngenmove %1$s\n".formatted(side);
        assertThat(Cli.withInput(commands)
                        .run("gtp", "tictactoe", "--player", player)
                        .out())
                .endsWith("= %1$s\n\n= %1$s\n\n".formatted(win));
    }

    @Test
    void thePerfectPlayerBlocksOutOfTurn() {
        assertThat(Cli.withInput("play b A1\nplay b A2\nplay w B2\ngenmove w\n")
                        .run("gtp", "tictactoe", "--player", "perfect")
                        .out())
                .endsWith("= A3\n\n");
    }

    @Test
    void genmoveSwapsAWinningStoneUnlessTheSidesHaveBeenSwapped() {
        String commands = "boardsize 3\nplay b B2\nreg_genmove w\nplay w swap-sides\ngenmove w\n";
        String[] answers = Cli.withInput(commands)
                .run("gtp", "hex", "--player", "mcts:5000", "--seed", 1)
                .out()
                .split("\n\n", -1);
        assertThat(answers[2]).isEqualTo("= swap-pieces");
        assertThat(answers[4]).matches("= [A-C][1-3]");
    }

    @Test
    void genmoveHeedsTheLatestKomi() throws IOException {
        Path rule = Files.writeString(
                folder.resolve("a.rule"),
                "board 1 by 2\nget r(a, b)\nmove p to r(a, b)\nif < b = 1 > { draw }\nscore 1, 0");
        assertThat(Cli.withInput("reg_genmove b\nkomi 5\nreg_genmove b\n")
                        .run("gtp", rule, "--player", "mcts:10")
                        .out())
                .containsSubsequence("= B1", "= A1");
    }

    @Test
    void theOpponentGoesOnFromTheMovesGivenAndPunishesABlunder() {
        Cli.Result result =
                Cli.withInput("C1\n").run("run", "tictactoe", "--moves", RACE, "--against", "mcts:100", "--json");
        assertThat(result.err()).contains("the move for O is B3");
        assertThat(result.json().get("result").getAsString()).isEqualTo("W+");
        assertThat(result.json().get("moves").getAsInt()).isEqualTo(6);
    }

    @Test
    void undoTakesBackYourMoveAndItsAnswerButNotTheOpening() {
        Cli.Result result = Cli.withInput("A2\nundo\nundo\n")
                .run("run", "tictactoe", "--against", "mcts:500", "--as", "white", "--seed", 1, "--json");
        assertThat(result.err())
                .containsSubsequence("the move for X is", "the move for X is", "you have played no move");
        assertThat(result.json().get("moves").getAsInt()).isEqualTo(1);
    }

    @Test
    void aSideNeedsAnOpponent() {
        assertThat(dolduk("run", "tictactoe", "--as", "white").err()).contains("--as needs --against");
    }

    @Test
    void theShellSearchesWithoutPlaying() {
        Cli.Result result = Cli.withInput("play " + RACE + "\nbest\nsolve all\nprint TURN + 100\n")
                .run("repl", "tictactoe");
        assertThat(result.out())
                .containsSubsequence(
                        "the move for X is A3", "with best play: a win for X", "a win for O (W+): C3 C2 C1", "104");
    }

    @Test
    void theShellRefusesASearchThatWouldMissAChange() {
        Cli.Result result = Cli.withInput("change (q, p)\nsolve\n").run("repl", "tictactoe");
        assertThat(result.out() + result.err())
                .contains("would miss what was changed at the prompt")
                .doesNotContain("with best play");
    }

    @Test
    void printShowsAVariableThatIsNamedLikeACommand() {
        assertThat(Cli.withInput("move 41 to best\nprint best + 1\n")
                        .run("repl", "tictactoe")
                        .out())
                .contains("42");
    }
}
