package dolduk.search.playout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RandomMoves.Draw;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.Starts;
import dolduk.search.TurnFailed;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlayoutTest {
    private static List<Object> figures(Tally tally) {
        return List.of(tally.wins(Colour.BLACK), tally.wins(Colour.WHITE), tally.draws(), tally.lengths());
    }

    /** Returns the exact probability of each board after that many random moves, from the full lists of legal moves. */
    private static void chances(Game game, int moves, double chance, Map<Position, Double> found) {
        List<Move> legal = moves == 0 ? List.of() : game.legalMoves();
        if (legal.isEmpty()) {
            found.merge(game.position(), chance, Double::sum);
        }
        for (Move move : legal) {
            game.play(move);
            chances(game, moves - 1, chance / legal.size(), found);
            game.undo();
        }
    }

    @Test
    void theChoiceIsUniformAmongLegalMovesThroughRefusalsCapturesAndPasses() {
        assertUniform(Starts.after(Starts.of("go", 2, 3), "B2 pass A1"), 4, 60_000);
    }

    @Test
    void theChoiceIsUniformAmongMovesOfSeveralParts() throws IOException {
        assertUniform(Starts.of("amazons", 5, 4), 1, 10_000);
        // A pawn can be promoted on three squares, a knight is pinned, and the king may not go everywhere.
        Program chess = Program.load("chess");
        assertUniform(StartingPoint.of(chess, chess.setup("n1n1r2k/1P6/8/8/8/8/R3N3/4K3 w - -")), 1, 10_000);
        // G7 closes a mill, after which any of the opponent's men may be removed.
        assertUniform(Starts.after(Starts.of("morris", 7, 7), "A7 B6 D7 C3 C4 F2"), 1, 10_000);
    }

    @Test
    void theChoiceIsUniformWhenAMoveAddsTheStonesThatItThenPicksFrom() {
        assertUniform(Starts.written("""
                board 2 by 4
                L:
                get r(a, b)
                move q to c-r(a, b)
                move p to r(a, b)
                then get q(a, b)
                move r to q(a, b)
                goto L
                """), 1, 5_000);
    }

    /** Compares the positions after so many random moves with their chances, which come from the lists of legal moves. */
    private static void assertUniform(StartingPoint start, int moves, int games) {
        Map<Position, Double> expected = new HashMap<>();
        chances(start.game(), moves, 1, expected);
        Engine engine = start.game().engine();
        RandomGames player = new RandomGames(engine, Draw.EVEN);
        Map<Position, Integer> seen = new HashMap<>();
        for (int game = 0; game < games; game++) {
            player.begin(7, game);
            for (int move = 0; move < moves; move++) {
                player.move();
            }
            seen.merge(engine.position(), 1, Integer::sum);
            player.takeBack();
        }
        assertThat(seen.keySet()).isEqualTo(expected.keySet()).hasSizeGreaterThan(15);
        double chiSquared = expected.entrySet().stream()
                .mapToDouble(e -> Math.pow(seen.get(e.getKey()) - e.getValue() * games, 2) / (e.getValue() * games))
                .sum();
        int freedom = expected.size() - 1;
        assertThat(chiSquared).isLessThan(freedom + 4 * Math.sqrt(2.0 * freedom));
    }

    @Test
    void randomTicTacToeHasItsKnownOdds() {
        Tally tally = Playout.play(Starts.of("tictactoe", 3, 3), 40_000, 1, 45, Draw.EVEN, Starts.unlimited())
                .orThrow();
        assertThat(tally.wins(Colour.BLACK) / 40_000.0).isCloseTo(737 / 1260.0, within(0.01));
        assertThat(tally.wins(Colour.WHITE) / 40_000.0).isCloseTo(121 / 420.0, within(0.01));
        assertThat(tally.draws() / 40_000.0).isCloseTo(8 / 63.0, within(0.01));
        assertThat(tally.lengths()).containsOnlyKeys(5, 6, 7, 8, 9);
    }

    @Test
    void aSeedGivesTheSameGamesOnAnyNumberOfThreads() {
        StartingPoint start = Starts.of("go", 5, 5, "KO=positional");
        List<Object> alone = figures(Playout.play(start, 700, 42, 125, Draw.EVEN, new SearchControl(1, 1))
                .orThrow());
        for (int threads : new int[] {2, 3, 7}) {
            assertThat(figures(Playout.play(start, 700, 42, 125, Draw.EVEN, new SearchControl(threads, 1))
                            .orThrow()))
                    .isEqualTo(alone);
        }
        assertThat(figures(Playout.play(start, 700, 43, 125, Draw.EVEN, new SearchControl(1, 1))
                        .orThrow()))
                .isNotEqualTo(alone);
    }

    @Test
    void gamesThatAreCutOffOrStuckAreUnfinished() {
        Tally cut = Playout.play(Starts.of("tictactoe", 3, 3), 10, 1, 4, Draw.EVEN, Starts.unlimited())
                .orThrow();
        assertThat(List.of(cut.unfinished(), cut.cutOff(), cut.moves())).containsExactly(10L, 10L, 40L);
        StartingPoint filling = Starts.written("board 1 by 3\nL:\nget r(a, b)\nmove p to r(a, b)\ngoto L\n");
        Tally stuck =
                Playout.play(filling, 10, 1, 15, Draw.EVEN, Starts.unlimited()).orThrow();
        assertThat(List.of(stuck.unfinished(), stuck.cutOff(), stuck.moves())).containsExactly(10L, 0L, 30L);
    }

    @Test
    void aGameThatItsLastAllowedMoveLeavesStuckHasItsResult() {
        StartingPoint start = Starts.written(
                "board 1 by 3\nL:\nget r(a, b) stuck goto FULL\nmove p to r(a, b)\ngoto L\nFULL:\nwin white\n");
        for (Draw draw : Draw.values()) {
            for (int limit : new int[] {3, 15}) {
                Tally tally = Playout.play(start, 10, 1, limit, draw, Starts.unlimited())
                        .orThrow();
                assertThat(List.of(tally.wins(Colour.WHITE), tally.moves())).containsExactly(10L, 30L);
            }
        }
    }

    @Test
    void aRunTimeErrorComesWithTheSameGameOnAnyNumberOfThreads() {
        StartingPoint start = Starts.written(
                "board 3 by 3\nL:\nget r(a, b)\nmove p to r(a, b)\nmove 1 / (TURN + a + b - 15) to N\ngoto L\n");
        TurnFailed alone = catchThrowableOfType(
                TurnFailed.class,
                () -> Playout.play(start, 900, 1, 9, Draw.EVEN, new SearchControl(1, 1))
                        .orThrow());
        TurnFailed shared = catchThrowableOfType(
                TurnFailed.class,
                () -> Playout.play(start, 900, 1, 9, Draw.EVEN, new SearchControl(4, 1))
                        .orThrow());
        assertThat(Starts.spell(start, alone.moves())).endsWith(" C1");
        assertThat(shared.moves()).hasSize(9).isEqualTo(alone.moves());
    }

    @Test
    void theIntervalsAreWilsonsAndTheNormalOne() {
        Tally tally = new Tally();
        for (int game = 0; game < 100; game++) {
            tally.add(game % 2 == 0 ? 10 : 20, null, false);
        }
        assertThat(tally.chance(50).low()).isCloseTo(0.4038, within(1e-4));
        assertThat(tally.chance(0).high()).isCloseTo(0.0370, within(1e-4));
        assertThat(tally.meanLengthInterval().high()).isCloseTo(15.985, within(1e-3));
    }
}
