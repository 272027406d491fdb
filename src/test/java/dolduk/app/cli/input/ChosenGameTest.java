package dolduk.app.cli.input;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks {@code --game N}, and an input that holds no game. */
class ChosenGameTest {
    private static final String SECOND = "(;SZ[3]PB[Second];B[aa];W[ba];B[bb];W[ca])";
    private static final String GAMES = "(;SZ[3];B[bb])" + SECOND + "(;SZ[3];B[cc];W[aa])";

    @TempDir
    Path folder;

    private Path games;

    @BeforeEach
    void write() throws IOException {
        games = Files.writeString(folder.resolve("games.sgf"), GAMES);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run tictactoe",
                "best tictactoe --player perfect",
                "solve tictactoe",
                "count tictactoe",
                "cycle tictactoe",
                "playout tictactoe --games 9",
                "match tictactoe --a random --games 2",
                "find tictactoe --stuck",
                "diff tictactoe tictactoe",
                "repl tictactoe",
                "debug tictactoe"
            })
    void everyCommandTakesTheChosenGameAsIfItWereAlone(String command) throws IOException {
        Path alone = Files.writeString(folder.resolve("alone.sgf"), SECOND);
        Result chosen = withInput("continue\nboard").run((Object[]) (command + " " + games + " --game 2").split(" "));
        Result expected = withInput("continue\nboard").run((Object[]) (command + " " + alone).split(" "));
        assertThat(chosen.err()).doesNotContain("error", "warning");
        assertThat(untimed(chosen.out())).isNotEmpty().isEqualTo(untimed(expected.out()));
    }

    /** Drops each line that reports a time. */
    private static String untimed(String text) {
        return text.replaceAll("(?m)^.* in [\\d.]+ m?s.*$", "");
    }

    @Test
    void aPageTheShellsLoadGtpAndStdinTakeItToo() {
        assertThat(withInput("loadsgf " + games + "\nprintsgf")
                        .run("gtp", "tictactoe", "--game", 2)
                        .out())
                .contains("PB[Second]");
        Path page = folder.resolve("game.html");
        assertThat(dolduk("run", "tictactoe", games, "--html", page).err()).contains("--game N");
        dolduk("run", "tictactoe", games, "--html", page, "--game", 2);
        assertThat(page).content().contains("Second");
        assertThat(withInput("load " + games + " --game 2")
                        .run("repl", "tictactoe")
                        .out())
                .contains("4 moves");
        assertThat(withInput(GAMES).run("run", "tictactoe", "--game", 3).out()).contains("2 moves");
    }

    @Test
    void gamesAreCountedThroughAllTheInputs() {
        assertThat(dolduk("run", "tictactoe", games, games, "--game", 5).out()).contains("4 moves");
        Result beyond = dolduk("run", "tictactoe", games, "--game", 4);
        assertThat(beyond.exitCode()).isEqualTo(2);
        assertThat(beyond.err()).contains("there is no game 4: the input has 3 games");
        assertThat(dolduk("match", "tictactoe", "--game", 4).err()).contains("there is no input");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \r\n", "\uFEFF", "# a comment\n"})
    void anEmptyMoveListIsAnError(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("empty.moves"), text);
        for (Result result : new Result[] {dolduk("run", "go", file), dolduk("run", "go", file, "--format", "moves")}) {
            assertThat(result.exitCode()).isEqualTo(2);
            assertThat(result.err()).containsAnyOf("the file is empty", "the file holds no moves");
        }
    }
}
