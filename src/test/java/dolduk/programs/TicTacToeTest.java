package dolduk.programs;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Size;
import dolduk.game.Program;
import org.junit.jupiter.api.Test;

class TicTacToeTest {
    private final Program ticTacToe = Plays.program("tictactoe");

    @Test
    void agreesWithARefereeInRandomGames() {
        assertThat(RandomGames.compare(ticTacToe, () -> new LineReferee(Size.square(3), 3, "freestyle"), 100))
                .containsExactlyInAnyOrder("B+", "W+", "0");
        assertThat(RandomGames.compare(ticTacToe, () -> new LineReferee(Size.square(4), 4, "freestyle"), 30))
                .containsExactlyInAnyOrder("B+", "W+", "0");
    }

    /** The figure is from OEIS A061526. */
    @Test
    void hasThePublishedNumberOfGames() {
        assertThat(Plays.count(ticTacToe.start(), 9)).isEqualTo(255_168);
    }
}
