package dolduk.programs;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import dolduk.game.Game;
import dolduk.game.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChessTest {
    private static final Path CHESS = Path.of("examples", "chess.rule");

    @TempDir
    Path folder;

    /** Writes a chess program that starts from these FEN ranks, with White to move. A king or rook on an {@code unmoved} square may castle. */
    private String from(String ranks, String unmoved) throws IOException {
        List<String> kinds = List.of("KINGS", "QUEENS", "ROOKS", "BISHOPS", "KNIGHTS", "PAWNS");
        StringBuilder text = new StringBuilder("use \"chess.rule\"\nSET_UP()\n");
        int square = 0;
        for (char piece : ranks.replace("/", "").toCharArray()) {
            if (Character.isDigit(piece)) {
                square += piece - '0';
                continue;
            }
            String at = "at(" + (square / 8 + 1) + ", " + (square % 8 + 1) + ")";
            text.append("move %s to %s\n".formatted(Character.isUpperCase(piece) ? "white" : "black", at));
            text.append("add %s to %s\n".formatted(at, kinds.get("kqrbnp".indexOf(Character.toLowerCase(piece)))));
            if (unmoved.contains("" + (char) ('a' + square % 8) + (8 - square / 8))) {
                text.append("add %s to UNMOVED\n".formatted(at));
            }
            square++;
        }
        Files.copy(CHESS, folder.resolve("chess.rule"));
        return Files.writeString(folder.resolve("start.rule"), text).toString();
    }

    /** The positions and counts are from the Chess Programming Wiki's page Perft Results. {@code -Ddeep=true} goes a move further. */
    @ParameterizedTest
    @CsvSource({
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R, a1 e1 h1 a8 e8 h8, 3, 97862, 4085603",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8, -, 4, 43238, 674624",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1, a8 e8 h8, 3, 9467, 422333",
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R, a1 e1 h1, 3, 62379, 2103487"
    })
    void wellKnownPositionsHaveTheirCounts(String ranks, String unmoved, int depth, long count, long deeper)
            throws IOException {
        boolean deep = Boolean.getBoolean("deep");
        assertThat(Cli.dolduk("count", from(ranks, unmoved), "--perft", "--depth", deep ? depth + 1 : depth)
                        .out())
                .startsWith(PublishedCountsTest.grouped(deep ? deeper : count) + " ");
    }

    @ParameterizedTest
    @CsvSource({
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR, F2-F3 E7-E5 G2-G4 D8-H4, B+",
        "7k/8/8/6Q1/8/8/8/K7, G5-G6, 0",
        "7k/8/8/8/8/8/1r6/K5N1, A1-B2, 0",
        "7k/5P2/6K1/8/8/8/8/8, F7-F8-rook, W+",
        "7k/5P2/6K1/8/8/8/8/8, F7-F8-knight, 0"
    })
    void gamesEndAsTheyShould(String ranks, String moves, String result) throws IOException {
        assertThat(Plays.result(Plays.play(Program.load(from(ranks, "")).start(), moves)))
                .isEqualTo(result);
    }

    @Test
    void fiftyQuietMovesDraw() {
        Game game = Plays.play(
                Plays.program(CHESS.toString()).start(), "G1-F3 G8-F6 F3-G1 F6-G8 ".repeat(24) + "G1-F3 G8-F6 F3-G1");
        assertThat(Plays.result(game)).isEqualTo("none");
        assertThat(Plays.result(Plays.play(game, "F6-G8"))).isEqualTo("0");
    }

    @ParameterizedTest
    @CsvSource({
        "4kr2/8/8/8/8/8/8/4K2R, E1-G1, the king may not castle",
        "4k3/8/8/8/8/8/8/RN2K3, E1-C1, castling needs empty squares",
        "4k3/8/8/8/8/8/7R/4K3, E1-G1, castling needs a rook",
        "4r2k/8/8/8/8/8/4B3/4K3, E2-D3, would be in check",
        "7k/P7/8/8/8/8/8/4K3, A7-A8, queen"
    })
    void aRefusalSaysWhy(String ranks, String move, String reason) throws IOException {
        assertThat(Plays.refusal(Program.load(from(ranks, "a1 e1 h1")).start(), move)
                        .reason())
                .contains(reason);
    }
}
