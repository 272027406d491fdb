package dolduk.search;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These tests use a program that forgets to end on a full board. Only games in which Black takes A1 get that far. */
class StuckGameTest {
    @TempDir
    Path folder;

    private Path program;

    @BeforeEach
    void write() throws IOException {
        program = Files.writeString(folder.resolve("forgot.rule"), """
                board 1 by 3
                M:
                  get r(a, b)
                  move p to r(a, b)
                  if < white(1, 1) Or black(1, 2) > { win p }
                  change (q, p)
                  goto M
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"count", "count --positions", "count --depth 4", "count --depth 5 --perft", "cycle"})
    void aSearchNamesTheGame(String command) {
        List<Object> arguments = new ArrayList<>(List.of(command.split(" ")));
        arguments.add(program);
        Cli.Result result = dolduk(arguments.toArray());
        assertThat(result.exitCode()).isZero();
        assertThat(result.err()).contains("white has no legal move, and the program gives no result", "A1 B1 C1");
        arguments.add("--json");
        assertThat(dolduk(arguments.toArray()).json().get("stuck")).hasToString("[\"A1\",\"B1\",\"C1\"]");
    }

    @Test
    void nothingIsSaidWhereEveryGameHasAResult() {
        assertThat(dolduk("count", "tictactoe").err()).isEmpty();
        assertThat(dolduk("count", program, "--depth", 2).err()).isEmpty();
        Path file = folder.resolve("none.sgf");
        assertThat(dolduk("playout", "tictactoe", "--save", file).err()).contains("nothing was saved");
        assertThat(file).doesNotExist();
    }

    @Test
    void playoutSavesTheFirstSuchGame() throws IOException {
        Path one = folder.resolve("one.sgf");
        Path many = folder.resolve("many.sgf");
        assertThat(dolduk("playout", program, "--save", one, "--threads", 1).exitCode())
                .isZero();
        dolduk("playout", program, "--save", many, "--threads", 5);
        assertThat(many).hasSameTextualContentAs(one);
        assertThat(dolduk("run", program, one).out()).contains("X O X", "has no legal move");
    }
}
