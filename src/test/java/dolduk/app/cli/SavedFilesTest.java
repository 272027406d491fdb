package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.Shared;
import dolduk.app.cli.Cli.Result;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests files as real servers and editors wrote them, and inputs on which other programs have failed. */
class SavedFilesTest {
    @Test
    void eachFirstGameHasItsExpectedValues() throws IOException {
        Path table = Shared.path("corpus/go-expected.tsv");
        List<String> rows = Files.readAllLines(table).stream()
                .filter(row -> row.startsWith("as-saved/"))
                .toList();
        assertThat(rows).isNotEmpty();
        for (String row : rows) {
            List<String> fields = List.of(row.split("\t"));
            JsonObject game = dolduk(
                            "run", "go", table.resolveSibling(fields.get(0)), "--set", "KO=" + fields.get(1), "--json")
                    .jsonLines()
                    .get(0);
            assertThat(summary(game)).as(row).isEqualTo(String.join(" ", fields.subList(2, 6)));
        }
    }

    @Test
    void everyGoGameReadsAndNoMoveIsRefused() {
        List<JsonObject> games =
                dolduk("run", "go", Shared.path("corpus/as-saved"), "--json").jsonLines();
        assertThat(games).hasSize(57).allMatch(game -> game.get("refusal").isJsonNull());
        assertThat(games.stream().map(game -> game.get("error")).filter(error -> !error.isJsonNull()))
                .hasSize(2)
                .allMatch(error -> error.getAsString().contains("another game than Go"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"euc-kr", "gb2312", "utf8"})
    void aGibPlaysAsItsConversionDoes(String name) {
        // A GIB game is under Korean rules, which its conversion does not say.
        assertThat(finished(name + ".gib"))
                .contains("\"over\"")
                .isEqualTo(finished(name + ".converted.sgf", "--set", "RULES=korean"));
    }

    /** Returns the JSON of a game that is counted as it stands, from its status on. */
    private static String finished(String file, String... flags) {
        List<String> arguments = new ArrayList<>(
                List.of("run", "go", Shared.path("corpus/as-saved/" + file).toString(), "--agree", "none", "--json"));
        arguments.addAll(List.of(flags));
        String json = dolduk(arguments.toArray()).out();
        return json.substring(json.indexOf("\"status\""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;SZ[9]C[dir\\\\];B[cc];W[gg])                     | simple      | open 2 1 1
            (;SZ[9]AB[aa:cb];W[ee])                            | simple      | open 1 6 1
            (;SZ[9]PB[表];B[cc];W[gg])                         | simple      | open 2 1 1
            (TE[cup]KO[6.5];B[pd];W[dp])                       | simple      | open 2 1 1
            (;SZ[9]AB[ba][cb][da]AW[ab][bb];B[aa];W[ca];B[ba]) | simple      | open 3 3 2
            (;SZ[9]AB[ba][cb][da]AW[ab][bb];B[aa];W[ca];B[ba]) | situational | open 3 3 2
            (;SZ[9]AB[ba][cb][da]AW[ab][bb];B[aa];W[ca];B[ba]) | positional  | refused 2 2 3
            (;SZ[9];B[hi];W[ii];B[ih];W[ii])                   | simple      | refused 3 2 0
            (;SZ[9]HA[2]AB[gc][cg];W[ee];B[gg])                | simple      | open 2 3 1
            """)
    void inputsThatTripOthers(String sgf, String ko, String expected) {
        Result result =
                withInput(sgf.getBytes(Charset.forName("Shift_JIS"))).run("run", "go", "--set", "KO=" + ko, "--json");
        assertThat(summary(result.json())).isEqualTo(expected);
        assertThat(result.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u001b[31m1\u001b[0m 0\n0 \u001b[1m2\u001b[m\n", "\u001b[32mA2\u001b[0m\nB1\n"})
    void aTerminalsColoursAreNotRead(String text) {
        Result result = withInput(text.getBytes(UTF_8)).run("run", "go", "--size", "2", "--json");
        assertThat(result.out()).contains("[\"X.\", \".O\"]");
        assertThat(result.err()).isEmpty();
    }

    /** Summarises a game as its status and its numbers of moves, black stones and white stones. */
    private static String summary(JsonObject game) {
        String board = game.get("board").toString();
        return game.get("status").getAsString() + " " + game.get("moves") + " "
                + board.chars().filter(c -> c == 'X').count() + " "
                + board.chars().filter(c -> c == 'O').count();
    }
}
