package dolduk.programs;

import static dolduk.programs.Plays.play;
import static dolduk.programs.Plays.refusal;
import static dolduk.programs.Plays.start;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.game.Game;
import dolduk.game.Program;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OthelloTest {
    private final Program othello = Plays.program("othello");

    @Test
    void agreesWithARefereeInRandomGames() {
        assertThat(RandomGames.compare(othello, () -> new OthelloReferee(8), 2)).doesNotContain("none");
        assertThat(RandomGames.compare(othello, () -> new OthelloReferee(4), 80))
                .contains("0", "B+2", "W+2")
                .doesNotContain("none");
    }

    /** The figures are from Aart Bik's perft table. */
    @Test
    void hasThePublishedNumbersOfOpenings() {
        assertThat(IntStream.rangeClosed(1, 6).mapToObj(depth -> Plays.count(othello.start(), depth)))
                .containsExactly(4L, 12L, 56L, 244L, 1396L, 8200L);
    }

    @Test
    void playsAGameInTheUsualNotation() {
        assertThat(Plays.legal(othello.start())).containsExactlyInAnyOrder("D3", "C4", "F5", "E6");
        assertThat(Plays.result(play(othello.start(), "E6 F4 E3 F6 G5 D6 E7 F5 C5")))
                .isEqualTo("B+64");
    }

    @Test
    void aSideWithNoMoveMustPassAndOnlyThen() {
        Game game = start(othello, "OX.");
        assertThat(Plays.legal(game)).containsExactly("pass");
        assertThat(refusal(play(game, "pass"), "pass").reason()).contains("no move");
        assertThat(Plays.result(play(game, "C1"))).isEqualTo("W+3");
    }

    @Test
    void aFinishedPositionIsCountedAtOnce() {
        assertThat(Plays.result(start(othello, "XX.O"))).isEqualTo("B+2");
    }
}
