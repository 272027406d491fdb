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
                "%s w Q – 0 1",
                "%s_w_Q_-_0_1",
                "%s",
                "# A puzzle\n%s w Q - bm Ra8#; id \"one\";",
                "%s w Q - 0 1 ;D1 17 ;D2 100",
                "FEN: %s w Q - 0 1",
                "1. %s w Q - 0 1",
                "12) FEN: %s w Q - 0 1",
                "id,fen\n7,%s w Q - 0 1",
                "7\t%s\tw\tQ\t-\t0\t1",
                "7;%s;w;Q;-;0;1",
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
                "1. e4 1... e5 2. Bc4 ... Nc6 3. Qh5 3...Nf6 4. Qxf7#",
                "[Variant \"Standard\"]\n1. e4 = e5 2. Bc4 += Nc6 ∞ 3. Qh5 -/+ Nf6 +- 4. Qxf7# 1 - 0",
                "1.e4 e5\n2.Bc4 Nc6\n3.Qh5 Nf6\n4.Qxf7#\n"
            })
    void everySpellingIsTheSameGame(String pgn) {
        JsonObject game = run(pgn).json();
        assertThat(game.get("moves").getAsInt()).isEqualTo(7);
        assertThat(game.get("result").getAsString()).isEqualTo("W+");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s,b,Q,-,7,1", "%s;b;Q;-;7;1;a remark", "%s_b_Q_-_7_1", "%s\tb\tQ\t-\t7\t1\ta remark"})
    void fieldsInCellsOrInALinkAreAllRead(String layout) {
        assertThat(Cli.withInput(layout.formatted(MATE_IN_ONE))
                        .run("run", "chess")
                        .out())
                .contains("black to move", "HALF_MOVES: 7", "OR'");
    }

    @Test
    void aPositionAfterOtherTextIsAnErrorAndNotATitle() {
        Cli.Result result = run("id,fen\nA1," + MATE_IN_ONE + " w - -\n2," + MATE_IN_ONE + " b - -\n");
        assertThat(result.jsonLines())
                .extracting(game -> game.get("status").getAsString())
                .containsExactly("error", "open");
        assertThat(result.err()).contains("stdin:2:1: error: this line does not start with a position");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1...", "1…", "1.…", "1. …"})
    void blacksMoveNumberMayEndInAWordProcessorsEllipsis(String number) {
        JsonObject game = run("1. f3 {weak} " + number + " e5 2. g4 Qh4# 0-1").json();
        assertThat(game.get("result").getAsString()).isEqualTo("B+");
    }

    @Test
    void gamesNeedNoTags() {
        assertThat(run("1. e4 e5 1/2\n\n1. Nf3 d5 2. c4 *\n\n1. d4 0-1\n").jsonLines())
                .extracting(game -> game.get("moves").getAsInt())
                .containsExactly(2, 3, 1);
    }

    @Test
    void aNullMoveIsAPassAndNotSkipped() {
        assertThat(run("1. e4 -- 2. d5 *").json().get("refusal").toString()).contains("no pass");
    }

    @Test
    void aRecordOfAVariantIsNotJudgedAsChess() {
        assertThat(Cli.withInput("[Variant \"Atomic\"]\n1. e4 d5 2. exd5 *")
                        .run("run", "chess")
                        .err())
                .contains("the record's rules are 'Atomic'");
    }

    @Test
    void aFenGivesThePiecesInHand() {
        String fen = "4k/5/5/5/K4[Gp] %s - - 0 1 moves %s";
        assertThat(Cli.withInput(fen.formatted("w", "G@c3 P@b4"))
                        .run("run", "minishogi")
                        .out())
                .contains("after 2 moves");
        assertThat(Cli.withInput(fen.formatted("b", "G@c3"))
                        .run("run", "minishogi")
                        .out())
                .contains("refused");
    }

    @Test
    void draughtsGamesMayBePartedByAStarAlone() {
        for (String games : List.of("1. 11-15 23-19 * 1. 9-13 *", "11-15 23-19 *\n9-13 *", "1. f6-e5 e3-f4 * b6-a5")) {
            assertThat(Cli.withInput(games)
                            .run("run", "draughts", "--format", "pdn", "--json")
                            .jsonLines())
                    .extracting(game -> game.get("moves").getAsInt())
                    .containsExactly(2, 1);
        }
    }

    @Test
    void draughtsPositionsNeedNoTags() {
        assertThat(Cli.withInput("W:W18,K10:B1-4\r\n\r\nB:W18:BK14.\r\n")
                        .run("run", "draughts", "--json")
                        .jsonLines())
                .extracting(game -> game.get("next").getAsString())
                .containsExactly("white", "black");
    }

    @Test
    void russianDraughtsNumbersItsSquaresFromTheTopLeft() {
        assertThat(Cli.withInput("[GameType \"25\"]\n[FEN \"W:W21-32:B1-12\"]\n1. c3-d4 11-15 *")
                        .run("run", "draughts")
                        .out())
                .contains("white to move after 2 moves");
    }

    @Test
    void draughtsThatTheOtherSideOpensAsksForItsRules() {
        Cli game = Cli.withInput("[Event \"A\"]\n1. 22-18 11-15 *");
        assertThat(game.run("run", "draughts").err()).contains("white opens this game, but no GameType");
        assertThat(game.run("run", "draughts", "--set", "RULES=russian").err()).isEmpty();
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
            6k1/8/8/8/8/8/8/4K3 w - - 0 1 e1e2       | 1:30: this text follows the position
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
