package dolduk.programs;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.Shared;
import dolduk.app.cli.Cli;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChessTest {
    private static JsonObject run(String fen, String moves) {
        return Cli.withInput(fen + " moves " + moves)
                .run("run", "chess", "--legal", "--json")
                .json();
    }

    /** Returns the result, or else "claim" if a draw can be claimed, or else the status. */
    private static String standing(JsonObject game) {
        if (!game.get("result").isJsonNull()) {
            return game.get("result").getAsString();
        }
        return String.valueOf(game.get("legal")).contains("draw")
                ? "claim"
                : game.get("status").getAsString();
    }

    /** The positions and counts of the Chess Programming Wiki's page Perft Results. {@code -Ddeep=true} goes a move further. */
    @ParameterizedTest
    @CsvSource({
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -, 3, 97862, 4085603",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1, 4, 43238, 674624",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1, 3, 9467, 422333",
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8, 3, 62379, 2103487"
    })
    void wellKnownPositionsHaveTheirCounts(String fen, int depth, long count, long deeper) {
        boolean deep = Boolean.getBoolean("deep");
        assertThat(Cli.withInput(fen)
                        .run("count", "chess", "-", "--perft", "--depth", deep ? depth + 1 : depth)
                        .out())
                .startsWith(PublishedCountsTest.grouped(deep ? deeper : count) + " ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7k/8/8/6Q1/8/8/8/K7 w - - 0 1          | Qg6       | 0
            7k/5P2/6K1/8/8/8/8/8 w - - 0 1         | f8=R      | W+
            7k/5P2/6K1/8/8/8/8/8 w - - 0 1         | f7f8n     | 0
            7k/5P2/6K1/8/8/8/8/8 w - - 0 1         | F7-F8-queen | W+
            6k1/4b3/8/8/8/8/3n4/2B3K1 w - - 0 1    | Bxd2      | 0
            6k1/3b4/8/8/8/8/3n4/2B3K1 w - - 0 1    | Bxd2      | open
            6k1/8/8/8/8/8/8/1NN3K1 w - - 0 1       | Kg2       | open
            6k1/8/8/8/8/8/8/R5K1 w - - 98 80       | Ra2       | open
            6k1/8/8/8/8/8/8/R5K1 w - - 99 80       | Ra2       | claim
            6k1/8/8/8/8/8/8/R5K1 w - - 99 80       | Ra2 draw  | 0
            6k1/8/8/8/8/8/8/R5K1 w - - 99 80       | Ra8+      | claim
            6k1/5ppp/8/8/8/8/8/R5K1 w - - 99 80    | Ra8#      | W+
            6k1/8/8/8/8/8/8/R5K1 w - - 149 80      | Ra8+      | 0
            6k1/5ppp/8/8/8/8/8/R5K1 w - - 149 80   | Ra8#      | W+
            6k1/5ppp/8/8/8/8/8/R5K1 b - - 149 80   | h6        | open
            """)
    void gamesEndAsTheLawsSay(String fen, String moves, String standing) {
        assertThat(standing(run(fen, moves))).isEqualTo(standing);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4k2r/8/8/8/8/8/8/R3K3 w - - 0 1        | Ra2 Rh7 Ra1 Rh8 | 1 | open
            4k2r/8/8/8/8/8/8/R3K3 w - - 0 1        | Ra2 Rh7 Ra1 Rh8 | 2 | claim
            4k2r/8/8/8/8/8/8/R3K3 w - - 0 1        | Ra2 Rh7 Ra1 Rh8 | 3 | claim
            4k2r/8/8/8/8/8/8/R3K3 w - - 0 1        | Ra2 Rh7 Ra1 Rh8 | 4 | 0
            # The first position differs from the rest by a right to castle, or to take en passant.
            4k2r/8/8/8/8/8/8/R3K3 w Q - 0 1        | Ra2 Rh7 Ra1 Rh8 | 2 | open
            k6r/8/8/3pP3/8/8/8/1R2K3 w - d6 0 1    | Rb2 Rh7 Rb1 Rh8 | 2 | open
            # The pawn is pinned, so there is no such right.
            k3r3/8/8/3pP3/8/8/8/1R2K3 w - d6 0 1   | Rb2 Re7 Rb1 Re8 | 2 | claim
            """)
    void aPositionRepeatsOnlyWithTheSameRights(String fen, String round, int rounds, String standing) {
        assertThat(standing(run(fen, (round + " ").repeat(rounds)))).isEqualTo(standing);
    }

    @ParameterizedTest
    @CsvSource({
        "4kr2/8/8/8/8/8/8/4K2R w K -, O-O, no castling out of check",
        "4k3/8/8/8/8/8/8/RN2K3 w Q -, E1-C1, empty squares between",
        "4k3/8/8/8/8/8/8/R3K2R w Q -, E1-G1, an unmoved king and rook",
        "4r2k/8/8/8/8/8/4B3/4K3 w - -, Bd3, would be in check",
        "7k/P7/8/8/8/8/8/4K3 w - -, A7-A8, not complete",
        "4k3/8/8/8/8/8/8/5RKR w KQ -, Kg2, king and rook are not at home",
        "4k3/8/8/3PN3/8/8/8/4K3 w - e6, D5-E6, E6 is not",
        "7k/P7/8/8/8/8/8/4K3 w - -, draw, a claim needs",
        "7k/8/8/8/8/8/8/4K2R w - -, Kd1, black is in check"
    })
    void aRefusalSaysWhy(String fen, String move, String reason) {
        assertThat(run(fen, move).get("refusal").toString()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "chess-fivefold.moves, 0",
        "chess-same-colour-bishops.moves, 0",
        "chess-unclaimed-fifty.moves, W+",
        "chess-check-on-100th.moves, claim",
        "chess-san.pgn, W+",
        "chess-uci.txt, B+"
    })
    void reportedGamesGetTheRightResult(String file, String standing) {
        assertThat(standing(Cli.dolduk("run", "chess", Shared.path("cases/inputs/" + file), "--legal", "--json")
                        .json()))
                .isEqualTo(standing);
    }

    @ParameterizedTest
    @CsvSource({"e4 e5 Nf3 Nc6 Bc4 Bc5, O-O", "e4 a6 e5 d5, exd6"})
    void aPrintedDiagramKeepsTheRights(String moves, String next) {
        String diagram = Cli.dolduk("run", "chess", "--moves", moves).out();
        assertThat(Cli.withInput(diagram)
                        .run("run", "chess", "-", "--moves", next)
                        .out())
                .contains("black to move after 1 move");
    }

    @Test
    void tournamentGamesReplay() {
        List<JsonObject> games = Cli.dolduk("run", "chess", Shared.path("corpus/chess"), "--json")
                .jsonLines();
        assertThat(games).hasSize(10).extracting(ChessTest::standing).containsOnly("open", "B+");
        assertThat(games.get(0).get("moves").getAsInt()).isEqualTo(89);
    }
}
