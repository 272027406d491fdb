package dolduk.record;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.app.cli.Cli;
import dolduk.game.Session;
import dolduk.game.Settings;
import dolduk.programs.Plays;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Moves as players write them, which the program's legal moves complete. */
class NotationsTest {
    private static String inFull(String program, String moves) {
        Session session = Session.open(Plays.program(program), Settings.NONE.withMoves(moves));
        assertThat(session.replay().refusal()).isNull();
        return session.played().moves().stream()
                .map(move ->
                        session.setup().coords().format(move, session.record().size()))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            amazons  | d1d7(g7) j7h5/h6 a4a5a6 | D1-D7-G7 J7-H5-H6 A4-A5-A6
            morris   | d2d6f4b4 f2 b2 f6xb2    | D2 D6 F4 B4 F2 B2 F6-B2
            connect-four | 4453            | D1 D2 E1 C1
            connect-four | 1. 4 4 2. 5 3   | D1 D2 E1 C1
            connect-four | 1 D1 2 5,4 3 E1 | D1 D2 E1
            draughts | 11-15 22-18 15x22 1-0   | F6-E5 C3-D4 E5-C3
            draughts | 1. f6e5 c3-d4 2. e5:c3  | F6-E5 C3-D4 E5-C3
            """)
    void eachGameTakesItsPlayersNotation(String program, String written, String meant) {
        assertThat(inFull(program, written)).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            e2e4 e7e5 g1f3                               | G1-F3
            1. e4 e5 2. Nf3!                             | G1-F3
            1.e4 e5 2.nf3                                | G1-F3
            e4 e5 ♘f3                                    | G1-F3
            e4 e5 Ng1-f3                                 | G1-F3
            e4 e5 Bc4                                    | F1-C4
            b3 c5 e3 c4 bxc4                             | B3-C4
            b3 c5 e3 c4 Bxc4                             | F1-C4
            d4 d5 Nf3 Nf6 Nbd2                           | B1-D2
            Nf3 a6 Nc3 a5 Ng5 a4 Nce4 a3 Nc5 h6 Nge6 h5 Nd4 h4 Nd3 h3 Nf5 b6 N3e5 | D3-E5
            e4 e6 d4 Bb4+ Nc3 a6 Ne2                     | G1-E2
            e4 a6 e5 d5 exd6 e.p.                        | E5-D6
            e4 e5 Nf3 Nf6 Bc4 Bc5 O-O                    | E1-G1
            d4 d5 Nc3 Nc6 Bf4 Bf5 Qd2 Qd7 0-0-0 O-O-O    | E8-C8
            e4 e5 Nf3 Nf6 Bc4 Bc5 O‑O OO                 | E8-G8
            a4 b5 axb5 h6 b6 h5 bxa7 h4 axb8(R)          | A7-B8-r
            e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7# 1-0              | H5-F7
            """)
    void algebraicNotationFindsThePiece(String written, String last) {
        assertThat(inFull("chess", written)).endsWith(last);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            d4 d5 Nf3 Nf6 Nd2         | 1:15: error: 'Nd2' could be F3-D2 or B1-D2
            e4 e5 Nf6                 | 1:7: error: 'Nf6' fits no legal move of white
            O-O                       | 1:1: error: 'O-O' fits no legal move of white
            a4 b5 axb5 h6 b6 h5 bxa7 h4 axb8 | 1:29: error: 'axb8' fits no legal move of white
            """)
    void aTextThatMeansNoOneMoveIsAnErrorAtItsPlace(String written, String message) {
        Cli.Result result = Cli.dolduk("run", "chess", "--moves", written);
        assertThat(result.err()).startsWith("--moves:" + message);
        assertThat(result.exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"e4 f5 Qh5+ Nf6, G8-F6, would be in check", "e5, E2-E5, E5", "e4 e5 Ke3, E1-E3, E3"})
    void theProgramRefusesAnIllegalMoveThatHasOneReading(String written, String move, String reason) {
        JsonObject game =
                Cli.dolduk("run", "chess", "--moves", written, "--json").json();
        assertThat(game.get("refusal").toString()).contains(move, reason);
    }

    @ParameterizedTest
    @CsvSource({"121212, 6,", "4455667, 7, B+", "'4 4 5 5\r\n6 6 7\r\n', 7, B+", "'# a game\n44\n', 2,"})
    void aFileOfColumnsIsAGameAndNoGrid(String text, int moves, @Nullable String result) {
        JsonObject game =
                Cli.withInput(text).run("run", "connect-four", "--json").json();
        assertThat(game.get("moves").getAsInt()).isEqualTo(moves);
        assertThat(game.get("result").toString()).isEqualTo(result == null ? "null" : '"' + result + '"');
    }

    @Test
    void aColumnThatIsFullOrMissingIsNamed() {
        assertThat(Cli.dolduk("run", "connect-four", "--moves", "4444444").out())
                .contains("move 7", "refused");
        assertThat(Cli.dolduk("run", "connect-four", "--moves", "448").err())
                .startsWith("--moves:1:3: error: there is no column 8");
    }

    @Test
    void tagsMayStandAboveAnyGamesMoves() {
        JsonObject game = Cli.withInput("[Event \"Club\"]\n\n1. a7 a1 2. d7 {a threat} d1 3. g7xa1 *\n")
                .run("run", "morris", "--json")
                .json();
        assertThat(game.get("moves").getAsInt()).isEqualTo(5);
    }

    @Test
    void theShellAndTheTerminalTakeThemToo() {
        assertThat(Cli.withInput("play e4 e5\nplay Nf3\nwhy Nc6\nplay Bc5\n")
                        .run("repl", "chess")
                        .out())
                .contains("B8-C6", "after 4 moves, white to play");
        assertThat(Cli.withInput("f3\ne5 g4\nQh4#\n")
                        .onTerminal(Map.of())
                        .run("run", "chess")
                        .out())
                .contains("black wins");
    }
}
