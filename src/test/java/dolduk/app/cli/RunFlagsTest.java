package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests what {@code run} says of a stuck game, and its {@code --why}, {@code --quiet} and {@code --threads}. */
class RunFlagsTest {
    private static final String FILL = """
            board 1 by 2
            MOVE:
              get r(a, b)
              move p to r(a, b)
              change (q, p)
              goto MOVE
            """;

    @TempDir
    Path folder;

    private Path program(String text) throws IOException {
        return Files.writeString(folder.resolve("p.rule"), text);
    }

    @Test
    void aPositionWithNoMoveAndNoResultIsNamed() throws IOException {
        Path fill = program(FILL);
        String words = "black has no legal move, and the program gives no result";
        assertThat(dolduk("run", fill, "--moves", "A1").out()).doesNotContain("no legal move");
        assertThat(dolduk("run", fill, "--moves", "A1 B1").out()).contains(words);
        assertThat(dolduk("run", fill, "--moves", "A1 B1", "--json").out()).contains("\"stuck\": true");
        assertThat(withInput("(;SZ[2:1];B[aa];W[ba])(;SZ[2:1];B[aa])")
                        .run("run", fill)
                        .out())
                .containsOnlyOnce(words);
        assertThat(withInput("A1 B1\n").onTerminal(Map.of()).run("run", fill).err())
                .contains(words);
    }

    @Test
    void anErrorInAMoveThatWasNotPlayedIsNotTheGames() throws IOException {
        Result result = dolduk("run", program("get r(a, b)\ndisplay 1 / (a - a)\n"));
        assertThat(result.exitCode()).isZero();
        assertThat(result.out()).endsWith("black to move\n");
    }

    @Test
    void whyExplainsTheLastTurnHoweverItEnded() throws IOException {
        assertThat(dolduk("run", "tictactoe", "--moves", "A1 B1 A2 B2 A3", "--why")
                        .out())
                .contains("Move 5, black A3, is accepted");
        Path failing = program("get r(a, b)\nif < a = 19 > { display 1 / (a - a) }\n");
        Result failed = dolduk("run", failing, "--moves", "A1", "--why");
        assertThat(failed.exitCode()).isEqualTo(3);
        assertThat(failed.out()).contains("Move 1, black A1", "a = 19");
        Path failingAtOnce = program("if < ROWS = 19 > { display 1 / (ROWS - 19) }\nget r(a, b)\n");
        assertThat(dolduk("run", failingAtOnce, "--why").out()).contains("ROWS = 19");
    }

    @Test
    void whyLeavesAJudgesAnswerAloneOnStdout() {
        Result result = dolduk("run", "omok", "examples/five.in", "--why");
        assertThat(result.out()).isEqualTo("1\n12 7\n");
        assertThat(result.err()).isNotEmpty();
    }

    @Test
    void quietListsOnlyWhatWentWrong() {
        String games = "(;SZ[3];B[aa];B[bb])(;SZ[3];B[aa];W[aa])(;SZ[3])";
        assertThat(withInput(games).run("run", "go").err()).contains("warning");
        Result quiet = withInput(games).run("run", "go", "--quiet");
        assertThat(quiet.exitCode()).isEqualTo(1);
        assertThat(quiet.err()).isEmpty();
        assertThat(quiet.lines()).hasSize(2).endsWith("3 games: 2 open, 1 refused");
        assertThat(quiet.lines().get(0)).contains("#2");
        assertThat(withInput(games).run("run", "go", "--quiet", "--json").jsonLines())
                .hasSize(3);
        assertThat(dolduk("run", "go", "--moves", "D4", "-q").lines()).containsExactly("white to move after 1 move");
    }

    @Test
    void theOutputIsTheSameOnAnyNumberOfThreads() {
        String games = "(;SZ[3];B[aa];W[bb])(;SZ[3];B[aa];W[aa])(;SZ[4];B[];W[])".repeat(100);
        Result one = withInput(games).run("run", "go", "--threads", 1);
        assertThat(one.lines()).hasSize(301);
        assertThat(withInput(games).run("run", "go", "--threads", 5)).isEqualTo(one);
        assertThat(dolduk("run", "go", "--threads", 999).err()).contains("at most 256");
    }
}
