package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On 8×8 a bare list of moves may be an Othello transcript that leaves out passes. Its moves must count all the same. */
class EightByEightTest {
    @TempDir
    Path folder;

    private Path program;

    /** Only two corners can be played, and whoever holds H8 wins. */
    @BeforeEach
    void writeProgram() throws IOException {
        program = Files.writeString(folder.resolve("corners.rule"), """
                board 8 by 8
                TAKE:
                  get r(a, b)of at(8, 1) & at(1, 8) stuck goto JUDGE
                  move p to r(a, b)
                  change (q, p)
                  goto TAKE
                JUDGE:
                  if < white(1, 8) > { win white }
                  win black
                """);
    }

    @Test
    void aCaseIsSolvedAfterItsInput() throws IOException {
        Files.writeString(folder.resolve("blunder.txt"), "A1\n");
        Files.writeString(
                folder.resolve("corners.test"), "case Black took the wrong corner\n input blunder.txt\n solved W+\n");
        assertThat(dolduk("test", program).out()).contains("1 case passed");
    }

    @Test
    void thePerfectPlayerMovesAfterTheInput() {
        assertThat(dolduk("best", program, "--moves", "H8", "--player", "perfect", "--json")
                        .json()
                        .get("move")
                        .getAsString())
                .isEqualTo("A1");
    }

    @Test
    void aSavedGameHasTheInputsMoves() {
        Path saved = folder.resolve("o.moves");
        assertThat(dolduk("best", "othello", "--moves", "D3 C3 E6", "--player", "random", "--save", saved)
                        .exitCode())
                .isZero();
        Cli.Result again = dolduk("run", "othello", saved, "--json");
        assertThat(again.exitCode()).isZero();
        assertThat(again.json().get("moves").getAsInt()).isEqualTo(4);
    }

    @Test
    void aGameAgainstThePlayerGoesOnFromTheInput() {
        Cli.Result game = withInput("quit\n")
                .run("run", "go", "--size", "8", "--moves", "D4 E5", "--against", "random", "--json");
        assertThat(game.json().get("moves").getAsInt()).isEqualTo(2);
    }
}
