package dolduk.app.gtp;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GtpTest {
    private static final String KO = "loadsgf examples/ko.sgf 9";

    @TempDir
    Path folder;

    /** Sends commands that are separated by semicolons, and returns the responses. The arguments follow {@code dolduk gtp}. */
    static List<String> talk(String commands, Object... arguments) {
        Object[] all = new Object[arguments.length + 1];
        all[0] = "gtp";
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        Cli.Result result = Cli.withInput(commands.replace(';', '\n')).run(all);
        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.out()).endsWith("\n\n");
        return Arrays.stream(result.out().split("\n\n")).map(String::strip).toList();
    }

    static String last(String commands, Object... arguments) {
        List<String> responses = talk(commands, arguments);
        return responses.get(responses.size() - 1);
    }

    @Test
    void framesResponsesAsTheSpecificationSays() {
        String input =
                "7 protocol_version\r\n\n  # a comment\n\t\nnosuchthing\n8\tna\0me # who?\n9 NAME\n10\nquit\nname\n";
        assertThat(Cli.withInput(input).run("gtp", "go").out())
                .isEqualTo(String.join(
                        "\n\n",
                        "=7 2",
                        "? unknown command",
                        "=8 Dolduk",
                        "?9 unknown command",
                        "?10 unknown command",
                        "= ",
                        ""));
    }

    @Test
    void knowsEveryCommandThatItLists() {
        List<String> listed = last("list_commands", "go").substring(2).lines().toList();
        assertThat(listed)
                .contains("protocol_version", "name", "version", "known_command", "list_commands", "quit")
                .contains("boardsize", "clear_board", "komi", "play", "genmove", "dolduk-why");
        assertThat(talk("known_command " + String.join(";known_command ", listed), "go"))
                .containsOnly("= true");
        assertThat(last("known_command fly", "go")).isEqualTo("= false");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            play B d4; play WHITE D4                          | ? illegal move
            play b Z9                                         | ? illegal move
            play b A0                                         | ? illegal move
            play b I3                                         | ? syntax error
            play red D4                                       | ? syntax error
            play b                                            | ? syntax error
            play b D4 D5                                      | ? syntax error
            play b D4; play b D5; gogui-rules_side_to_move    | = white
            play w PASS; play b pass; play w D4               | =
            play b pass; play w pass; is_legal b D4           | = 1
            play b pass; play w pass; play b D4; final_score  | = B+361
            play b pass; play w pass; play b Z9; gogui-rules_final_result       | = The game is a draw.
            play b pass; play w pass; play b D4; undo; gogui-rules_final_result | = The game is a draw.
            play b pass; play w pass; play b D4; undo; undo; undo; undo         | ? cannot undo
            play b resign                                     | ? syntax error
            play b swap-pieces                                | ? syntax error
            play b D4-D5                                      | ? syntax error
            boardsize 4 2; gogui-rules_board_size             | = 4 2
            boardsize 4 0                                     | ? unacceptable size
            play b D4; final_status_list dead                 | =
            final_status_list undead                          | ? syntax error
            boardsize 0                                       | ? unacceptable size
            boardsize 99999999999999999999                    | ? unacceptable size
            boardsize -9                                      | ? syntax error
            boardsize 9; boardsize 53; gogui-rules_board_size | = 9
            boardsize 2; play b A1; clear_board; all_legal w  | = A2 B2 A1 B1
            komi six                                          | ? syntax error
            komi NaN                                          | ? syntax error
            komi -1e2; final_score                            | = B+100
            komi 6.5; clear_board; boardsize 3; final_score   | = W+6.5
            boardsize 3; play b B2; komi 0.5; final_score     | = B+8.5
            final_score; play b D4                            | =
            play b pass; play w pass; komi 2; final_score     | = W+2
            play b pass; play w pass; undo; play w D4         | =
            undo                                              | ? cannot undo
            play b D4; undo; is_legal w D4                    | = 1
            play b D4; is_legal w D4                          | = 0
            is_legal b Z25                                    | = 0
            is_legal b pass                                   | = 1
            time_settings 60 0 0                              | =
            fixed_handicap 3                                  | = D4 Q16 D16
            fixed_handicap 9                                  | = D4 Q16 D16 Q4 D10 Q10 K4 K16 K10
            boardsize 12; fixed_handicap 2                    | = D4 J9
            boardsize 12; fixed_handicap 5                    | ? invalid number of stones
            boardsize 6; fixed_handicap 2                     | ? invalid number of stones
            fixed_handicap 1                                  | ? invalid number of stones
            fixed_handicap 2; gogui-rules_side_to_move        | = white
            fixed_handicap 2; undo                            | ? cannot undo
            play b D4; fixed_handicap 2                       | ? board not empty
            place_free_handicap 2                             | = D4 Q16
            place_free_handicap 361                           | ? invalid number of stones
            boardsize 2; set_free_handicap A1 b2; all_legal b | = A2 B1
            set_free_handicap A1                              | ? bad vertex list
            set_free_handicap A1 a1                           | ? bad vertex list
            set_free_handicap A1 B1 pass                      | ? bad vertex list
            set_free_handicap A1 B1 Z1                        | ? bad vertex list
            boardsize 2; set_free_handicap A1 A2 B1 B2        | ? bad vertex list
            loadsgf examples/missing.sgf                      | ? cannot load file
            loadsgf examples                                  | ? cannot load file
            loadsgf examples/ko.sgf; gogui-rules_board_size   | = 19
            loadsgf examples/eye-fill.sgf 99; is_legal b A1   | = 0
            loadsgf examples/eye-fill.sgf 7; is_legal b A1    | = 1
            loadsgf examples/eye-fill.sgf; undo; is_legal b A1 | = 1
            loadsgf examples/snapback.sgf; gogui-rules_captured_count       | = 3 1
            loadsgf examples/snapback.sgf; undo; gogui-rules_captured_count | = 0 1
            dolduk-why                                        | ? no move has been refused here; name one
            """)
    void answersTheLastCommand(String commands, String response) {
        assertThat(last(commands, "go")).isEqualTo(response);
    }

    @Test
    void aKoIsRefusedWithItsCauseOnStderr() {
        Cli.Result result = Cli.withInput(KO + "\nplay b F5\n").run("gtp", "go");
        assertThat(result.out()).isEqualTo("= \n\n? illegal move\n\n");
        assertThat(result.err()).startsWith("play: ko:");
        assertThat(last(KO + ";gogui-rules_board_gfx", "go")).isEqualTo("= MARK F5");
    }

    @Test
    void explainsAMoveWithoutPlayingIt() {
        List<String> responses =
                talk(KO + ";dolduk-why F5;play b F5;dolduk-why;dolduk-why w F5;is_legal w F5;dolduk-why E5", "go");
        assertThat(responses.get(1)).contains("ko: play elsewhere").isEqualTo(responses.get(3));
        assertThat(responses.get(4)).startsWith("=").doesNotContain("refused");
        assertThat(responses.get(5)).isEqualTo("= 1");
        assertThat(responses.get(6)).contains("occupied");
    }

    @Test
    void loadsgfSetsTheKomiAndAppliesLaterSetups() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), "(;SZ[3:2]KM[1.5];B[aa];AW[cb];W[ca])");
        assertThat(talk("loadsgf " + file + ";gogui-rules_board_size;gogui-rules_board;final_score", "go"))
                .containsExactly("=", "= 3 2", "= X . O\n. . O", "= W+2.5");
    }

    @Test
    void theLongerSideKeepsABoardThatIsNotSquare() {
        String asked = ";gogui-rules_board_size;";
        assertThat(talk("boardsize 9" + asked + "boardsize 7" + asked + "boardsize 9" + asked, "go", "--size", "5x9"))
                .containsExactly("=", "= 9 5", "=", "= 7", "=", "= 9 5");
    }

    @Test
    void listsEachChainAsAlive() {
        assertThat(last("play b A1;play w C3;play b A2;play b C1;final_status_list alive", "go"))
                .isEqualTo("= A2 A1\nC1\nC3");
    }

    @Test
    void loadsARecordThatResumesAfterTwoPasses() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), "(;SZ[2];B[aa];W[];B[];W[bb];B[ab];W[];B[])");
        assertThat(talk("loadsgf " + file + ";gogui-rules_board;gogui-rules_final_result", "go"))
                .containsExactly("=", "= X .\nX O", "= Black wins by 1.");
        assertThat(last("loadsgf " + file + " 5;gogui-rules_board", "go")).isEqualTo("= X .\n. O");
    }

    @Test
    void printsTheGameAndSavesItOverNothingElse() throws IOException {
        Path file = folder.resolve("saved.sgf");
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
        List<String> responses = talk(
                "boardsize 9;komi 0.5;fixed_handicap 2;play w E5;printsgf;printsgf " + file + ";printsgf " + notes
                        + ";showboard;boardsize 5;komi 9;loadsgf " + file + ";showboard",
                "go");
        assertThat(responses.get(4))
                .contains("SZ[9]", "KM[0.5]", "[gc]", "[cg]", ";W[ee]")
                .isEqualTo("= "
                        + Files.readString(file).replaceFirst("XC\\[.*?]", "").strip());
        assertThat(responses.get(6)).isEqualTo("? cannot save file");
        assertThat(notes).hasContent("mine");
        assertThat(responses.get(11)).isEqualTo(responses.get(7));
    }

    @Test
    void showsTheBoardBelowTheSign() {
        assertThat(last("play b A1;showboard", "go", "--size", "2x3")).isEqualTo("= \n  A B C\n2 . . .\n1 X . .");
    }

    @Test
    void placesAFreeHandicapBeyondTheFixedPoints() {
        assertThat(last("place_free_handicap 80", "go", "--size", 9)
                        .substring(2)
                        .split(" "))
                .hasSize(80)
                .doesNotHaveDuplicates();
    }

    @Test
    void refereesOthelloForGoGui() {
        String questions = "gogui-rules_game_id;gogui-rules_board_size;gogui-rules_legal_moves;"
                + "gogui-rules_board_gfx;gogui-rules_final_result;final_score";
        assertThat(talk(questions, "othello"))
                .containsExactly(
                        "= Othello",
                        "= 8",
                        "= D3 C4 F5 E6",
                        "= CIRCLE D3 C4 F5 E6",
                        "= The game is not over.",
                        "? cannot score");
    }

    @Test
    void goGuiSeesEachStoneWhereItsVertexIs() {
        assertThat(last("play b B1;gogui-rules_board", "othello", "--size", 4))
                .isEqualTo("= . . . .\n. X O .\n. X X .\n. X . .");
        assertThat(last("boardsize 10;gogui-rules_legal_moves", "othello")).isEqualTo("= E7 D6 G5 F4");
        assertThat(last("play b P1;gogui-rules_board", "gomoku")).endsWith(". . X");
        assertThat(last("play b I1", "gomoku")).startsWith("?");
        assertThat(last("play b O1;gogui-rules_board", "gomoku", "--coords", "renju"))
                .endsWith(". . X");
    }

    @Test
    void hexGuiGetsItsOwnCoordinatesFromAnyProgram() {
        assertThat(last("hexgui-analyze_commands;play b a1;all_legal w", "nogo", "--board", "2 by 2 hex"))
                .isEqualTo("= B1 A2 B2");
    }

    @Test
    void aFinishedGameHasAResultAndNoLegalMove() {
        String game = "play b A1;play w A2;play b B1;play w B2;play b C1;";
        String questions = "gogui-rules_legal_moves;gogui-rules_final_result;final_score;genmove w;genmove b";
        assertThat(talk(game + questions, "tictactoe")).endsWith("=", "= Black wins.", "= B+", "= resign", "= pass");
        assertThat(last("play b pass;play w pass;gogui-rules_final_result", "go", "--komi", 7.5))
                .isEqualTo("= White wins by 7.5.");
        assertThat(talk("gogui-rules_final_result;genmove b", "yeoul", "--size", 1))
                .containsExactly("= Black has no legal move.", "= resign");
    }

    @Test
    void generatesLegalMovesRepeatablyForASeed() {
        String commands = "reg_genmove b;" + "genmove b;genmove w;".repeat(2) + "all_legal b";
        List<String> responses = talk(commands, "tictactoe", "--seed", 3);
        assertThat(talk(commands, "tictactoe", "--seed", 3)).isEqualTo(responses);
        assertThat(String.join(" ", responses.subList(1, 6)).replace("= ", "").split(" "))
                .containsExactlyInAnyOrder("A1", "A2", "A3", "B1", "B2", "B3", "C1", "C2", "C3");
    }

    @Test
    void aRunTimeErrorFailsOneCommandAndChangesNothing() throws IOException {
        Path program = Files.writeString(
                folder.resolve("my-2nd.rule"),
                "display 1 / (ROWS - 2)\nGO:\nget r(a, b)\nmove p to r(a, b)\ndisplay 1 / (b - 1)\ngoto GO\n");
        List<String> responses = talk(
                "play b A1;play b B1;boardsize 2 2;gogui-rules_board;gogui-rules_game_id", program, "--size", "1x2");
        assertThat(responses.get(0)).startsWith("? ").contains("my-2nd.rule:5:", "division by zero");
        assertThat(responses.get(2)).startsWith("? ").contains("my-2nd.rule:1:");
        assertThat(responses).endsWith("= . X", "= Mynd");
    }

    @Test
    void anOverlongLineFailsAlone() {
        assertThat(talk("1 komi " + "0".repeat(1_000_000) + "5;2 name #" + "x".repeat(1_000_000), "go"))
                .containsExactly("?1 syntax error", "=2 Dolduk");
    }

    @Test
    void aJudgeCannotPlay() {
        Cli.Result result = Cli.dolduk("gtp", "omok");
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("takes no moves");
    }
}
