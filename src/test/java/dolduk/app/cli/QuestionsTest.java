package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dolduk.Shared;
import dolduk.app.cli.Cli.Result;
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

/** These tests run {@code playout}, {@code count}, {@code cycle} and {@code diff} from the command line. */
class QuestionsTest {
    @TempDir
    Path folder;

    private static Result command(String line) {
        return dolduk((Object[]) line.split(" "));
    }

    private static List<String> strings(JsonObject json, String field) {
        return json.getAsJsonArray(field).asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void playoutCountsTheKomiAndGivesTheSameGamesOnAnyThreads() {
        JsonObject one = command("playout go --size 3 --komi 9.5 --games 300 --seed -4 --threads 1 --json")
                .json();
        JsonObject three = command("playout go --size 3 --komi 9.5 --games 300 --seed -4 --threads 3 --json")
                .json();
        assertThat(one.remove("seconds").getAsDouble()).isPositive();
        three.remove("seconds");
        assertThat(one).isEqualTo(three);
        assertThat(one.get("black").getAsInt() + one.get("draws").getAsInt()).isZero();
        assertThat(one.get("white").getAsInt() + one.get("unfinished").getAsInt())
                .isEqualTo(300);
    }

    @Test
    void playoutReportsFromTheMovesGiven() {
        Result result = dolduk("playout", "tictactoe", "--games", 100, "--moves", "A1 B1 A2 B2 B3 C1 C3 C2");
        assertThat(result.exitCode()).isZero();
        assertThat(result.out())
                .contains("won by X    100  100.00%  (96.30 to 100.00)", "1.00 moves on average", "#### 100");
    }

    @Test
    void countStartsFromAnInputAndItsMoves() throws IOException {
        Path grid = file("start.in", "1 2 1\n1 2 0\n0 0 0\n");
        assertThat(dolduk("count", "tictactoe", grid, "--to-move", "white", "--depth", 1)
                        .out())
                .isEqualTo("4 sequences of 1 move\n");
        assertThat(dolduk("count", "tictactoe", grid, "--moves", "A1", "--positions", "--json")
                        .json()
                        .get("positions")
                        .getAsInt())
                .isOne();
        Result endless = command("count go --size 2 --json");
        assertThat(endless.exitCode()).isOne();
        assertThat(endless.json().get("games").isJsonNull()).isTrue();
    }

    @Test
    void theLoopCanBeRunAndTheSavedGameHoldsTheStartToo() {
        Path saved = folder.resolve("loop.sgf");
        Result found =
                dolduk("cycle", "yeoul", "--size", 2, "--to-move", "white", "--moves", "B1", "--json", "--save", saved);
        assertThat(found.exitCode()).isOne();
        assertThat(found.json().get("endless").getAsBoolean()).isTrue();
        List<String> loop = strings(found.json(), "loop");
        Result again = dolduk("run", "yeoul", saved, "--moves", (String.join(" ", loop) + " ").repeat(3), "--json");
        assertThat(again.err()).isEmpty();
        assertThat(again.json().get("status").getAsString()).isEqualTo("open");
        assertThat(again.json().get("moves").getAsInt())
                .isEqualTo(1 + strings(found.json(), "prefix").size() + 4 * loop.size());
    }

    @Test
    void noEndlessGameSaysWhatAStateIs() {
        Result result = command("cycle go --size 1x3 --set KO=positional");
        assertThat(result.exitCode()).isZero();
        assertThat(result.out()).startsWith("no endless game").contains("SEEN and PASSED");
    }

    @ParameterizedTest
    @CsvSource({
        "cycle tictactoe --max-states 50, endless, max-states",
        "cycle gomoku --timeout 0.2, endless, timeout",
        "count tictactoe --max-states 50, games, max-states",
        "count go --depth 9 --timeout 200ms, games, timeout",
        "count go --positions --max-states 50, positions, max-states",
        "diff go go --max-states 500, differ, max-states"
    })
    void aSearchThatIsCutShortGivesNoAnswer(String line, String field, String reason) {
        Result json = command(line + " --json");
        assertThat(json.exitCode()).isEqualTo(3);
        assertThat(json.json().get(field).isJsonNull()).isTrue();
        assertThat(json.json().get("stopped").getAsString()).isEqualTo(reason);
        assertThat(command(line).out()).startsWith("stopped by --" + reason + " after ");
    }

    @Test
    void aTimeoutBreaksOffALongTurnAndKeepsTheGamesPlayed() throws IOException {
        Path spin = file("spin.rule", "get r(a, b)\nL:\ngoto L\n");
        assertThat(dolduk("cycle", spin, "--max-steps", "1e18", "--timeout", "0.2")
                        .out())
                .startsWith("stopped by --timeout");
        Result playout = command("playout tictactoe --games 1e15 --timeout 0.3 --json");
        assertThat(playout.exitCode()).isEqualTo(3);
        assertThat(playout.json().get("unfinished").getAsInt()).isZero();
    }

    @Test
    void progressIsDrawnOnlyOnATerminal() {
        Object[] arguments = "count go --positions --size 5 --timeout 0.5".split(" ");
        assertThat(dolduk(arguments).err()).doesNotContain("\r");
        assertThat(Cli.withInput("").onTerminal(Map.of()).run(arguments).err()).contains("\r");
    }

    @Test
    void aRunTimeErrorIsShownAndSavedWithItsGame() throws IOException {
        Path faulty =
                file("faulty.rule", "board 1 by 2\nL:\nget r(a, b)\nmove p to r(a, b)\ndisplay 1 / n-ALL(r)\ngoto L\n");
        Path saved = folder.resolve("error.sgf");
        Result result = dolduk("count", faulty, "--save", saved);
        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.err()).contains("faulty.rule:5:", "on the last move of: A1 B1");
        assertThat(saved).content().contains(";B[aa];B[ba]");
    }

