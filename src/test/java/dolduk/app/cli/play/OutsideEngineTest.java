package dolduk.app.cli.play;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import dolduk.Installed;
import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutsideEngineTest {
    @TempDir
    Path folder;

    /**
     * Returns a fake engine that logs its process and commands, runs the action for matching ones, and accepts the
     * rest.
     */
    private String engine(String cases) throws IOException {
        assumeTrue(Installed.find("sh").isPresent(), "skipped: there is no sh");
        Path script = Files.writeString(folder.resolve("mock engine.sh"), """
                cd "$(dirname "$0")"
                echo $$ >> pids
                echo "A banner, which is no response"
                while read -r line; do
                  echo "$line" >> log
                  case $line in
                    %s ;;
                    quit) exit ;;
                    *) printf '=\\r\\n\\r\\n' ;;
                  esac
                done
                """.formatted(cases));
        return "gtp:sh '" + script + "'";
    }

    /** Returns the report of a game of Go in which both engines pass at once, and then name these dead stones. */
    private JsonObject countedBy(String deadForA, String deadForB, Path saved) throws IOException {
        String engine = engine("genmove*) printf '= pass\\n\\n' ;; final_status_list*) printf '= %s\\n\\n' \"$1\"");
        return withInput("O . X .\nO . X .\n")
                .run(
                        "match",
                        "go",
                        "-",
                        "--a",
                        engine + " " + deadForA,
                        "--b",
                        engine + " " + deadForB,
                        "--games",
                        1,
                        "--json",
                        "--save",
                        saved)
                .json();
    }

    @Test
    void enginesAgreeOnTheDeadStonesOrTheGameIsUnfinished() throws IOException {
        Path agreed = folder.resolve("agreed.sgf");
        assertThat(countedBy("A1", "A2", agreed).get("a").getAsInt()).isEqualTo(1);
        assertThat(Files.readString(agreed)).contains("RE[B+8]", "TB[");
        Path disputed = folder.resolve("disputed.sgf");
        assertThat(countedBy("A1", "C1", disputed).get("unfinished").getAsInt()).isEqualTo(1);
        assertThat(Files.readString(disputed)).contains("RE[?]", "disagree about the dead stones");
    }

    private List<String> lines(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            genmove*) echo no model >&2; exit 7 | B exited with status 7 before it answered 'genmove white'; its last message was: no model
            genmove*) printf '= Z9\\n\\n'       | B broke the rules: move 2 (O Z9) is refused
            genmove*) printf '= pass\\n\\n'     | B broke the rules: move 2 (O pass) is refused
            genmove*) printf '= 4?\\033\\n\\n'  | which is not a move
            genmove*) printf '= Resign\\n\\n'   | B resigned
            boardsize*) printf '? too small\\n\\n' | B rejected 'boardsize 3': too small
            """)
    void anEngineThatFailsLosesEachGameWithTheReason(String cases, String reason) throws IOException {
        Cli.Result result = dolduk("match", "tictactoe", "--a", "random", "--b", engine(cases), "--games", 2, "--json");
        assertThat(result.exitCode()).isZero();
        assertThat(result.json().get("a").getAsInt()).isEqualTo(2);
        assertThat(result.json().getAsJsonArray("forfeits")).hasSize(2);
        assertThat(result.json()
                        .getAsJsonArray("forfeits")
                        .get(0)
                        .getAsJsonObject()
                        .get("reason")
                        .getAsString())
                .contains(reason)
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @ValueSource(strings = {"*) sleep 600 & echo $! >> pids; wait", "*) yes chatter", "*) echo '= unfinished'"})
    void anEngineThatHangsIsEndedAndStartedAgain(String cases) throws Exception {
        Cli.Result result = dolduk(
                "match", "tictactoe", "--a", engine(cases), "--b", "random", "--games", 2, "--move-timeout", 0.5);
        assertThat(result.out())
                .contains("2 games ended by forfeit:", "game 2: A did not answer 'boardsize 3' within 0.5 s");
        for (String pid : lines("pids")) {
            // A process that has been killed takes a moment to go.
            for (int tries = 0; tries < 300 && isRunning(pid); tries++) {
                Thread.sleep(100);
            }
            assertThat(isRunning(pid)).as(pid).isFalse();
        }
    }

    /** Returns whether the process is running. One that is dead but not yet reaped has no command. */
    private static boolean isRunning(String pid) {
        return ProcessHandle.of(Long.parseLong(pid))
                .flatMap(handle -> handle.info().command())
                .isPresent();
    }

    @Test
    void anEngineIsToldTheBoardAndTheMoves() throws IOException {
        Path start = Files.writeString(folder.resolve("a.sgf"), "(;SZ[5]KM[6.5]AB[aa]AW[ee];B[cc];W[])");
        Cli.Result result = dolduk("best", "go", start, "--player", engine("genmove*) printf '=12 b2\\n\\n'"));
        assertThat(result.lines()).containsExactly("black plays B2");
        assertThat(lines("log"))
                .containsExactly(
                        "boardsize 5",
                        "clear_board",
                        "komi 6.5",
                        "play black A5",
                        "play white E1",
                        "play black C3",
                        "play white pass",
                        "genmove black",
                        "quit");
    }

    @Test
    void itIsToldEachMoveOnceAndStartsOverAfterAnUndo() throws IOException {
        String player = engine("genmove*) n=$((n + 1)); printf '= A%s\\n\\n' $n");
        Cli.withInput("B2\nC3\nundo\nC1\n").run("run", "tictactoe", "--against", player);
        assertThat(String.join("; ", lines("log")).replace("boardsize 3; clear_board; komi 0", "new"))
                .isEqualTo(
                        "new; play black B2; genmove white; play black C3; genmove white; new; play black B2; play white A1; play black C1; genmove white; quit");
    }

    @Test
    void aHexEngineIsSpokenToInItsDialect() throws IOException {
        String player = engine("genmove*) printf '= swap-pieces\\n\\n'");
        assertThat(dolduk("best", "hex", "--moves", "I2", "--player", player).lines())
                .containsExactly("white plays swap");
        dolduk("best", "hex", "--moves", "I2 swap", "--player", player);
        assertThat(lines("log")).contains("play black I2", "play white swap-pieces");
    }

    @Test
    void gnuGoBeatsRandomPlay() {
        String player = "gtp:" + Installed.require("gnugo", "3.8")
                + " --mode gtp --level 1 --seed 1 --chinese-rules --capture-all-dead --never-resign";
        JsonObject json = dolduk(
                        "match", "go", "--size", 5, "--komi", 0.5, "--a", player, "--b", "random", "--games", 2,
                        "--json")
                .json();
        assertThat(json.get("a").getAsInt()).isEqualTo(2);
        assertThat(json.getAsJsonArray("forfeits")).isEmpty();
    }

    @Test
    void anEngineThatAnswersWithoutReadingForfeits() throws IOException {
        String flood = engine("*) exec yes '= pass\n'");
        Cli.Result result = dolduk("match", "go", "--size", 3, "--a", "random", "--b", flood, "--games", 20);
        assertThat(result.out()).contains("ended by forfeit:", "B answered '= pass' before it was asked");
    }

    @Test
    void anEngineThatRejectsTheSwapIsSentThePosition() throws IOException {
        String player = engine("*swap*) printf '? invalid move\\n\\n' ;; genmove*) printf '= a1\\n\\n'");
        assertThat(dolduk("best", "hex", "--moves", "C2 swap E5", "--player", player)
                        .lines())
                .containsExactly("white plays A1");
        assertThat(lines("log"))
                .endsWith("clear_board", "komi 0", "play black E5", "play white B3", "genmove white", "quit");
    }

    @Test
    void anEngineThatRepeatsItsGamesGetsNoIntervals() throws IOException {
        String player = engine("genmove*) printf '= pass\\n\\n'");
        assertThat(dolduk("match", "go", "--size", 3, "--a", player, "--games", 6)
                        .out())
                .contains("there are no confidence intervals")
                .doesNotContain("95%");
    }
}
