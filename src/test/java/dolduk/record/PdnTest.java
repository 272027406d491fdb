package dolduk.record;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.Shared;
import dolduk.app.cli.Cli;
import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Size;
import dolduk.record.read.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PdnTest {
    private static GameRecord read(String pdn) {
        return Records.read(pdn, ReadOptions.of(Size.square(8), Coords.GTP));
    }

    private static Cli.Result run(String pdn) {
        return Cli.withInput(pdn).run("run", "draughts", "--json");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. 11-15 22-18 2. 15x22 25x18 *",
                "11-15 22-18 15x22 25x18",
                "1.11-15 22-18\r\n2.15:22 25X18 1/2-1/2\r\n",
                "1. 11 - 15 22-18 2. 15x 22 25x18 1-1",
                "1. 11–15 22–18 2. 15×22 25×18 0–1",
                "% a remark\n[Event \"The \\\"Open\\\"\"]\n\n1. 11-15! {best (by far)} 22-18(?) $2 (1... 23-19 (1... 24-20)) 2. 15x22* 2... 25x18 1-0",
                "A title\n[GameType \"21\"]\n1. f6-e5 c3d4 2. e5xc3 b2xd4",
                "[GameType \"21,B,8,8,N1,0\"]\n11-15\n22-18\n15x22\n25x18"
            })
    void everySpellingIsTheSameGame(String pdn) {
        assertThat(Records.moves(read(pdn))).isEqualTo("F6-E5, C3-D4, E5-C3, B2-D4");
        assertThat(run(pdn).json().get("moves").getAsInt()).isEqualTo(4);
    }

    /** The expected points are where the PDN standard's diagrams put square 1, with White at the bottom. */
    @ParameterizedTest
    @CsvSource({"20, B10, WHITE", "21, B8, BLACK", "22, A8, WHITE", "24, H1, WHITE", "27, B12, WHITE"})
    void theGameTypeNumbersTheBoard(String type, String first, Colour opener) {
        GameRecord game = read("[GameType \"" + type + "\"]\n1. 1-2");
        assertThat(Records.moves(game)).startsWith(first + "-");
        assertThat(game.firstSide()).isEqualTo(opener);
    }

    @Test
    void aFenGivesThePiecesTheKingsAndTheSideToMove() {
        JsonObject game =
                run("[FEN \"W:WK1,30-31:B4,K29.\"]\n1... 1-6 2. 29-25 *").json();
        assertThat(game.get("board").toString())
                .isEqualTo(
                        "[\".......X\",\"..O.....\",\"........\",\"........\",\"........\",\"........\",\".X......\",\"..O.O...\"]");
        assertThat(game.get("marks").toString()).isEqualTo("{\"K\":[\"C7\",\"B2\"]}");
        assertThat(Cli.withInput("[FEN \"W:WK1:B4\"]")
                        .run("run", "breakthrough")
                        .err())
                .contains("points marked K");
    }

    @ParameterizedTest
    @CsvSource({
        // The jumps are one with a single route, one that forks and is named in full or by a middle square, and a ring
        // that ends alike in both directions.
        "'B:W6,15,24:B1', 1x28, B+",
        "'B:W6,7,14,15:B2', 2x9x18, ",
        "'B:W6,7,14,15,23:B2', 2x11x27, ",
        "'B:W6,7,14,15:BK2', 2x2, B+"
    })
    void aShortenedCaptureIsFoundAmongTheLegalMoves(String fen, String move, String result) {
        JsonObject game = run("[FEN \"" + fen + "\"]\n1. " + move).json();
        assertThat(game.get("moves").getAsInt()).isEqualTo(1);
        assertThat(game.get("status").getAsString()).isEqualTo(result == null ? "open" : "over");
    }

    @Test
    void anAmbiguousCaptureIsAnErrorAtItsPlace() {
        Cli.Result result = Cli.withInput("[FEN \"B:W6,7,14,15:B2\"]\n1. 2x18").run("run", "draughts");
        assertThat(result.err()).startsWith("stdin:2:4: error: '2x18' could be D8-B6-D4 or D8-F6-D4");
        assertThat(result.exitCode()).isEqualTo(2);
    }

    @Test
    void anIllegalMoveIsRefusedByTheProgram() {
        assertThat(run("1. 11-15 22-18 2. 9-13").json().get("refusal").toString())
                .contains("a jump is compulsory");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1. 11-15 22-18 2. 15x33            | 1:19: there is no square 33
            1. 11-15 22-18 oops                | 1:16: 'oops' is not a move
            1. 11-15 22-18 {so                 | 1:16: this comment has no closing }
            1. 11-15 22-18 (2. 15x22           | 1:16: this variation has no closing )
            1. 11-15 22-18 /FEN "B:W1:B2"/     | 1:16: a position among the moves
            [GameType "39"]                    | 1:12: '39' is not a known kind
            [GameType "21,B,99,8,N1,0"]        | 1:12: a board has 1 to 52
            [FEN "B:W1:B1"]                    | 1:7: '1' names a square for the second time
            [FEN "B:W1:BQ"]                    | 1:7: 'Q' is not a square
            [FEN "B:W1:R2"]                    | 1:7: 'R2' is not B or W
            [FEN "B:W:B"]                      | 1:7: this position has no piece
            """)
    void aFaultIsNamedWithItsPlace(String pdn, String message) {
        assertThat(Cli.withInput(pdn).run("run", "draughts").err().replace(": error", ""))
                .startsWith("stdin:" + message);
    }

    @Test
    void aFaultyGameStopsNoOther() {
        List<JsonObject> games = run("""
                [Event "1"]
                1. 11-15 {never closed
                [Event "2"]
                [FEN "B:W6,7,14,15:B2"]
                1. 2x18 1-0
                [Event "3"]
                1. 9-13 0-1
                """).jsonLines();
        assertThat(games)
                .extracting(game -> game.get("status").getAsString())
                .containsExactly("error", "error", "open");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. 11-15 22-18 *\n1. 9-13 *\n",
                "1. 11-15 22-18 * 9-13 *",
                "1. 11-15 22-18 1-0\n\n1. 9-13 0-1",
                "1. 11-15 22-18 *\n[Event \"2\"]\n1. 9-13 *"
            })
    void aGameWithNoTagsIsNotDropped(String pdn) {
        assertThat(run(pdn).jsonLines())
                .extracting(game -> game.get("moves").getAsInt())
                .containsExactly(2, 1);
    }

    @Test
    void namesResultsAndCommentsAreKept() {
        assertThat(read("[Black \"B\"]\n[White \"W\"]\n[Result \"1-0\"]\n1. 11-15 {usual} 22-18 1-0")
                        .info())
                .isEqualTo(new GameInfo("B", "W", "", "", "1-0", Map.of(1, "usual")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Problem 1. 9x9\n0 1 0\n0 0 0\n0 0 2",
                "Played 2024-12-25 10-12\nD4 Q16",
                "# 1. 11-15 22-18\nD4 Q16"
            })
    void otherTextIsNotTakenForPdn(String text) {
        assertThat(Records.refusal(text)).isEqualTo("accepted");
    }

    @Test
    void theGameTypeChoosesTheRules() {
        String game = "[FEN \"W:W32,35:B1,19,27,30\"]\n1. 32x21";
        assertThat(run("[GameType \"20\"]" + game).json().get("refusal").toString())
                .contains("the most");
        assertThat(run("[GameType \"21,W,10,10,N2,0\"]" + game)
                        .json()
                        .get("status")
                        .getAsString())
                .isEqualTo("open");
        assertThat(Cli.withInput("[GameType \"40\"]" + game)
                        .run("run", "draughts")
                        .err())
                .contains("frisian", "international");
    }

    @ParameterizedTest
    @CsvSource({"international, 20, 32-28 19-23 28x19, 2. 28x19", "russian, 25, c3-d4 f6-e5 d4xf6, 2. d4xf6"})
    void aSavedGameNamesItsKind(String rules, int type, String moves, String last, @TempDir Path folder)
            throws IOException {
        Path file = folder.resolve("game.pdn");
        Cli.dolduk(
                "best", "draughts", "--set", "RULES=" + rules, "--moves", moves, "--player", "random", "--save", file);
        assertThat(Files.readString(file)).contains("[GameType \"" + type + "\"]", last);
        assertThat(Cli.dolduk("run", "draughts", file, "--json")
                        .json()
                        .get("moves")
                        .getAsInt())
                .isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"DUTCH96H.pdn", "wk2003.pdn"})
    void internationalTournamentGamesReplay(String file) {
        Cli.Result result = Cli.dolduk("run", "draughts", Shared.path("corpus/draughts-other/" + file), "--json");
        assertThat(result.jsonLines())
                .hasSizeGreaterThan(10)
                .allMatch(game -> game.get("status").getAsString().matches("open|over"));
    }

    @Test
    void theOldMatchGamesReplay() {
        Cli.Result result = Cli.dolduk("run", "draughts", Shared.path("corpus/draughts"), "--json");
        assertThat(result.jsonLines())
                .hasSize(30)
                .allMatch(game -> game.get("status").getAsString().equals("open"));
        assertThat(result.jsonLines().get(0).get("moves").getAsInt()).isEqualTo(44);
    }
}
