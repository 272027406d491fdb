package dolduk.app.gtp;

import static dolduk.app.gtp.GtpTest.last;
import static dolduk.board.Colour.BLACK;
import static dolduk.board.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GtpClockTest {
    private final GtpClock clock = new GtpClock();

    @Test
    void theDefaultPlayerBlocksAThreat() {
        for (String corner : new String[] {"A1", "C1"}) {
            String game = "play b B2;play w B1;play b " + corner + ";genmove w";
            assertThat(last(game, "tictactoe")).isEqualTo(corner.equals("A1") ? "= C3" : "= A3");
        }
    }

    /** Without the clock, this player would think for a day. */
    @ParameterizedTest
    @CsvSource({"time_settings 5 0 0", "time_left black 1 10"})
    void theClockCutsAPlayerShort(String command) {
        assertThat(last(command + ";genmove b", "hex", "--player", "mcts:24h")).matches("= [A-K]\\d+");
    }

    /** A separate clock, kept as the protocol describes it, must never run out, and most of its time must be used. */
    @ParameterizedTest
    @CsvSource({"300, 0, 0", "10, 0, 0", "0, 30, 1", "60, 100, 25", "1, 5, 1"})
    void aLongGameStaysWithinItsTime(double main, double overtime, int stones) {
        clock.set(main, overtime, stones);
        double left = main;
        double used = 0;
        int toPlay = 0;
        for (int move = 0; move < 200; move++) {
            Duration share = clock.share(BLACK, Math.max(0, 361 - 2 * move)).orElseThrow();
            clock.charge(BLACK, share);
            left -= share.toMillis() / 1e3;
            used += share.toMillis() / 1e3;
            if (left < 0 && toPlay == 0) {
                left += overtime;
                toPlay = stones;
            }
            assertThat(left).isPositive();
            if (toPlay > 0 && --toPlay == 0) {
                left = overtime;
                toPlay = stones;
            }
        }
        assertThat(used).isGreaterThan((main + (stones == 0 ? 0 : overtime * 200 / stones)) / 3);
    }

    @Test
    void timeLeftSetsOneSideUntilTheNextGame() {
        clock.set(0, 1, 0);
        clock.setLeft(WHITE, 20, 2);
        assertThat(clock.share(BLACK, 9)).isEmpty();
        assertThat(clock.share(WHITE, 9).orElseThrow()).isBetween(Duration.ofSeconds(8), Duration.ofSeconds(10));
        clock.restart();
        assertThat(clock.share(WHITE, 9)).isEmpty();
    }
}
