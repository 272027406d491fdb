package dolduk.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.game.Game;
import dolduk.search.count.Cycle;
import dolduk.search.count.Lasso;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CycleTest {
    private static void assertEndless(StartingPoint start, Lasso lasso) {
        Game game = start.then(lasso.prefix()).game();
        Position board = game.position();
        assertThat(lasso.loop()).isNotEmpty();
        for (int lap = 0; lap < 5; lap++) {
            for (Move move : lasso.loop()) {
                assertThat(game.play(move)).isEmpty();
            }
            assertThat(game.position()).isEqualTo(board);
            assertThat(game.isOver()).isFalse();
        }
    }

    /** Returns a game whose only move is the pass, which runs these statements. */
    private static StartingPoint passing(String statements) {
        return Starts.written(
                "board 1 by 1\nL:\nget r(a, b) else goto P\nrefuse \"pass\"\nP:\n" + statements + "\ngoto L\n");
    }

    @ParameterizedTest
    @CsvSource({"yeoul, 1, 4", "yeoul, 2, 2", "yeoul, 2, 3", "go, 1, 3", "go, 2, 2", "go, 5, 5"})
    void theLoopCanBePlayedAgainAndAgain(String name, int rows, int columns) {
        StartingPoint start = Starts.of(name, rows, columns);
        assertEndless(
                start,
                Optional.ofNullable(
                                Cycle.find(start, Starts.unlimited()).orThrow().lasso())
                        .orElseThrow());
    }

    @Test
    void everyGameEnds() {
        for (StartingPoint start : List.of(
                Starts.of("yeoul", 1, 3),
                Starts.of("go", 1, 3, "KO=positional"),
                Starts.of("go", 1, 3, "KO=situational"),
                Starts.of("tictactoe", 3, 3))) {
            assertThat(Optional.ofNullable(
                            Cycle.find(start, Starts.unlimited()).orThrow().lasso()))
                    .isEmpty();
        }
    }

    @Test
    void aLoopIsFoundFarFromTheStart() {
        StartingPoint start = passing("if < N < 40000 > { add 1 to N }\nmove 1 - K to K\nif < K > N > { draw }");
        Lasso lasso = Optional.ofNullable(
                        Cycle.find(start, Starts.unlimited()).orThrow().lasso())
                .orElseThrow();
        assertThat(lasso.prefix()).hasSize(40_000);
        assertThat(lasso.loop()).hasSize(2);
    }

    @Test
    void aCounterThatEndsTheGameIsNoLoop() {
        SearchControl control = Starts.unlimited();
        assertThat(Optional.ofNullable(Cycle.find(passing("add 1 to N\nif < N = 35000 > { draw }"), control)
                        .orThrow()
                        .lasso()))
                .isEmpty();
        assertThat(control.done()).isEqualTo(35_001);
    }

    @Test
    void aCounterThatIsOnlyDisplayedHidesNoLoop() {
        StartingPoint start = passing("add 1 to N\nif < N % 10 = 0 > { display N, TURN }");
        assertThat(Optional.ofNullable(
                                Cycle.find(start, Starts.unlimited()).orThrow().lasso())
                        .orElseThrow()
                        .loop())
                .containsExactly(Move.PASS);
    }

    @Test
    void aLoopThatSoonOverflowsIsReportedAsTheError() {
        StartingPoint start = passing("move 2 * N + 1 to N\ndisplay N");
        assertThat(catchThrowableOfType(
                                TurnFailed.class,
                                () -> Optional.ofNullable(Cycle.find(start, Starts.unlimited())
                                        .orThrow()
                                        .lasso()))
                        .moves())
                .hasSize(64);
    }

    /** The first move can be repeated at once, so a loop is found early. The search is stopped long before it could visit every state. */
    @Test
    void aLoopThatWasMetOutlivesAStop() {
        StartingPoint start = Starts.written("""
                board 9 by 9
                L:
                  get r(a, b)
                  if < a + b > 2 > { move p to r(a, b) }
                  goto L
                """);
        SearchControl control = new SearchControl(1, Long.MAX_VALUE);
        Thread timer = new Thread(() -> {
            while (control.done() < 100) {
                Thread.onSpinWait();
            }
            control.stop(StopReason.TIME);
        });
        timer.setDaemon(true);
        timer.start();
        assertThat(Starts.spell(
                        start, Cycle.find(start, control).orThrow().lasso().loop()))
                .isEqualTo("A9");
    }

    @Test
    void aSearchThatIsCutShortProvesNothing() {
        assertThat(Cycle.find(Starts.of("tictactoe", 3, 3), new SearchControl(2, 5477))
                        .stopReason())
                .isEqualTo(StopReason.STATES);
        SearchControl interrupted = Starts.unlimited();
        interrupted.stop(StopReason.INTERRUPT);
        assertThat(Cycle.find(Starts.of("yeoul", 1, 3), interrupted).stopReason())
                .isEqualTo(StopReason.INTERRUPT);
    }
}
