package dolduk.search.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Colour;
import dolduk.game.Game;
import dolduk.runtime.engine.DeepThread;
import dolduk.search.StartingPoint;
import dolduk.search.Starts;
import dolduk.search.mcts.Budget;
import dolduk.search.mcts.Mcts;
import dolduk.search.mcts.MoveStats;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

/** These tests compare what a tree search proves with {@link Minimax}, after each move of seeded random games. */
class MctsAgreesTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 50);
    private static final int MOVES = 4;

    private final Set<MoveStats.Outlook> seen = new HashSet<>();

    @Test
    void onGamesThatEnd() {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            check(SolverAgreesTest.start(new SmallGames(seed).finite(), seed), Minimax::ofTree, seed);
        }
        assertThat(seen).contains(MoveStats.Outlook.WIN, MoveStats.Outlook.DRAW, MoveStats.Outlook.LOSS);
    }

    @Test
    void onGamesThatCycle() {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            StartingPoint start = SolverAgreesTest.start(new SmallGames(seed).cyclic(), seed);
            check(start, DeepThread.call(() -> Minimax.ofGraph(start.game())), seed);
        }
        assertThat(seen).hasSize(MoveStats.Outlook.values().length);
    }

    @Test
    void whateverTheProgramAdvises() {
        for (int seed = 0; seed < 2 * PROGRAMS; seed++) {
            SmallGames games = new SmallGames(seed * 7919L);
            check(SolverAgreesTest.start(games.finite() + games.advice(), seed), Minimax::ofTree, seed);
        }
        assertThat(seen).contains(MoveStats.Outlook.WIN, MoveStats.Outlook.DRAW, MoveStats.Outlook.LOSS);
    }

    private void check(StartingPoint start, ToDoubleFunction<Game> value, int seed) {
        Game game = start.game();
        // On odd seeds the tree's memory limit is so small that it gets pruned.
        try (Mcts search = new Mcts(Starts.unlimited(), seed % 2 == 0 ? 1 << 26 : 5000, true)) {
            for (int i = 0; i < MOVES && !game.legalMoves().isEmpty(); i++) {
                int sign = game.next() == Colour.BLACK ? 1 : -1;
                List<MoveStats> moves = search.search(StartingPoint.of(game), game.next(), Budget.of(150))
                        .moves();
                for (MoveStats move : moves) {
                    assertThat(game.play(move.move())).isEmpty();
                    double lead = sign * value.applyAsDouble(game);
                    game.undo();
                    seen.add(move.outlook());
                    assertThat(move.outlook())
                            .as("seed %d, %s", seed, move)
                            .isIn(
                                    MoveStats.Outlook.OPEN,
                                    lead > 0
                                            ? MoveStats.Outlook.WIN
                                            : lead < 0 ? MoveStats.Outlook.LOSS : MoveStats.Outlook.DRAW);
                }
                game.play(moves.get(seed % 3 % moves.size()).move());
            }
        }
    }
}
