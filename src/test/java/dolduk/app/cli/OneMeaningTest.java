package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a user writes means the same in a flag, in a file and in every command. */
class OneMeaningTest {
    @TempDir
    Path folder;

    @Test
    void aDirectiveTakesWhatItsFlagTakes() {
        JsonObject game = withInput("@board 2x3 torus\n@komi 6,5\n@to-move w\nA1 pass pass")
                .run("run", "go", "--json")
                .json();
        assertThat(game.get("result").getAsString()).isEqualTo("W+12.5");
    }

    @Test
    void anyKomiThatIsSavedIsReadBack() {
        Path saved = folder.resolve("game.moves");
        withInput("boardsize 2\nkomi 1e13\nplay b pass\nplay w pass\nprintsgf " + saved + "\n")
                .run("gtp", "go");
        assertThat(dolduk("run", "go", saved, "--json").json().get("result").getAsString())
                .isEqualTo("W+10000000000000");
    }

    @Test
    void aPlayerTakesTheCountsAndTimesOfTheFlags() {
        assertThat(dolduk("best", "go", "--size", 5, "--player", "mcts:1e2", "--json")
                        .json()
                        .get("iterations")
                        .getAsInt())
                .isEqualTo(100);
        // The win is proved at once, so the hour is not spent.
        assertThat(dolduk("best", "tictactoe", "--moves", "A1 B1 A2 B2", "--player", "mcts:1h")
                        .out())
                .contains("A3");
        assertThat(dolduk("best", "go", "--player", "mcts:0.5").err()).contains("as in mcts:2000 or mcts:0.5s");
    }

    @Test
    void findMatchesAReasonAsACaseDoes() {
        assertThat(dolduk("find", "go", "--refused", "ｋｏ", "--records", "examples/ko.sgf")
                        .out())
                .contains("F5");
    }

    @Test
    void diffTakesTheBoardOfEachRecord() throws IOException {
        // On a torus the chain A1 B1 has liberties in row 3, so only the plain board makes B1 suicide.
        String moves = "A2 pass B2 A1 C1 B1";
        Path plain = Files.writeString(folder.resolve("plain.moves"), "@board 3x3\n" + moves);
        Path torus = Files.writeString(folder.resolve("torus.moves"), "@board 3 by 3 torus\n" + moves);
        Cli.Result result = dolduk("diff", "go", "go", "--set-b", "SUICIDE=allowed", "--records", plain, torus);
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).contains("plain.moves: move 6", "they differ in 1 of 2 games");
    }

    @Test
    void diffOfJudgesTakesTheBoardOfEachRecord() throws IOException {
        Path counts = Files.writeString(folder.resolve("counts.rule"), "board 3 by 3\ndisplay n-c-ALL(black)\n");
        Path two = Files.writeString(folder.resolve("two.rule"), "board 3 by 3\ndisplay 2\n");
        Path torus = Files.writeString(folder.resolve("torus.moves"), "@board 3 by 3 torus\n@setup black A1\n");
        assertThat(dolduk("diff", counts, two, "--records", torus).out()).contains("torus.moves: A: 4; B: 2");
    }

    @Test
    void diffGivesTheColoursOfMovesOutOfTurn() {
        assertThat(dolduk(
                                "diff",
                                "go",
                                "go",
                                "--size",
                                3,
                                "--set-b",
                                "SUICIDE=allowed",
                                "--moves",
                                "B A2 B B2 W A1 B C1 W B1")
                        .out())
                .contains("black A2, black B2, white A1, black C1, white B1");
    }

    @Test
    void numberedSquaresAreNotTakenForAMovesNumber() {
        assertThat(dolduk("run", "draughts", "--moves", "11-15").out()).contains("after 1 move");
        assertThat(dolduk("run", "draughts", "--moves", "1. 15x22").out()).contains("move 1 (black E5-C3) is refused");
    }

    @Test
    void loadsgfSetsARecordsOptionsUntilTheBoardIsCleared() throws IOException {
        Path record = Files.writeString(folder.resolve("game.moves"), "@set SUICIDE=allowed\nA2 E5 B2 A1 C1");
        String again = "clear_board\nplay b A2\nplay b B2\nplay b C1\nplay w A1\n";
        String ask = "is_legal white B1\n";
        assertThat(withInput("loadsgf " + record + "\n" + ask + again + ask)
                        .run("gtp", "go")
                        .lines())
                .containsSubsequence("= 1", "= 0");
    }

    @Test
    void theShellWarnsOfAReplacedStoneAsRunDoes() {
        String warning = "replaces";
        assertThat(dolduk("run", "omok", "--moves", "D4 D4").err()).contains(warning);
        assertThat(dolduk("repl", "omok", "--moves", "D4 D4").err()).contains(warning);
    }

    @Test
    void theShellSavesWhoWasToMoveFirst() {
        Path saved = folder.resolve("game.sgf");
        withInput("play white D4\nsave " + saved + "\n").run("repl", "go");
        assertThat(saved).content().contains("PL[B]", ";W[dp]");
    }
}
