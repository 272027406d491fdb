package dolduk.record;

import static dolduk.record.Records.USUAL;
import static dolduk.record.Records.moves;
import static dolduk.record.Records.read;
import static dolduk.record.Records.refusal;
import static dolduk.record.Records.stones;
import static dolduk.record.Records.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.Shared;
import dolduk.app.cli.Cli;
import dolduk.board.Colour;
import dolduk.board.Size;
import dolduk.record.read.RecordReader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the readers of GIB, NGF and PSQ. */
class ServerFormatsTest {
    static final String GIB = """
            \\HS
            \\[GAMEPLACE=타이젬 (;B[aa])\\]
            \\[GAMEINFOMAIN=GBKIND:0,DUM:0,GONGJE:65,TCNT:3\\]
            \\HE
            \\GS
            2 1 0
            4 0 &4
            INI 0 1 0 &4
            STO 0 2 1 16 2
            SKI 0 3
            STO 0 4 1 0 18
            \\GE
            """;
    static final String NGF = """
            친선 대국
            19
            one 1D
            two 2D
            somewhere
            0
            0
            6
            20200101 [10:00]
            5
            Black wins
            3
            PMABBRDDR
            PMACWAAAA
            PMADBBTTB
            """;
    static final String PSQ = """
            Piskvorky 15x10, 11:11, 0
            8,9,0
            1,1,120
            ONE.zip
            TWO.zip
            -1
            2,Renju
            """;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "x-windows-949", "UTF-16"})
    void readsGibAndNgf(String charset) {
        GameRecord gib = read(GIB.replace("\n", "\r\n").getBytes(Charset.forName(charset)), USUAL);
        assertThat(moves(gib)).isEqualTo("B R17, pass, B A1");
        assertThat(gib.komi()).isEqualTo(6.5);
        GameRecord ngf = read(NGF.getBytes(Charset.forName(charset)), USUAL);
        assertThat(moves(ngf)).isEqualTo("B R17, W pass, B A1");
        assertThat(ngf.komi()).isEqualTo(6.5);
        assertThat(gib.warnings()).isEmpty();
        assertThat(ngf.warnings()).isEmpty();
    }

    @Test
    void readsAnNgfWithNoTitleOrWithBlankLinesAbove() {
        assertThat(moves(read(NGF.replace("친선 대국", "")))).isEqualTo("B R17, W pass, B A1");
        assertThat(moves(read("\n\n" + NGF))).isEqualTo("B R17, W pass, B A1");
    }

    @Test
    void readsTheOlderNgfHeader() {
        GameRecord game = read("GIcup\nGIone\nGItwo\nGI\nGI\nGI2006-9-5\nGI9\nGI0\nGI0\nGI5\nGI1\nPMABBDEED\nGI1\n");
        assertThat(game.info().white()).isEqualTo("one");
        assertThat(game.info().black()).isEqualTo("two");
        assertThat(moves(game)).isEqualTo("B C6");
        assertThat(game.komi()).isEqualTo(5.5);
    }

    @ParameterizedTest
    @CsvSource({
        "1, ''",
        "2, Q16 D4",
        "3, D16 Q16 D4",
        "4, D16 Q16 D4 Q4",
        "5, D16 Q16 K10 D4 Q4",
        "6, D16 Q16 D10 Q10 D4 Q4",
        "7, D16 Q16 D10 K10 Q10 D4 Q4",
        "8, D16 K16 Q16 D10 Q10 D4 K4 Q4",
        "9, D16 K16 Q16 D10 K10 Q10 D4 K4 Q4"
    })
    void placesHandicaps(int handicap, String stones) {
        assertThat(stones(read(GIB.replace("INI 0 1 0", "INI 0 1 " + handicap)), Colour.BLACK))
                .isEqualTo(stones);
        assertThat(stones(read(NGF.replace("somewhere\n0", "somewhere\n" + handicap)), Colour.BLACK))
                .isEqualTo(stones);
    }

    @ParameterizedTest
    @CsvSource({"Freestyle1, B+", "Fastgame, B+", "Standard2, open", "Renju, refused", "MyCup, open", "Caro, error"})
    void aGomokuRecordNamesItsRule(String league, String verdict) {
        String psq =
                "Piskvorky 15x15, 11:11, 0\n1,1 1,9 2,1 3,9 3,1 5,9 5,1 7,9 6,1 9,9 4,1".replaceAll("(?<=\\d) ", ",0\n")
                        + ",0\nONE.zip\nTWO.zip\n-1\n2," + league;
        String sgf = "(;GM[4]RU[" + league + "];B[aa];W[ai];B[ba];W[ci];B[ca];W[ei];B[ea];W[gi];B[fa];W[ii];B[da])";
        for (String text : List.of(psq, sgf)) {
            JsonObject game = Cli.withInput(text).run("run", "gomoku", "--json").json();
            assertThat(game.get(verdict.equals("B+") ? "result" : "status").getAsString())
                    .isEqualTo(verdict);
            assertThat(Cli.withInput(text)
                            .run("run", "gomoku", "--set", "RULE=freestyle")
                            .out())
                    .contains("black wins");
        }
    }

    @Test
    void aPsqKeepsItsPlayersAndResult() {
        assertThat(read(PSQ).info()).isEqualTo(new GameInfo("ONE.zip", "TWO.zip", "Renju", "", "W+", Map.of()));
    }

    @Test
    void readsPsqAsColumnThenRow() {
        GameRecord game = read(PSQ);
        assertThat(game.size()).isEqualTo(new Size(10, 15));
        assertThat(moves(game)).isEqualTo("H2, A10");
    }

    @Test
    void warnsOfMissingMoves() {
        assertThat(warnings(read(GIB.replace("SKI 0 3\n", ""))))
                .singleElement()
                .asString()
                .contains("does not follow 2");
        assertThat(warnings(read(GIB.replace("\\GE", ""))))
                .singleElement()
                .asString()
                .contains("cut short");
        assertThat(warnings(read(NGF.replace("PMADBBTTB", ""))))
                .containsExactly("input:12:1: the header counts these moves, but the file has 2");
    }

    @Test
    void namesWhatIsDamaged() {
        assertThat(refusal(GIB.replace("0 18", "0 19"))).isEqualTo("input:11:1: this is not a move");
        assertThat(refusal(GIB.replace("INI 0 1 0", "INI 0 1 10"))).contains("8:1: expected a handicap from 0 to 9");
        assertThat(refusal(GIB + GIB)).isEqualTo("input:17:1: a second game starts here");
        assertThat(refusal(NGF.replace("PMADBBTTB", "PMADB"))).isEqualTo("input:15:1: this is not a move");
        assertThat(refusal(NGF.replace("\n19\n", "\n9\n"))).isEqualTo("input:13:1: this move is off the 9x9 board");
        assertThat(refusal("a title\n" + NGF)).contains("2:1: expected an NGF's board size");
        assertThat(refusal(PSQ.replace("8,9,0", "8;9;0"))).contains("2:1: this is not a move, but moves follow it");
        assertThat(refusal(PSQ.replace("15x10", "60x60"))).contains("1:1: a board has 1 to 52 rows and columns");
    }

    @ParameterizedTest
    @ValueSource(strings = {"euc-kr", "gb2312", "utf8"})
    void aGibEqualsItsConversionByAnotherProgram(String name) {
        GameRecord gib = RecordReader.open(Shared.path("corpus/as-saved/" + name + ".gib"), USUAL)
                .next();
        GameRecord sgf = RecordReader.open(Shared.path("corpus/as-saved/" + name + ".converted.sgf"), USUAL)
                .next();
        assertThat(gib.start()).isEqualTo(sgf.start());
        assertThat(gib.steps()).isEqualTo(sgf.steps());
        assertThat(gib.komi()).isEqualTo(sgf.komi());
        assertThat(gib.firstSide()).isEqualTo(sgf.firstSide());
    }
}
