package dolduk.record;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.app.cli.Cli;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FenAndPgnTest {
    private static final String MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3";

    private static Cli.Result run(String text) {
        return Cli.withInput(text).run("run", "chess", "--json");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s w Q - 0 1",
                "\uFEFF  %s  w  Q  -  0  1  \r\n\r\n",
                "%s w Q -",
                "%s w",
                "%s",
                "# A puzzle\n%s w Q - bm Ra8#; id \"one\";",
                "%s w Q - 0 1 ;D1 17 ;D2 100",
                "FEN: %s w Q - 0 1",
                "position fen %s w Q - 0 1",
                "fen,moves\n\"%s w Q - 0 1\",a1a8",
                "[FEN \"%s w Q - 0 1\"]"
            })
    void everySpellingIsTheSamePosition(String layout) {
        JsonObject game = Cli.withInput(layout.formatted(MATE_IN_ONE))
                .run("run", "chess", "-", "--moves", "Ra8", "--json")
                .json();
        assertThat(game.get("result").getAsString()).isEqualTo("W+");
    }

    @Test
    void eachLineIsAPositionAndAFaultyOneStopsNoOther() {
        List<JsonObject> games = run(MATE_IN_ONE + " w - -\n" + MATE_IN_ONE + "Z w - -\n" + MATE_IN_ONE + " b - -\n")
                .jsonLines();
        assertThat(games).extracting(game -> game.get("status").getAsString()).containsExactly("open", "error", "open");
        assertThat(games.get(2).get("next").getAsString()).isEqualTo("black");
    }

    @Test
    void epdGivesTheHalfMovesAsAnOperation() {
        assertThat(run(MATE_IN_ONE + " w - - id \"a\"; hmvc 150;")
                        .json()
                        .get("result")
                        .getAsString())
                .isEqualTo("0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[Event \"A\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0",
                "[Event \"A\"]\r\n\r\n1.e4 {best} 1...e5 2.Bc4 $1 (2.Nf3 Nc6 (2...d6)) Nc6 3.Qh5!? Nf6?? ; oops\r\n4.Qxf7++ 1–0",
                "[Event \"A\"]\n1 e2e4 e7e5 2 f1c4 b8c6 3 d1h5 g8f6 4 h5f7 *",
                "1. e4 e5 2. Bc4 (2. Nf3 Nc6) 2... Nc6 3. Qh5 Nf6 4. Qxf7# 1-0",
                "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0",
                "1.e4 e5\n2.Bc4 Nc6\n3.Qh5 Nf6\n4.Qxf7#\n"
            })
    void everySpellingIsTheSameGame(String pgn) {
        JsonObject game = run(pgn).json();
        assertThat(game.get("moves").getAsInt()).isEqualTo(7);
        assertThat(game.get("result").getAsString()).isEqualTo("W+");
    }

    @Test
    void aGameMayStartFromAPosition() {
        JsonObject game =
                run("[Result \"0-1\"]\n[SetUp \"1\"]\n[FEN \"r3k3/8/8/8/8/8/5PPP/6K1 b q - 0 30\"]\n30... Ra1# 0-1")
                        .json();
        assertThat(game.get("result").getAsString()).isEqualTo("B+");
        assertThat(game.get("recorded").getAsString()).isEqualTo("B+");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            6k1/5ppp/8/8/8/8/R3K3 w - -              | 1:1: the FEN has 7 rows
            8/8/8/8/8/8/8/8 w - -                    | 1:1: this position has no piece
            [FEN "6k1/8/8/8/8/8/8/4K3 w K -"]        | 1:7: the FEN has the castling right 'K'
            [Event "A"] 1. e4 e5 2. Sf3              | 1:25: 'Sf3' is not a move
            [Event "A"] 1. e4 e5 3. Nf3 oops         | 1:29: 'oops' is not a move
            """)
    void aFaultIsNamedWithItsPlace(String text, String message) {
        assertThat(Cli.withInput(text).run("run", "chess").err().replace(": error", ""))
                .startsWith("stdin:" + message);
    }
}
