package dolduk.record;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.Shared;
import dolduk.app.cli.Cli;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HexSgfTest {
    private static Cli.Result run(String sgf) {
        return Cli.withInput(sgf).run("run", "hex", "--json");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GM[11]SZ[3];B[b1];W[C2]                                      | .X. ..O ... | black
            GM[11]SZ[3];B[b1];W[swap-pieces];B[c3]                       | ... O.. ..X | white
            GM[11]SZ[3];B[b1];W[swap-sides];W[c3]                        | .X. ... ..O | black
            GM[11]SZ[3];B[b1];W[swap-pieces];W[c3]                       | .X. ... ..O | black
            GM[11]SZ[3];B[b1];W[SWAP];W[c3];B[resign]                    | .X. ... ..O | black
            GM[11]SZ[3];B[b1];W[forfeit]                                 | .X. ... ... | white
            GM[11]SZ[3:2]AB[a1:b1]AW[c2]PL[W];W[a2]                      | XX. O.O     | black
            GM[11]SZ[3];B[ba](;W[a3]C[best])(;W[c3])                     | .X. ... O.. | black
            FF[4]EV[hex.ch.1.1]SZ[3];W[ba];B[swap];W[cc];B[resign]       | ... O.. ..X | white
            EV[null]SZ[3]SO[https://www.littlegolem.net];W[ba];B[cb]     | .X. ..O ... | black
            """)
    void eachDialectGivesItsBoard(String nodes, String rows, String next) {
        Cli.Result result = run("(;" + nodes + ")");
        JsonObject game = result.json();
        assertThat(game.get("board").toString().replaceAll("[\\[\\]\"]", "").replace(',', ' '))
                .isEqualTo(rows);
        assertThat(game.get("next").getAsString()).isEqualTo(next);
        assertThat(game.get("status").getAsString()).isEqualTo("open");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void theBoardIsElevenSquareUnlessSaidAndMayHaveColumnsPastZ() {
        assertThat(run("(;GM[11];B[k11])")
                        .json()
                        .getAsJsonArray("board")
                        .get(10)
                        .getAsString())
                .isEqualTo("..........X");
        assertThat(run("(;GM[11]SZ[28:2];B[aA1])")
                        .json()
                        .getAsJsonArray("board")
                        .get(0)
                        .getAsString())
                .isEqualTo(".".repeat(26) + "X.");
    }

    @Test
    void goFromLittleGolemStaysGo() {
        assertThat(Records.moves(Records.read("(;EV[go19.ch.1]SO[http://www.littlegolem.com]SZ[19];W[aa])")))
                .isEqualTo("W A19");
    }

    @Test
    void faultsAreNamed() {
        assertThat(Records.refusal("(;GM[11];B[swop])")).startsWith("input:1:12: 'swop' is not a point");
        assertThat(Records.refusal("(;GM[11]AB[a1]AW[a1])")).contains("a1 in both colours");
        assertThat(run("(;GM[11];B[a1];W[b1];B[swap-pieces])")
                        .json()
                        .get("status")
                        .getAsString())
                .isEqualTo("refused");
        assertThat(Cli.withInput("(;GM[11];B[a1])").run("run", "go").err()).contains("11 by 11 hex");
    }

    @Test
    void theOlympiadGamesReplay() {
        Cli.Result result = Cli.dolduk("run", "hex", Shared.path("corpus/hex"), "--json");
        assertThat(result.jsonLines())
                .hasSize(64)
                .allMatch(game -> game.get("status").getAsString().matches("open|over"));
        assertThat(result.err()).doesNotContain("out of turn");
    }

    @ParameterizedTest
    @CsvSource({
        "W[swap-sides];W[c3], Two, One, W+R",
        "W[swap-pieces];W[c3], Two, One, W+R",
        "W[swap-pieces];B[c3], One, Two, B+R"
    })
    void theNamesAndTheResultFollowASwapOfSides(String moves, String black, String white, String result) {
        GameInfo info = Records.read("(;GM[11]SZ[3]PB[One]PW[Two]RE[B+R];B[b1];" + moves + ")")
                .info();
        assertThat(List.of(info.black(), info.white(), info.result())).containsExactly(black, white, result);
    }
}
