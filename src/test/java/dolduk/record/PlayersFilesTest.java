package dolduk.record;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static dolduk.record.Records.USUAL;
import static dolduk.record.Records.moves;
import static dolduk.record.Records.read;
import static dolduk.record.Records.refusal;
import static dolduk.record.Records.stones;
import static dolduk.record.Records.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.app.cli.Cli.Result;
import dolduk.board.Colour;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads records that have the quirks of real servers and editors. */
class PlayersFilesTest {
    static final String UGF = """
            [Header]
            Crypt=0,PLAIN_UGF_FILE,READ_WRITE
            Title=2020,新年杯,
            Size=9
            Hdcp=2,0.50
            Winner=W,3.50
            PlayerB=一郎,3k,,
            PlayerW=two,1k,,
            [Data]
            CC,B1,0,0
            GG,B1,0,0
            EB,W1,1,0
            YA,B1,2,0
            AI,W1,3,12
            [ReviewNode]
            NODE,1,0,0,0
            """;

    private static JsonObject play(String sgf) {
        return withInput(sgf).run("run", "go", "--json").json();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AP[foxwq]KM[50]HA[2]                 | 0.5
            AP[GNU Go:3.8]AP[foxwq]KM[700]       | 7
            KM[700]                              | 7
            AP[foxwq]KM[-650]                    | -6.5
            AP[foxwq]KM[350]RU[Chinese]          | 7
            AP[foxwq]KM[375]HA[0]                | 7.5
            AP[foxwq]KM[375]HA[1]                | 0.5
            AP[foxwq]KM[6.5]HA[2]                | 6.5
            KM[50]                               | 50
            """)
    void foxCountsKomiInHundredths(String header, double komi) {
        GameRecord game = read("(;SZ[9]" + header + ";B[ee])");
        assertThat(game.komi()).isEqualTo(komi);
        assertThat(game.warnings()).hasSize(komi == 50 || header.contains("6.5") ? 0 : 1);
    }

    @Test
    void foxHandicapGamesAreScoredAsTheyWerePlayed() {
        for (String start : List.of("KM[50]AB[cg][gc]", "KM[375];B[cg];B[gc]")) {
            Result result = withInput("(;SZ[9]HA[2]AP[foxwq]" + start + ";W[ee];B[tt];W[tt])")
                    .run("run", "go");
            // The board is B+1, the komi 0.5, and White gets 2 for the handicap.
            assertThat(result.out()).contains("3 moves", "W+1.5");
            assertThat(result.err()).doesNotContain("out of turn");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;SZ[9];B[ee];W[cc];B[gg];W[resign])                | 3 | white
            (;SZ[9];B[ee]C[files open with (;FF[4];W[cc])       | 2 | black
            (;SZ[9];B[ee];W[cc];PL[W])                          | 2 | white
            (;SZ[9];B[ee]PL[W];W[cc]PL[B])                      | 2 | black
            (;SZ[9];B[ee];AW[aa]PL[B];B[cc])                    | 2 | white
            (;SZ[9]HA[2]AB[cg][gc])                             | 0 | white
            (;SZ[9]HA[2]AB[cg][gc]PL[B])                        | 0 | black
            """)
    void theMovesAndTheSideToMove(String sgf, int moves, String next) {
        JsonObject game = play(sgf);
        assertThat(game.get("moves").getAsInt()).isEqualTo(moves);
        assertThat(game.get("next").getAsString()).isEqualTo(next);
        assertThat(withInput(sgf).run("run", "go").err()).doesNotContain("out of turn", "error");
    }

