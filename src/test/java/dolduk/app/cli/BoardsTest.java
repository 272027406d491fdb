package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dolduk.app.cli.Cli.Result;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests how the command line draws, reads and counts games with unusual boards, marks or moves with parts. */
class BoardsTest {
    @Test
    void eachShapeIsDrawnAsPlayersKnowIt() {
        assertThat(dolduk("run", "hex", "--size", 3, "--moves", "B1").out()).startsWith("""
                 A B C
                1 . X .
                 2 . . .
                  3 . . .
                     A B C
                """);
        assertThat(dolduk("run", "go", "--board", "hexagon 2", "--moves", "B2").out())
                .startsWith("""
                  B C
                 3 . .
                2 . X .
                 1 . . C
                    A B
                """);
        assertThat(dolduk("run", "go", "--board", "triangle 3", "--moves", "A1").out())
                .startsWith("""
                 A B C
                3 . . .
                 2 . .
                  1 X
                """);
        assertThat(dolduk("run", "morris", "--moves", "A7 B6").out()).startsWith("""
                  A   B   C   D   E   F   G
                7 X-----------.-----------.
                  |           |           |
                6 |   O-------.-------.   |
                """);
    }

    /** Plays a few random moves, and gives each diagram back to the same command. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            hex,                 --komi=0
            hex,                 --size=3x2
            go,                  --board=hexagon 2
            go,                  --board=hexagon 4
            go,                  --board=hexagon 14
            go,                  --board=triangle 2
            go,                  --board=triangle 12
            go,                  --board=4 by 5 hex torus
            go,                  --board=4 by 5 diagonal
            morris,              --komi=0
            amazons,             --komi=0
            draughts,            --komi=0
            chess, --komi=0
            """)
    void aPrintedDiagramReadsBack(String program, String flag) {
        Random random = new Random(1);
        for (String coords : List.of("gtp", "top", "rowcol")) {
            List<Object> command = List.of("run", program, flag, "--coords", coords);
            String moves = "";
            for (int turn = 0; turn < 2; turn++) {
                JsonArray legal = run("", command, "--moves", moves, "--legal", "--json")
                        .json()
                        .getAsJsonArray("legal");
                moves += " "
                        + legal.get(random.nextInt(Math.max(1, legal.size() - 1)))
                                .getAsString();
            }
            JsonObject played = run("", command, "--moves", moves, "--json").json();
            String diagram = run("", command, "--moves", moves).out();
            Result read = run(diagram, command, "--json");
            assertThat(read.err()).as(diagram).isEmpty();
            for (String field : List.of("board", "marks", "next")) {
                assertThat(read.json().get(field)).as(diagram).isEqualTo(played.get(field));
            }
        }
    }

    private static Result run(String input, List<Object> command, Object... more) {
        return withInput(input)
                .run(Stream.concat(command.stream(), Stream.of(more)).toArray());
    }

    @Test
    void aKingIsReadAndKeepsItsSideWithOrWithoutColour() {
        String diagram = "4 . . . OK\n3 . . . .\n2 .[XK]. .\n1 . . . .\n";
        Result json = withInput(diagram).run("run", "draughts", "--json", "--legal");
        assertThat(json.out()).contains("\"marks\": {\"K\": [\"D4\", \"B2\"]}", "B2-A3", "B2-C1");
        assertThat(withInput(diagram).run("run", "draughts").out()).contains("2 .  XK .");
        String coloured = withInput(diagram)
                .onTerminal(Map.of())
                .run("run", "draughts", "-")
                .out();
        assertThat(coloured).contains("\u001b[36mXK\u001b[0m", "\u001b[1;33mOK\u001b[0m");
        assertThat(withInput(coloured).run("run", "draughts", "--json", "--legal"))
                .isEqualTo(json);
    }

    @Test
    void aHexagonMayBeTypedWithoutLabels() {
        Result result = withInput("X .\n. O .\n. .\n").run("run", "go", "--board", "hexagon 2", "--json");
        assertThat(result.out()).contains("[\" X.\", \".O.\", \".. \"]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            X ./. O/. . .          | go;--board;hexagon 2          | this row has 2 points, but on the board hexagon 2 it has 3
            X ./. O .              | go;--board;hexagon 2          | the diagram has 2 rows
            X ./. Q ./. .          | go;--board;hexagon 2          | 'Q' is not X, O, a dot or one of the program's marks
            X . ./. . ./. . .      | go;--board;hexagon 2          | the stone at A3 is off the board
            X . ./. ./.            | go                            | for a hexagon or a triangle, name the board
            A1                     | go;--board;hexagn 2           | did you mean hexagon?
            A1                     | go;--board;hexagon 99         | the side of a hexagon is from 1 to 26
            A1                     | go;--board;triangle 3;--size;2x3 | the size of a triangle is one number
            A1                     | morris;--size;5               | a board of lines cannot change its size
            (;SZ[9];B[aa])         | go;--board;5 by 5 torus       | but --board says 5 by 5 torus
            A1/@board 3 by 3       | go                            | @board comes too late
            @mark "K" A1           | go                            | go.rule has no such mark
            A1 swapp               | hex                           | this program also takes swap
            """)
    void eachMisuseHasItsOwnMessage(String input, String arguments, String words) {
        Result result = run(input.replace('/', '\n'), List.of("run"), (Object[]) arguments.split(";"));
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(words);
    }

    @Test
    void sizeIsTheSideOfAHexagonAndABoardMayBeWrittenWithAnX() {
        assertThat(dolduk("count", "go", "--board", "hexagon 9", "--size", 3, "--depth", 1)
                        .out())
                .startsWith("20 ");
        assertThat(dolduk("count", "go", "--board", "2x3 torus", "--depth", 1).out())
                .startsWith("7 ");
    }

    @Test
    void perftLeavesOutTheGamesThatEndSooner() {
        // 1,440 games of tic-tac-toe end at the fifth move.
        assertThat(dolduk("count", "tictactoe", "--depth", 6, "--perft").out()).startsWith("54,720 ");
        assertThat(dolduk("count", "tictactoe", "--depth", 6).out()).startsWith("56,160 ");
    }

    @Test
    void partsAndWordsAreTypedAtATerminal() {
        Cli keyboard = withInput("legal D2\nD2\nd2-d3\nquit\n").onTerminal(Map.of("NO_COLOR", "1"));
        Result steps = keyboard.run("run", "breakthrough");
        assertThat(steps.err()).contains("3 legal moves: D2-C3 D2-D3 D2-E3", "move 1 (black D2) is refused");
        assertThat(steps.out()).contains("white to move after 1 move");
        Result swap = withInput("c3\nSwap\n").onTerminal(Map.of()).run("run", "hex");
        assertThat(swap.err()).contains("This game also takes swap");
        assertThat(swap.out()).contains("after 2 moves");
    }
}
