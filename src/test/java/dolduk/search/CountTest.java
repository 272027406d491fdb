package dolduk.search;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Move;
import dolduk.game.Game;
import dolduk.search.count.Count;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountTest {
    private static BigInteger games(StartingPoint start) {
        return ((Count.Finite) Count.games(start, Starts.unlimited()).orThrow()).count();
    }

    private static long plainSequences(Game game, int length) {
        long count = 0;
        for (Move move : length == 0 ? List.<Move>of() : game.legalMoves()) {
            game.play(move);
            count += plainSequences(game, length - 1);
            game.undo();
        }
        return Math.max(1, count);
    }

    /** The expected counts are from Tromp and Farnebäck, Combinatorics of Go. */
    @ParameterizedTest
    @CsvSource({"1, 1, 1", "1, 4, 41", "2, 2, 57", "2, 3, 489", "3, 3, 12675"})
    void legalGoPositions(int rows, int columns, long positions) {
        assertThat(Count.positions(Starts.of("go", rows, columns), Starts.unlimited())
                        .orThrow()
                        .count())
                .isEqualTo(positions);
    }

    /** The expected counts are from Tromp and Farnebäck, Combinatorics of Go. */
    @ParameterizedTest
    @CsvSource({"1, 1", "2, 9", "3, 907"})
    void goGamesUnderPositionalSuperko(int columns, long games) {
        assertThat(games(Starts.of("go", 1, columns, "KO=positional", "SUICIDE=allowed")))
                .isEqualTo(games);
    }

    /** The number of games is from OEIS A061526, and the 5,478 positions are well known. */
    @Test
    void ticTacToe() {
        StartingPoint start = Starts.of("tictactoe", 3, 3);
        assertThat(games(start)).isEqualTo(255_168);
        assertThat(Count.sequences(start, 30, true, Starts.unlimited())
                        .orThrow()
                        .count())
                .isEqualTo(255_168);
        assertThat(Count.positions(start, Starts.unlimited()).orThrow().count()).isEqualTo(5478);
    }

    /** The expected counts are from Aart Bik's perft table. */
    @ParameterizedTest
    @CsvSource({"0, 1", "1, 4", "2, 12", "3, 56", "4, 244", "5, 1396", "6, 8200"})
    void othelloSequences(int length, long sequences) {
        assertThat(Count.sequences(Starts.of("othello", 8, 8), length, true, Starts.unlimited())
                        .orThrow()
                        .count())
                .isEqualTo(sequences);
    }

    @ParameterizedTest
    @CsvSource({"yeoul, 2, 2, 13", "yeoul, 1, 4, 14", "yeoul, 2, 3, 8", "go, 2, 2, 9"})
    void mergingStatesGivesWhatPlainPlayDoes(String name, int rows, int columns, int length) {
        StartingPoint start = Starts.of(name, rows, columns);
        assertThat(Count.sequences(start, length, true, Starts.unlimited())
                        .orThrow()
                        .count())
                .isEqualTo(plainSequences(start.game(), length));
    }

    @Test
    void countsGoBeyondSixtyFourBits() {
        StartingPoint start = Starts.written("""
                board 1 by 3
                L:
                  get r(a, b) else goto NEXT
                  move p to r(a, b)
                  move r to at(a, b)
                NEXT:
                  if < TURN = 100 > { draw }
                  goto L
                """);
        assertThat(games(start)).isEqualTo(BigInteger.valueOf(4).pow(100));
        assertThat(Count.sequences(start, 70, true, Starts.unlimited())
                        .orThrow()
                        .count())
                .isEqualTo(BigInteger.valueOf(4).pow(70));
    }

    @Test
    void anEndlessGameHasNoCount() {
        assertThat(Count.games(Starts.of("go", 2, 2), Starts.unlimited()).orThrow())
                .isInstanceOf(Count.Endless.class);
    }

    @Test
    void aGameThatIsOverCountsOnce() {
        StartingPoint over = Starts.after(Starts.of("tictactoe", 3, 3), "A1 B1 A2 B2 A3");
        assertThat(games(over)).isOne();
        assertThat(Count.sequences(over, 3, true, Starts.unlimited()).orThrow().count())
                .isOne();
        assertThat(Count.positions(over, Starts.unlimited()).orThrow().count()).isOne();
    }

    @Test
    void theLimitOnStatesIsExact() {
        StartingPoint start = Starts.of("tictactoe", 3, 3);
        assertThat(Count.positions(start, new SearchControl(2, 5478)).orThrow().count())
                .isEqualTo(5478);
        assertThat(Count.positions(start, new SearchControl(2, 5477)))
                .isInstanceOfSatisfying(Outcome.Stopped.class, stopped -> {
                    assertThat(stopped.reason()).isEqualTo(StopReason.STATES);
                    assertThat(stopped.established()).isEqualTo(5477);
                });
    }
}
