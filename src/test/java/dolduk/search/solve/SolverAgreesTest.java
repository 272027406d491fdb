package dolduk.search.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.RandomShapes;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.runtime.engine.DeepThread;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.Starts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

/** These tests compare the solver with {@link Minimax} on seeded random games. {@code -Dprograms} sets how many. */
class SolverAgreesTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 150);

    @Test
    void onGamesThatEnd() {
        Set<Double> values = new HashSet<>();
        for (int seed = 0; seed < PROGRAMS; seed++) {
            StartingPoint start = start(new SmallGames(seed).finite(), seed);
            values.add(check(start, Minimax::ofTree, seed).value());
        }
        assertThat(values)
                .contains(0.0, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY)
                .hasSizeGreaterThan(5);
    }

    @Test
    void onGamesThatCycle() {
        int endless = 0;
        for (int seed = 0; seed < PROGRAMS; seed++) {
            StartingPoint start = start(new SmallGames(seed).cyclic(), seed);
            Solution solution = check(start, DeepThread.call(() -> Minimax.ofGraph(start.game())), seed)
                    .solution();
            endless += solution.conventions().contains(Solution.Convention.ENDLESS_PLAY) ? 1 : 0;
        }
        assertThat(endless).isPositive();
    }

    @Test
    void onGamesWithPiecesAndNumbers() {
        Set<Double> values = new HashSet<>();
        for (int seed = 0; seed < PROGRAMS / 3; seed++) {
            StartingPoint finite =
                    start(new SmallGames(seed * 7919L).withPieces().finite(), seed);
            values.add(check(finite, Minimax::ofTree, seed).value());
            StartingPoint cyclic =
                    start(new SmallGames(seed * 7907L).withPieces().cyclic(), seed);
            check(cyclic, DeepThread.call(() -> Minimax.ofGraph(cyclic.game())), seed);
        }
        assertThat(values).hasSizeGreaterThan(3);
    }

    @Test
    void onClobberOnBoardsOfEveryShape() {
        Program clobber = Program.parse("clobber", """
                MOVE:
                  get p(a, b) stuck goto LOST
                  then get q(y, x)of c-p(a, b)
                  move r to p(a, b)
                  move p to at(y, x)
                  change (q, p)
                  goto MOVE
                LOST:
                  win q
                """);
        Set<Double> values = new HashSet<>();
        for (int seed = 0; seed < PROGRAMS / 3; seed++) {
            Random random = new Random(seed * 7919L);
            Shape shape = RandomShapes.shape(new Size(3, 3), random);
            Setup setup = Setup.of(RandomShapes.position(shape, random));
            values.add(check(StartingPoint.of(clobber.withShape(shape), setup), Minimax::ofTree, seed)
                    .value());
        }
        assertThat(values).hasSize(2);
    }

    static StartingPoint start(String text, int seed) {
        Program program = Program.parse("seed-" + seed + ".rule", text);
        return StartingPoint.of(
                program, Setup.of(program.size()).withKomi(new double[] {0, 0, 0.5, -1.5, 1}[seed % 5]));
    }

    private record Checked(Solution solution, double value) {}

    private static Checked check(StartingPoint start, ToDoubleFunction<Game> minimax, int seed) {
        String name = start.program().name();
        Game game = start.game();
        double value = minimax.applyAsDouble(game);
        Solution solution =
                Solver.solve(start, seed % 2 == 0, Starts.unlimited()).orThrow();
        assertThat(Minimax.worth(solution.bounds().exact().orElseThrow()))
                .as(name)
                .isEqualTo(value);
        if (seed % 2 == 0) {
            assertThat(solution.moves().keySet()).as(name).containsExactlyElementsOf(game.legalMoves());
            assertThat(solution.moves().values())
                    .as(name)
                    .allMatch(bounds -> bounds.exact().isPresent());
        }
        checkBounds(solution, game, minimax);
        checkLine(solution, start.game(), minimax, value);
        checkStopped(start, minimax, 1 + seed % 12);
        checkPlay(start, value, seed);
        return new Checked(solution, value);
    }

    private static void checkBounds(Solution solution, Game game, ToDoubleFunction<Game> minimax) {
        checkBounds(solution.bounds(), game, minimax);
        solution.moves().forEach((move, bounds) -> {
            game.play(move);
            checkBounds(bounds, game, minimax);
            game.undo();
        });
    }

    private static void checkBounds(Bounds bounds, Game game, ToDoubleFunction<Game> minimax) {
        assertThat(minimax.applyAsDouble(game))
                .as(game.program().name())
                .isBetween(Minimax.worth(bounds.least()), Minimax.worth(bounds.most()));
    }

    /** Checks that no move of the line changes the value, and that it ends with the result unless it is endless. */
    private static void checkLine(Solution solution, Game game, ToDoubleFunction<Game> minimax, double value) {
        String name = game.program().name();
        for (Move move : solution.line()) {
            assertThat(game.play(move)).as(name).isEmpty();
            assertThat(minimax.applyAsDouble(game)).as(name).isEqualTo(value);
        }
        assertThat(Minimax.atEnd(game)).as(name).isEqualTo(value);
        if (solution.lineIsEndless()) {
            assertThat(game.legalMoves()).as(name).isNotEmpty();
        } else {
            assertThat(game.legalMoves()).as(name).isEmpty();
        }
    }

    private static void checkStopped(StartingPoint start, ToDoubleFunction<Game> minimax, int maxStates) {
        checkBounds(Solver.solve(start, true, new SearchControl(1, maxStates)).best(), start.game(), minimax);
    }

    /** Checks that against random moves the solver gets at least the proved value, and does not go round for ever. */
    private static void checkPlay(StartingPoint start, double value, int seed) {
        Random random = new Random(seed);
        Colour perfect = value >= 0 ? Colour.BLACK : Colour.WHITE;
        Solver solver = new Solver(start, Starts.unlimited());
        Game game = start.game();
        List<Move> played = new ArrayList<>();
        for (List<Move> legal = game.legalMoves(); !legal.isEmpty() && played.size() < 60; legal = game.legalMoves()) {
            Move move = game.next() == perfect
                    ? solver.bestMove(played).orElseThrow()
                    : legal.get(random.nextInt(legal.size()));
            assertThat(game.play(move)).isEmpty();
            played.add(move);
        }
        assertThat(Minimax.atEnd(game) * GameValue.sign(perfect))
                .as(start.program().name())
                .isGreaterThanOrEqualTo(value * GameValue.sign(perfect));
    }
}
