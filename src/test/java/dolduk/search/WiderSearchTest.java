package dolduk.search;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** These tests run the searches from the command line on games with shapes, words, moves with parts and marks. */
class WiderSearchTest {
    @TempDir
    Path folder;

    /** One stone steps along a row of three. The set that is marked may change with each step. */
    private Path stepper(String name, String marking) throws IOException {
        return Files.writeString(folder.resolve(name), """
                board 1 by 3
                show SEEN as "+"
                if < Non black(m, n) > { move black to at(1, 1) }
                M:
                  get black(a, b)
                  then get r(y, x)of c-at(a, b)
                  move r to at(a, b)
                  move black to at(y, x)
                  %s
                  goto M
                """.formatted(marking));
    }

    @Test
    void marksArePartOfAPosition() throws IOException {
        Path plain = stepper("plain.rule", "move {} to SEEN");
        Path trail = stepper("trail.rule", "move at(a, b) to SEEN");
        assertThat(dolduk("count", plain, "--positions").out()).isEqualTo("3 positions\n");
        assertThat(dolduk("count", trail, "--positions").out())
                .as("the start, and each of four steps")
                .isEqualTo("5 positions\n");
        assertThat(dolduk("diff", plain, trail, "--json").json().get("moves")).hasToString("[\"A1-B1\"]");
    }

    @Test
    void aLoopOfMovesWithPartsReadsBack() throws IOException {
        Path program = stepper("plain.rule", "move {} to SEEN");
        Path saved = folder.resolve("loop.moves");
        assertThat(dolduk("cycle", program, "--save", saved).out()).contains("A1-B1 B1-A1");
        assertThat(dolduk("run", program, saved, "--json").json().get("moves").getAsInt())
                .isEqualTo(2);
    }

    @Test
    void aLoopOnATorusReadsBackWithNoFlag() {
        Path saved = folder.resolve("loop.moves");
        Cli.Result found = dolduk("cycle", "yeoul", "--board", "3 by 3 torus", "--save", saved, "--json");
        assertThat(found.exitCode()).isOne();
        JsonObject replayed = dolduk("run", "yeoul", saved, "--json").json();
        assertThat(replayed.get("moves").getAsInt())
                .isEqualTo(found.json().getAsJsonArray("prefix").size()
                        + found.json().getAsJsonArray("loop").size());
    }

    @Test
    void programsPartOnAWord() {
        Path saved = folder.resolve("swap.sgf");
        assertThat(dolduk("diff", "hex", "hex", "--size", 2, "--set-b", "SWAP=false", "--save", saved)
                        .out())
                .contains("game: A1 swap");
        assertThat(dolduk("run", "hex", saved).out()).contains("after 2 moves");
    }

    /** On a row of two, Black's stone leaves White no move: the other point would take its last liberty. */
    @Test
    void stuckEndsAGameWithAResult() {
        Cli.Result counted = dolduk("count", "nogo", "--size", "1x2");
        assertThat(counted.out() + counted.err()).isEqualTo("2 games\n");
        assertThat(dolduk("playout", "nogo", "--size", "1x2", "--json")
                        .json()
                        .get("black")
                        .getAsInt())
                .isEqualTo(1000);
    }
}
