package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dolduk.app.cli.Cli.Result;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests {@code dolduk run} on a single game. */
class RunCommandTest {
    /** This program displays each move. It refuses the corner, divides by zero in row 3, and scores the stones after a pass. */
    private static final String TOY = """
            board 3 by 3
            display "start"
            ASK:
              get r(a, b) else goto COUNT
              display at(a, b)
            JUDGE:
              if < a = 1 And b = 1 > { refuse "not the corner" }
              move p to r(a, b)
              if < 1 / (3 - a) = 7 > { goto JUDGE }
              change (q, p)
              goto ASK
            COUNT:
              score n-ALL(black), n-ALL(white)
            """;

    @TempDir
    Path folder;

    private Path toy;

    @BeforeEach
    void writeProgram() throws IOException {
        toy = Files.writeString(folder.resolve("toy.rule"), TOY);
    }

    @Test
    void printsTheOutputTheBoardAndTheVerdict() {
        assertThat(dolduk("run", toy, "--moves", "B2 C3")).isEqualTo(new Result(0, """
                start
                B2
                C3
                  A B C
                3 . . O
                2 . X .
                1 . . .
                black to move after 2 moves
                """, ""));
    }

    @Test
    void aRefusalNamesTheMoveReasonLineAndLabels() {
        Result result = dolduk("run", toy, "--moves", "B2 A3 C3");
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out())
                .contains("3[.]. .", "move 2 (white A3) is refused: not the corner", "line 7", "by way of JUDGE");
    }

    @Test
    void jsonHasEveryField() {
        assertThat(dolduk("run", toy, "--moves", "B2 A3", "--json").json())
                .isEqualTo(JsonParser.parseString("""
                {"input": "--moves", "game": 1, "status": "refused", "moves": 1, "next": "white", "result": null, "recorded": null,
                 "board": ["...", ".X.", "..."], "output": ["start", "B2"], "error": null,
                 "refusal": {"move": 2, "colour": "white", "point": "A3", "reason": "not the corner", "line": 7,
                             "file": "%s", "path": ["JUDGE"]}}""".formatted(toy)));
    }

    @ParameterizedTest
    @CsvSource({"B2 B2, B2", "B2 D9, D9"})
    void aRefusalBeforeTheTurnHasNoLineOrPath(String moves, String point) {
        JsonObject refusal =
                dolduk("run", toy, "--moves", moves, "--json").json().getAsJsonObject("refusal");
        assertThat(refusal.get("point").getAsString()).isEqualTo(point);
        assertThat(refusal.get("line").isJsonNull()).isTrue();
        assertThat(refusal.getAsJsonArray("path")).isEmpty();
    }

    @Test
    void legalMovesComeInReadingOrderThenPass() {
        assertThat(dolduk("run", toy, "--size", "2x3", "--moves", "B1", "--legal", "--json")
                        .out())
                .contains("\"legal\": [\"B2\", \"C2\", \"A1\", \"C1\", \"pass\"]");
        assertThat(dolduk("run", toy, "--moves", "pass", "--legal", "--json").out())
                .contains("\"legal\": []");
        assertThat(dolduk("run", toy, "--size", "1x2", "--legal", "--coords", "rowcol")
                        .out())
                .endsWith("2 legal moves: 1,2 pass\n");
    }

    @Test
    void aRunTimeErrorRollsTheTurnBack() {
        Result result = dolduk("run", toy, "--moves", "B2 A1 C3", "--json");
        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.out()).contains("\"status\": \"error\", \"moves\": 1", "[\"...\", \".X.\", \"...\"]");
        assertThat(result.json().get("error").getAsString()).contains("toy.rule:9:", "zero");
        assertThat(result.err()).contains("toy.rule:9:").doesNotContain("Exception");
    }

    @Test
    void maxStepsStopsALongTurn() {
        assertThat(dolduk("run", "omok", "examples/five.in", "--max-steps", "10")
                        .exitCode())
                .isEqualTo(3);
    }

    @Test
    void komiIsTheFlagsElseTheRecords() {
        Cli record = withInput("(;SZ[3]KM[2.5];B[bb];W[])");
        assertThat(record.run("run", toy).out()).endsWith("over after 2 moves: white wins by 1.5 (W+1.5)\n");
        assertThat(record.run("run", toy, "--komi", "1", "--json").out()).contains("\"result\": \"0\"");
        assertThat(record.run("run", toy, "--komi", "-1", "--json").out()).contains("\"result\": \"B+2\"");
    }

    @Test
    void theFirstSideIsTheFlagsElseTheRecords() {
        assertThat(withInput("(;SZ[3]PL[W])").run("run", toy).out()).endsWith("white to move\n");
        assertThat(withInput("(;SZ[3]PL[W])")
                        .run("run", toy, "--to-move", "black")
                        .out())
                .endsWith("black to move\n");
        assertThat(dolduk("run", toy, "--moves", "W B2").err()).isEmpty();
    }

    @Test
    void movesFollowTheInputOnItsBoard() {
        assertThat(withInput("0 0\n0 1")
                        .run("run", toy, "-", "--moves", "B2", "--json")
                        .out())
                .contains("\"input\": \"-\"", "\"board\": [\".X\", \".X\"]");
    }

    @Test
    void midGameSetupsChangeOnlyTheBoard() {
        Result result = withInput("(;SZ[3];B[bb];AE[bb]AB[cc];W[bb])").run("run", toy, "--json");
        assertThat(result.out()).contains("\"moves\": 2", "[\"...\", \".O.\", \"..X\"]");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void warnsOfMovesOutOfTurnAndAfterTheEnd() {
        Result result = dolduk("run", toy, "--moves", "B B2 B C2 pass C3 B3");
        assertThat(result.exitCode()).isZero();
        assertThat(result.err().lines())
                .containsExactly(
                        "--moves: warning: move 2 (black C2) is out of turn",
                        "--moves: warning: the game is over after 3 moves, so 2 more are not played");
    }

    @Test
    void aSizeThatContradictsTheInputIsAnError() {
        assertThat(withInput("(;SZ[3])").run("run", toy, "--size", "9"))
                .extracting(Result::exitCode, Result::out)
                .containsExactly(2, "");
    }

    @Test
    void aProgramWithNoGetPrintsOnlyWhatItDisplays() {
        String five = "1,1 2,1 1,2 2,2 1,3 2,3 1,4 2,4 9,9 2,5";
        assertThat(dolduk("run", "omok", "--moves", five)).isEqualTo(new Result(0, "2\n2 1\n", ""));
        assertThat(dolduk("run", "omok")).isEqualTo(new Result(0, "0\n", ""));
        assertThat(dolduk("run", "omok", "--moves", "20,1").err()).contains("is off the 19x19 board");
        assertThat(dolduk("run", "omok", "--moves", "A1 A1").err()).contains("move 2 (white A1) replaces a stone");
    }

    @Test
    void aProgramMayRefuseAPosition() throws IOException {
        Path program = Files.writeString(folder.resolve("no.rule"), "refuse \"no\"\n");
        Result result = dolduk("run", program);
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).startsWith("the position is refused: no");
    }

    @Test
    void formatAndEncodingCanBeNamed() {
        assertThat(withInput("1,2\n2,1")
                        .run("run", toy, "--format", "grid", "--json")
                        .out())
                .contains("[\"XO\", \"OX\"]");
        assertThat(withInput("B2").run("run", toy, "--format", "sgf").err()).contains("holds no SGF game");
        byte[] korean = "# 똠\n백 B2".getBytes(Charset.forName("x-windows-949"));
        assertThat(withInput(korean)
                        .run("run", toy, "--encoding", "cp949", "--json")
                        .out())
                .contains("\".O.\"");
    }

    @Test
    void controlCodesNeverReachTheTerminal() throws IOException {
        Path file =
                Files.writeString(folder.resolve("a.sgf"), "(;C[\u001b]0;x\u0007\u009b];B[\u001b\u007f\u007f\u007f])");
        for (Result result :
                new Result[] {dolduk("run", toy, file), dolduk("run", toy, file, "x\u001b\u009b", "--json")}) {
            assertThat(result.exitCode()).isEqualTo(2);
            assertThat(result.out() + result.err()).doesNotContain("\u001b", "\u0007", "\u007f", "\u009b");
        }
    }

    @Test
    void colourIsOnlyForATerminalThatWantsIt() {
        Object[] refused = {"run", toy, "--moves", "A3"};
        assertThat(withInput("").onTerminal(Map.of()).run(refused).out()).contains("\u001b[");
        assertThat(withInput("").onTerminal(Map.of("NO_COLOR", "1")).run(refused))
                .isEqualTo(dolduk(refused));
    }

    @Test
    void onATerminalItAsksAgainAfterARefusal() {
        Result result = withInput("b2\nb2\nwhat\na3\nc3\nundo\nc2\npass\n")
                .onTerminal(Map.of("NO_COLOR", "1"))
                .run("run", toy);
        assertThat(result.exitCode()).isZero();
        assertThat(result.err())
                .containsSubsequence(
                        "start",
                        "black 1> ",
                        "2 .[X].",
                        "occupied",
                        "'what' is not a move",
                        "not the corner",
                        "white 2> ");
        assertThat(result.out())
                .doesNotContain("start")
                .contains("3 . . .\n2 . X O")
                .endsWith("a draw\n");
    }
}
