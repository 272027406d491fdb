package dolduk.game;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Move;
import dolduk.programs.Plays;
import dolduk.record.RecordEntry;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MoveNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            draughts     | 11-15 22-18 15x22 25x18
            connect-four | 4 4 5 3
            chess        | e4 d5 exd5 c6 dxc6 Nf6 cxb7 Nbd7 bxa8=N e5 Nf3 Bc5 Bc4 O-O
            chess        | e4 f5 Qh5+ g6
            chess        | f3 e5 g4 Qh4#
            morris       | A7 A1 D7 D1 G7xA1
            breakthrough | B2-B3 A7-A6 B3-B4 A6-A5 B4xA5
            """)
    void aGameIsWrittenAsItsPlayersWriteIt(String name, String moves) {
        Session session = Session.open(Plays.program(name), Settings.NONE.withMoves(moves));
        assertThat(MoveNames.ofAll(session.program(), session.setup(), session.steps(), MoveNames::of))
                .containsExactly(moves.split(" ", -1));
    }

    static List<String> shipped() {
        return Program.shipped().stream()
                .filter(name -> Plays.program(name).takesMoves())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("shipped")
    void everyNameReadsBackAsItsMove(String name) {
        Game game = Session.open(Plays.program(name), Settings.NONE).game();
        Random random = new Random(1);
        for (int i = 0;
                i < 150
                        && !game.isOver()
                        && (i < 5 || game.program().rules().checked().record() != null);
                i++) {
            List<Move> legal = game.legalMoves();
            Move move = legal.get(random.nextInt(legal.size()));
            String text = MoveNames.of(game, move);
            List<RecordEntry> read = TypedMoves.read(
                    "name",
                    text,
                    game.program(),
                    game.position().size(),
                    game.setup().coords());
            assertThat(RecordEntry.moves(new WrittenMoves(game.engine()).spellOut(read)))
                    .as(text)
                    .containsExactly(move);
            game.play(move);
        }
    }
}
