package dolduk.app.gtp;

import static dolduk.app.gtp.GtpTest.last;
import static dolduk.app.gtp.GtpTest.talk;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests GTP for games other than Go: HexGui's dialect, other boards, and moves with parts. */
class OtherGamesTest {
    @TempDir
    Path folder;

    /** Runs the commands on a 3 by 3 Hex board, and returns its rows from the top. */
    private static String boardAfter(String commands) {
        List<String> responses = talk("boardsize 3 3;" + commands + ";gogui-rules_board", "hex");
        return responses.get(responses.size() - 1).substring(2).replace(" ", "").replace('\n', '/');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            play black b1                                                | .X./.../...
            play black b1; play white swap-pieces                        | .../O../...
            play black b1; play white SWAP; play black c3                | .../O../..X
            play black b1; play white swap-pieces; undo                  | .X./.../...
            play black b1; play white swap-sides; play white c3          | .X./.../..O
            play black b1; play white swap-sides; undo                   | .X./.../...
            play black b1; play white swap-pieces; play white c3         | .X./.../..O
            play black b1; play white swap-pieces; play white c3; undo; undo | .X./.../...
            play black b1; play white swap-pieces; play white z9         | .../O../...
            play black b1; clear_board; play white a2; play black c3     | .../O../..X
            play black b1; play white resign                             | .X./.../...
            """)
    void followsOldAndNewHexGui(String commands, String board) {
        assertThat(boardAfter(commands)).isEqualTo(board);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            boardsize 11 11; play black i1                               | =
            boardsize 4 2; is_legal black d2                             | = 1
            boardsize 4 2; is_legal black b4                             | = 0
            play white resign                                            | =
            play black swap-pieces                                       | ? illegal move
            play black pass                                              | ? illegal move
            time_left black 30                                           | =
            boardsize 2 2; play black a1; all_legal_moves                | = B1 A2 B2 swap-pieces
            boardsize 2 2; play black a1; play white swap-sides; all_legal white | = B1 A2 B2
            boardsize 2 2; play b a1; play w b1; final_score             | ? cannot score
            boardsize 2 2; play b a1; play w b1; play b a2; final_score  | = B+
            boardsize 2 2; play b a1; play w b1; play b a2; genmove w    | = resign
            """)
    void answersAsAHexEngine(String commands, String response) {
        assertThat(last(commands, "hex")).isEqualTo(response);
    }

    @Test
    void offersHexGuiOnlyCommandsThatItHas() {
        for (String line : last("hexgui-analyze_commands", "hex").substring(2).split("\n", -1)) {
            String command = line.split("/", -1)[2].replace("%m", "black").replace("%p", "a1");
            assertThat(last(command, "hex")).doesNotContain("unknown command", "syntax error");
        }
    }

    @Test
    void aBoardKeepsItsShape() {
        List<String> responses = talk(
                "all_legal b;gogui-rules_board;gogui-rules_board_gfx;boardsize 4;set_free_handicap A3 B2;"
                        + "boardsize 5;fixed_handicap 2;place_free_handicap 19;place_free_handicap 18",
                "go",
                "--board",
                "hexagon 2");
        assertThat(responses)
                .startsWith("= B3 C3 A2 B2 C2 A1 B1", "= ? . .\n. . .\n. . ?", "=")
                .containsSequence("? unacceptable size", "? bad vertex list", "=")
                .containsSequence("? invalid number of stones", "? invalid number of stones");
        assertThat(responses.get(8).split(" ")).hasSize(1 + 18);
        assertThat(talk("boardsize 9;boardsize 7", "morris")).containsExactly("? unacceptable size", "=");
    }

    @Test
    void playsAndSavesMovesWithParts() {
        Path file = folder.resolve("game.moves");
        String shown = "gogui-rules_board_gfx;showboard;gogui-rules_captured_count";
        List<String> responses = talk(
                "play w D1-D7;play w D1-D7-G7;" + shown + ";printsgf;printsgf " + file + ";clear_board;loadsgf " + file
                        + ";" + shown,
                "amazons");
        assertThat(responses).startsWith("? illegal move", "=");
        assertThat(responses.get(2)).startsWith("= CIRCLE ").endsWith("LABEL G7 #");
        assertThat(responses.get(3)).contains("#");
        assertThat(responses.subList(4, 9)).containsExactly("= 0 0", "? cannot print as SGF", "=", "=", "=");
        assertThat(responses.subList(9, 12)).isEqualTo(responses.subList(2, 5));
    }

    @ParameterizedTest
    @CsvSource({"hex", "draughts", "morris", "othello"})
    void aGeneratedGameCanBePlayedBackAndReloaded(String program) {
        Path file = folder.resolve("game.sgf");
        List<String> made = talk(
                "genmove b;genmove w;".repeat(15) + "printsgf " + file + ";showboard",
                program,
                "--seed",
                4,
                "--player",
                "random");
        StringBuilder again = new StringBuilder();
        for (int i = 0; i < 30; i++) {
            again.append(i % 2 == 0 ? "play b" : "play w")
                    .append(made.get(i).substring(1))
                    .append(';');
        }
        assertThat(last(again + "showboard", program)).isEqualTo(made.get(31));
        assertThat(last("loadsgf " + file + ";showboard", program)).isEqualTo(made.get(31));
    }

    @Test
    void tellsGoGuiOfHexagonalCellsAndThenNamesThemAsItDoes() {
        assertThat(last("gogui-rules_board_size", "go", "--board", "hexagon 5")).isEqualTo("= 9 hex");
        assertThat(talk(
                        "gogui-rules_board_size;boardsize 9 2;gogui-rules_board_size;play b J1;gogui-rules_board",
                        "hex"))
                .containsExactly("= 11 hex", "=", "= 9 2 hex", "=", "= . . . . . . . . .\n. . . . . . . . X");
        assertThat(last("gogui-rules_board", "morris")).startsWith("= . ? ? . ? ? .\n? . ? . ? . ?");
    }

    @Test
    void goGuiGetsRowOneLastWhereverTheProgramHasIt() {
        assertThat(last("play b A1;gogui-rules_board", "go", "--size", 2, "--coords", "top"))
                .isEqualTo("= . .\nX .");
    }

    @Test
    void genmoveNeverSwapsItsOwnStone() {
        for (int seed = 0; seed < 20; seed++) {
            assertThat(last("boardsize 2;genmove b;genmove w", "hex", "--player", "random", "--seed", seed))
                    .matches("= [AB][12]");
        }
    }
}