    @Test
    void diffShowsBothVerdictsAndSavesTheRefusedMove() {
        Path saved = folder.resolve("parting.sgf");
        String line = "diff go go --size 2x2 --set SUICIDE=allowed --set-b SUICIDE=forbidden";
        assertThat(command(line).out()).contains("A (go.rule, SUICIDE=allowed): accepted", "is refused: suicide");
        List<Object> arguments = new ArrayList<>(List.of(line.split(" ")));
        arguments.addAll(List.of("--json", "--save", saved));
        Result result = dolduk(arguments.toArray());
        assertThat(result.exitCode()).isOne();
        assertThat(result.json().getAsJsonObject("a").get("status").getAsString())
                .isEqualTo("open");
        assertThat(result.json().getAsJsonObject("b").get("refusal"))
                .isEqualTo(dolduk("run", "go", saved, "--set", "SUICIDE=forbidden", "--json")
                        .json()
                        .get("refusal"));
    }

    @Test
    void diffSetsAnOptionThatOnlyOneSideHasAndSeesAPartingInTheInput() {
        Result result = dolduk("diff", "yeoul", "go", "--set", "KO=positional", "--moves", "D4 pass Q16");
        assertThat(result.exitCode()).isOne();
        assertThat(result.out()).startsWith("they differ at move 2 (white pass)");
        assertThat(command("diff tictactoe tictactoe").out()).startsWith("no difference");
    }

    @Test
    void recordsAreGroupedByReasonAndABadOneStopsNoOther() throws IOException {
        file("a.sgf", "(;SZ[5];B[aa];W[])(;SZ[5];B[cc])(;SZ[5];B[aa];W[aa])(;SZ[5];B[])");
        file("b.sgf", "(;SZ[99])");
        file("c.sgf", "(;SZ[5];B[ba];W[ee];B[ab];W[ed];B[bb];W[ec];B[aa])");
        Result result = dolduk("diff", "yeoul", "go", "--records", folder);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("b.sgf");
        assertThat(result.lines().get(0)).startsWith("2 games: only A (yeoul.rule) refuses: ");
        assertThat(result.out())
                .contains("a.sgf #4: move 1 (black pass)", "binool", "c.sgf: move 7 (black A5)")
                .contains("they differ in 3 of 5 games; in 1 game both refuse the same move; 1 other could not");
        assertThat(dolduk("diff", "yeoul", "go", "--json", "--records", folder).jsonLines())
                .extracting(json -> json.get("differ").toString())
                .containsExactly("true", "false", "false", "true", "null", "true");
    }

    @Test
    void yeoulPartsFromGoInTheProfessionalGamesThatItRefuses() throws IOException {
        List<String> expected = Files.readAllLines(Shared.path("cases/yeoul-records.tsv")).stream()
                .map(line -> line.split("\t", -1))
                .filter(row -> row[0].startsWith("pro/") && row[1].equals("refused"))
                .map(row -> Path.of(row[0]).getFileName() + " " + row[2])
                .toList();
        assertThat(dolduk("diff", "yeoul", "go", "--json", "--records", Shared.path("corpus/pro"))
                        .jsonLines())
                .filteredOn(json -> json.get("differ").getAsBoolean())
                .extracting(json -> Path.of(json.get("input").getAsString()).getFileName() + " "
                        + (json.getAsJsonArray("moves").size() - 1))
                .hasSize(32)
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void saveNeverOverwritesAnInput() throws IOException {
        Path game = file("game.sgf", "(;SZ[2];B[aa])");
        assertThat(dolduk("cycle", "go", game, "--save", game).exitCode()).isEqualTo(2);
        assertThat(dolduk("diff", "yeoul", "go", "--save", game, "--records", folder)
                        .exitCode())
                .isEqualTo(2);
        assertThat(game).hasContent("(;SZ[2];B[aa])");
    }

    @ParameterizedTest
    @CsvSource({
        "cycle omok, has no get",
        "count go --depth 2 --positions, only one of them",
        "count go --depth -1, --depth is from 0",
        "playout go --games 0, a whole number from 1",
        "playout go --threads 9999, at most 256",
        "cycle go --timeout soon, not a time",
        "cycle go --save -, needs a file",
        "diff go tictactoe, choose the board with --size",
        "diff go yeoul --set KOO=simple, has no option KOO",
        "diff go yeoul --set-b KO=simple, has no option KO",
        "diff go go x.sgf --records y.sgf, put it after --records"
    })
    void badUsageIsExplained(String line, String words) {
        Result result = command(line);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(words);
        assertThat(result.out()).isEmpty();
    }
}
