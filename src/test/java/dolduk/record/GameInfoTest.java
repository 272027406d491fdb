package dolduk.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the reading of a record's players, event, result and comments. */
class GameInfoTest {
    private static GameInfo info(byte[] sgf) {
        return Records.read(sgf, Records.USUAL).info();
    }

    @Test
    void sgfGivesItsPlayersEventResultAndTheCommentsOfItsMainLine() {
        String sgf =
                "(;PB[North]BR[3d]PW[South]EV[Club\nnight]DT[2001-02-03]RE[W+R]GC[Friendly]C[a \\] b \\\\ c\\\r\nd]"
                        + ";C[before it]B[aa];AW[cc]C[laid];C[one\r\ntwo](;W[bb]C[main])(;W[dd]C[variation]))";
        assertThat(info(sgf.getBytes(UTF_8)))
                .isEqualTo(new GameInfo(
                        "North 3d",
                        "South",
                        "Club night",
                        "2001-02-03",
                        "W+R",
                        Map.of(0, "Friendly\na ] b \\ cd", 1, "before it", 2, "laid\none\ntwo", 3, "main")));
        assertThat(info("(;SZ[9];B[aa])".getBytes(UTF_8))).isEqualTo(GameInfo.NONE);
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, '', 흑돌 선수",
        "UTF-8, CA[ISO-8859-1], 흑돌 선수",
        "EUC-KR, CA[EUC-KR], 흑돌 선수",
        "EUC-KR, '', 흑돌 선수",
        "EUC-KR, CA[no such thing], 흑돌 선수",
        "Shift_JIS, CA[Shift_JIS], 十段の表",
        "ISO-8859-1, CA[ISO-8859-1], Équipe noire",
        "ISO-8859-1, CA[UTF-16], Black"
    })
    void namesAreReadInTheirOwnEncoding(String encoding, String declared, String name) {
        byte[] sgf = ("(;" + declared + "PB[" + name + "]PW[White];B[aa])").getBytes(Charset.forName(encoding));
        assertThat(info(sgf).black()).isEqualTo(name);
        assertThat(info(sgf).white()).isEqualTo("White");
    }
}