    @Test
    void aResignationEndsTheMoves() {
        assertThat(refusal("(;B[ee];W[Resign];B[cc])"))
                .isEqualTo("input:1:11: the game ends here, but moves follow it");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aSoftLineBreakMayFallInAnyValue(String end) {
        assertThat(moves(read("(;SZ[1\\/3]AB[aa:\\/bb];B[e\\/e])".replace("/", end))))
                .isEqualTo("B E9");
    }

    @Test
    void aRefusalMentionsTheMarkOfAForcedMove() {
        String ko = "(;SZ[4]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];KO[]W[bb])";
        assertThat(play(ko).getAsJsonObject("refusal").get("reason").getAsString())
                .startsWith("ko: ")
                .contains("KO[]");
        assertThat(play(ko.replace("KO[]", "")).toString()).contains("ko: ").doesNotContain("KO[]");
    }

    @Test
    void gomokuHasAColumnI() {
        String glued = "h8a1j8a3k8a5l8a7m8";
        for (Result result : List.of(
                dolduk("run", "gomoku", "--moves", glued),
                withInput(glued).run("run", "gomoku"),
                withInput("1. h8 h9 2. g8 g9 3. j8 f7 4. k8 e6 5. l8").run("run", "gomoku", "--set", "RULE=renju"))) {
            assertThat(result.out()).contains("white to move after 9 moves");
            assertThat(result.err()).isEmpty();
        }
        assertThat(dolduk("run", "gomoku", "--moves", glued, "--coords", "gtp").out())
                .contains("black wins");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Shift_JIS", "UTF-8", "UTF-16"})
    void readsUgf(String charset) {
        GameRecord game = read(UGF.replace("\n", "\r\n").getBytes(Charset.forName(charset)), USUAL);
        assertThat(stones(game, Colour.BLACK)).isEqualTo("G7 C3");
        assertThat(moves(game)).isEqualTo("W E2, B pass, W A9");
        assertThat(game.komi()).isEqualTo(0.5);
        assertThat(game.warnings()).isEmpty();
        assertThat(game.info().white()).isEqualTo("two 1k");
        assertThat(game.info().result()).isEqualTo("W+3.50");
    }

    @Test
    void saysWhatIsWrongWithAUgf() {
        assertThat(refusal(UGF.replace("EB,W1", "EB;W1"))).isEqualTo("input:12:1: this is not a move");
        assertThat(refusal(UGF.replace("EB,", "EJ,"))).isEqualTo("input:12:1: this move is off the 9x9 board");
        assertThat(refusal(UGF.replace("0.50", "half"))).startsWith("input:5:1: expected a UGF's handicap and komi");
        assertThat(refusal(UGF.replace("Crypt=0", "Crypt=1"))).isEqualTo("input:2:1: this game is encrypted");
        assertThat(refusal(UGF + UGF)).isEqualTo("input:17:1: a second game starts here");
        assertThat(warnings(read(UGF.replace("YA,B1,2,0\n", ""))))
                .singleElement()
                .asString()
                .contains("a move may be missing");
    }

    @Test
    void anNgfMayBeCarelesslyWritten() {
        String ngf = ServerFormatsTest.NGF;
        GameRecord blank = read(ngf.replace("\n6\n", "\n\n"));
        GameRecord brief = read(ngf.replaceAll("(?s)20200101.*?\n3\n", ""));
        GameRecord bare = read(ngf.replaceAll("(?s)somewhere.*?\n3\n", ""));
        GameRecord small = read(ngf.replace("PMABBRDDR", "pmabbrddr").replace("BTTB", "bttb"));
        for (GameRecord game : List.of(blank, brief, bare, small)) {
            assertThat(moves(game)).isEqualTo("B R17, W pass, B A1");
        }
        assertThat(List.of(blank.komi(), brief.komi(), bare.komi())).containsExactly(0.5, 6.5, 0.5);
        assertThat(warnings(blank)).containsExactly("input:8:1: the komi is blank");
        assertThat(warnings(brief)).singleElement().asString().contains("the header is short");
        assertThat(small.warnings()).isEmpty();
        assertThat(small.info())
                .isEqualTo(new GameInfo("two 2D", "one 1D", "친선 대국", "20200101 [10:00]", "Black wins", Map.of()));
    }

    @Test
    void aGibNamesItsPlayers() {
        GameInfo info = read(ServerFormatsTest.GIB.replace("\\HS\n", "\\HS\n\\[GAMEBLACKNAME=하나 (3K)\\]\n"))
                .info();
        assertThat(info.black()).isEqualTo("하나 (3K)");
    }
}
