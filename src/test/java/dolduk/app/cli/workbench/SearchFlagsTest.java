package dolduk.app.cli.workbench;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchFlagsTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** This variant differs from the plain program in one way at each point from B1 on, and in accepting a pass. */
    private Path program(boolean odd) throws IOException {
        return file(odd + ".rule", """
                board 1 by 5
                option ODD = %s
                MOVE:
                  get r(a, b) else goto PASS
                  if < {ODD And b = 2} Or {Non ODD And b = 3} > { refuse "no" }
                  move p to r(a, b)
                  if < ODD And b = 4 > { move q to at(a, b) }
                  if < ODD And b = 5 And TURN = 2 > { draw }
                  goto MOVE
                PASS:
                  if < ODD > { draw }
                  goto MOVE
                """.formatted(odd));
    }

    @ParameterizedTest
    @CsvSource({"a-refuses, B1", "b-refuses, C1", "board, D1", "result, A1 E1"})
    void onlyPassesOverOtherDifferences(String kind, String game) throws IOException {
        assertThat(dolduk("diff", program(true), program(false), "--only", kind, "--no-pass")
                        .lines())
                .contains("game: " + game);
    }

    @Test
    void aPassCountsUnlessItIsLeftOut() throws IOException {
        assertThat(dolduk("diff", program(true), program(false), "--only", "result")
                        .lines())
                .contains("game: pass");
        assertThat(dolduk("diff", "yeoul", "go", "--size", "1x2").exitCode()).isEqualTo(1);
        assertThat(dolduk("diff", "yeoul", "go", "--size", "1x2", "--only", "board")
                        .out())
                .startsWith("no difference of the kind asked for");
    }

    @Test
    void recordsAreFilteredToo() {
        Cli.Result result = dolduk("diff", "yeoul", "go", "--only", "b-refuses", "--records", "examples/eye-fill.sgf");
        assertThat(result.exitCode()).isZero();
        assertThat(result.out()).contains("in 1 game they differ in a way that was not asked for");
    }

    @Test
    void whyHasALineForEachMoveOfTheLoop() {
        assertThat(dolduk("cycle", "yeoul", "--size", "3", "--why").lines())
                .filteredOn(line -> line.contains("DUOOL → OPEN"))
                .extracting(line -> line.substring(0, line.indexOf(':')))
                .containsExactly("5. black C3", "6. white B3");
        JsonObject json =
                dolduk("cycle", "go", "--size", "2", "--why", "--json").json();
        assertThat(json.getAsJsonArray("why")).hasSameSizeAs(json.getAsJsonArray("loop"));
    }

    @Test
    void eachSizeOfAListHasItsAnswer() {
        assertThat(dolduk("count", "go", "--positions", "--size", "1x4,2x2..2x3")
                        .lines())
                .containsExactly("1x4: 41 positions", "2x2: 57 positions", "2x3: 489 positions");
        Cli.Result cycles = dolduk("cycle", "yeoul", "--size", "1x4,1x3", "--json");
        assertThat(cycles.exitCode()).isEqualTo(1);
        assertThat(cycles.jsonLines())
                .extracting(json -> json.get("size").getAsString() + " " + json.get("endless"))
                .containsExactly("1x4 true", "1x3 false");
        assertThat(dolduk("solve", "hex", "--size", "2..3", "--set", "SWAP=false", "--json")
                        .jsonLines())
                .extracting(json -> json.get("result").getAsString())
                .containsExactly("B+", "B+");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "run go --moves A1 --size 2,3|only count, cycle and solve take a list",
                "count go --size 3..2|is not a range of sizes",
                "count go --size 2,|is not a size",
                "cycle go --size 2,3 --save never.sgf|lists several boards",
                "diff go go --only ko|a-refuses, b-refuses, board, result",
                "diff go go --seed 2|are for two judges"
            })
    void explainsMisuse(String command, String message) {
        Cli.Result result = dolduk((Object[]) command.split(" ", -1));
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }
}
