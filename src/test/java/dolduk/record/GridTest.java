package dolduk.record;

import static dolduk.record.Records.USUAL;
import static dolduk.record.Records.read;
import static dolduk.record.Records.refusal;
import static dolduk.record.Records.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Diagram;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.record.read.ReadOptions;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
    private static final List<String> BOARD = List.of(".XO.", "X...", "..OX");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 1 2 0\n1 0 0 0\n0 0 2 1",
                "\uFEFF0 1 2 0 \r\n\r\n1 0 0 0 \r\n\r\n0 0 2 1 \r\n\r\n",
                "0,1,2,0\n1,0,0,0\n0,0,2,1\n",
                ",0,1,2,0,,\n,1,0,0,0,,\n,,,,,,\n,0,0,2,1,,\n",
                "\"0\";\"1\";\"2\";\"0\"\r\"1\";\"0\";\"0\";\"0\"\r\"0\";\"0\";\"2\";\"1\"",
                "0\t1\t2\t0\n1\t0\t0\t0\n0\t0\t2\t1\n",
                "0120\n1000\n0021\n",
                "예제 입력 1\n\n0 1 2 0\n1 0 0 0\n0 0 2 1\n",
                "Game 12, 2021-01-02\n0120\n1000\n0021\n",
                "3 4\n0 1 2 0\n1 0 0 0\n0 0 2 1\n",
                "０\u3000１\u3000２\u3000０\n1\u00A00\u00A00\u00A00\n0 0\u200B 2 1\n",
                "[[0, 1, 2, 0],\n [1, 0, 0, 0],\n [0, 0, 2, 1]]",
                "0.0,1.0,2.0,0.0\n1.0,0.0,0.0,0.0\n0.0,0E+00,2.00E+00,1.0e0",
                ",0,1,2,3\n0,0,1,2,0\n1,1,0,0,0\n2,0,0,2,1\n",
                "  A B C D\n3 0 1 2 0\n2 1 0 0 0\n1 0 0 2 1\n",
                ".XO.\nX...\n..OX\n",
                "+ x o +\nx + + +\n+ + o x\n",
                "┌●○┐\n●┼┼┤\n└┴○●\n",
                "   A B C D\n 3 . X O . 3\n 2 X . + . 2   WHITE (O) has captured 0 stones\n 1 . . O(X)1\n   A B C D\n",
                "  +---------+\n3 | . X O . |\n2 | X . . . |\n1 | . . O X |\n  +---------+\n    a b c d\n",
                "3.XO.\n2X...\n1..OX\n",
                "```\n. X O . 3\nX . . . 2\n. . O X 1\n```"
            })
    void readsEverySpelling(String text) {
        GameRecord game = read(text);
        assertThat(game.start().rows()).isEqualTo(BOARD);
        assertThat(game.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "x-windows-949", "Shift_JIS", "GBK", "Big5"})
    void readsStonesInTheEncodingThatIsNamed(String charset) {
        byte[] bytes = "＋●○＋\n●＋＋＋\n＋＋○●\n".getBytes(Charset.forName(charset));
        ReadOptions named = new ReadOptions(USUAL.board(), null, Charset.forName(charset));
        assertThat(read(bytes, named).start().rows()).isEqualTo(BOARD);
    }

    @Test
    void readsBackEveryDiagramThatWePrint() {
        Random random = new Random(1);
        for (int trial = 0; trial < 600; trial++) {
            int most = trial % 2 == 0 ? 4 : Size.MAX;
            Size size = new Size(1 + random.nextInt(most), 1 + random.nextInt(most));
            Position position = Position.empty(size)
                    .with(Colour.BLACK, somePoints(size, random))
                    .with(Colour.WHITE, somePoints(size, random));
            Coords coords = List.of(Coords.values()).get(trial % 3);
            String diagram = String.join("\n", Diagram.lines(position, coords, somePoints(size, random)));
            assertThat(read(diagram).start()).as(diagram).isEqualTo(position);
        }
    }

    static List<Point> somePoints(Size size, Random random) {
        List<Point> points = new ArrayList<>();
        for (int i = random.nextInt(size.points() + 1); i > 0; i--) {
            points.add(new Point(1 + random.nextInt(size.rows()), 1 + random.nextInt(size.columns())));
        }
        return points;
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", ",", "", "\n"})
    void foldsAllThePointsInOneLine(String gap) {
        for (int side : new int[] {19, 15}) {
            String zeros = ("0" + gap).repeat(side + 1) + "1" + gap + ("0" + gap).repeat(side * side - side - 2);
            assertThat(read(zeros).start())
                    .isEqualTo(Position.empty(Size.square(side)).with(Colour.BLACK, List.of(new Point(2, 2))));
        }
        assertThat(refusal(("0" + gap).repeat(360))).contains("360 points in a line make no square board");
    }

    @Test
    void aShortLineIsFoldedOnlyToTheProgramsSize() {
        String nine = "0 1 2 0 0 0 0 0 0";
        assertThat(read(nine, ReadOptions.of(Size.square(3), Coords.GTP)).size())
                .isEqualTo(Size.square(3));
        assertThat(warnings(read(nine))).containsExactly("input: this is read as a 1x9 board");
    }

    @Test
    void warnsOfAGridOneLineOffTheProgramsBoard() {
        String row = "0 ".repeat(19) + "\n";
        assertThat(warnings(read(row.repeat(18))))
                .containsExactly("input: the grid is 18x19, but the program's board is 19x19");
        assertThat(warnings(read(row.repeat(19)))).isEmpty();
        assertThat(warnings(read(("0 ".repeat(15) + "\n").repeat(15)))).isEmpty();
    }

    @Test
    void readsRemarks() {
        assertThat(read("White to play\n.X\n..").toMove()).isEqualTo(Colour.WHITE);
        assertThat(warnings(read(".X.\n...\nthen D4")))
                .containsExactly("input:3:1: the text after the board is not read");
    }

    @Test
    void neverDropsAPossibleRowInSilence() {
        assertThat(warnings(read("XOX\n---\nOXO"))).containsExactly("input:2:1: this is taken for a frame, not a row");
        assertThat(warnings(read("1 2 3\n0 0 0\n0 0 1")))
                .containsExactly("input:1:1: this is taken for the columns' numbers, not a row");
        assertThat(refusal("0 0 0\n1 2 3\n0 0 1")).isEqualTo("input:2:1: column names stand among the rows");
        assertThat(refusal("X| |O\n-+-+-\nO| |X")).isEqualTo("input:1:1: row 1 has a blank field");
        assertThat(read("X|.|O\n-+-+-\nO|.|X").start().rows()).containsExactly("X.O", "O.X");
    }

    @Test
    void tellsATwoColumnGridFromMoves() {
        assertThat(read("0,1\n2,1\n").start().rows()).containsExactly(".X", "OX");
        assertThat(warnings(read("1,1\n2,1\n"))).singleElement().asString().contains("could be a grid");
        assertThat(read("10,10\n11,12\n").moves()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            0 0 0/0 0/0 0 0            | 2:1: row 2 has 2 points, but the other rows have 3
            0 0/0 0 0/0 0 0            | 1:1: row 1 has 2 points, but the other rows have 3
            000/000/0                  | 3:1: row 3 has 1 point, but the other rows have 3
            0 3 0/0 0 0/0 0 0          | 1:3: row 1 has '3', which is not 0, 1 or 2
            0 0 0/0 0 0/7 -1 0         | 3:1: row 3 has '7', which is not 0, 1 or 2
            0 0 0/0 00 0/0 0 0         | 2:3: row 2 has '00', which is not 0, 1 or 2
            .Q./.../...                | 1:2: row 1 has 'Q', which is not X, O or a dot
            .../words/...              | 2:1: row 2 has 'w', which is not X, O or a dot
            1,,2,0/1,,0,0              | 1:1: row 1 has a blank field
            1,0,/,0,1                  | 2:1: row 2 has a blank field
            4 . ./3 . ./1 . .          | 3:1: the rows are not numbered 1 to 3
            9 . ./8 . ./7 . .          | 3:1: the rows are not numbered 1 to 3
            A B C D/. . ./. . .        | 1:1: this names 4 columns, but the rows have 3
            00/01//00/02               | 4:1: a second board starts here
            Dear reader                | 1:1: this is not an SGF, GIB, NGF, PSQ,
            """)
    void namesTheRowAndCause(String lines, String message) {
        assertThat(refusal(lines.replace('/', '\n'))).startsWith("input:" + message);
    }

    @Test
    void refusesWhatIsNoBoard() {
        assertThat(refusal(("0".repeat(53) + "\n").repeat(53))).contains("the largest board is 52x52");
        assertThat(refusal(" \n")).isEqualTo("input: the file is empty");
        assertThat(refusal("\1\2x".repeat(9) + "\n(;)")).isEqualTo("input: the file is not text");
        assertThat(refusal("PK\3\4 zipped")).contains("compressed archive");
    }
}
