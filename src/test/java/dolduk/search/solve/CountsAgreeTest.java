package dolduk.search.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Move;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.search.StartingPoint;
import dolduk.search.Starts;
import dolduk.search.count.Count;
import dolduk.search.count.Cycle;
import dolduk.search.diff.Diff;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Compares the searches that merge states with plain play, on seeded random games that have pieces, marks, numbers, a
 * counter and a limit on repetition. {@code -Dprograms} sets how many.
 */
class CountsAgreeTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 60);
    private static final int NEVER = 99;

    private static StartingPoint start(int seed) {
        return Starts.written(new SmallGames(seed * 7919L).withPieces().finite());
    }

    /** Plays every game, notes each position without its counter, and returns the number of games. */
    private static long playAll(Game game, Set<String> positions) {
        positions.add(Minimax.spelled(game.position()).replaceAll("(, )?CLOCK: \\d+", ""));
        long games = 0;
        for (Move move : game.legalMoves()) {
            game.play(move);
            games += playAll(game, positions);
            game.undo();
        }
        return Math.max(1, games);
    }

    /** Returns the number of moves after which the two games can first differ. */
    private static int shortestDifference(Game a, Game b) {
        if (!a.position().equals(b.position())
                || a.isOver() != b.isOver()
                || !a.result().toString().equals(b.result().toString())
                || (!a.isOver() && a.next() != b.next())) {
            return 0;
        }
        List<Move> legal = a.legalMoves();
        if (!legal.equals(b.legalMoves())) {
            return 1;
        }
        int shortest = NEVER;
        for (Move move : legal) {
            a.play(move);
            b.play(move);
            shortest = Math.min(shortest, 1 + shortestDifference(a, b));
            a.undo();
            b.undo();
        }
        return shortest;
    }

    @Test
    void gamesPositionsAndCycles() {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            StartingPoint start = start(seed);
            Set<String> positions = new HashSet<>();
            long games = playAll(start.game(), positions);
            assertThat(Count.games(start, Starts.unlimited()).orThrow())
                    .as("seed %d", seed)
                    .isInstanceOfSatisfying(
                            Count.Finite.class,
                            finite -> assertThat(finite.count()).isEqualTo(BigInteger.valueOf(games)));
            assertThat(Count.positions(start, Starts.unlimited()).orThrow().count())
                    .as("seed %d", seed)
                    .isEqualTo(positions.size());
            assertThat(Cycle.find(start, Starts.unlimited()).orThrow().lasso())
                    .as("seed %d", seed)
                    .isNull();
        }
    }

    @Test
    void theShortestDifferenceBetweenTwoLimits() {
        Set<Integer> lengths = new HashSet<>();
        for (int seed = 0; seed < PROGRAMS; seed++) {
            StartingPoint strict = start(seed);
            Program lax = strict.program().with("RULES", "lax");
            int expected = shortestDifference(strict.game(), lax.start(strict.setup()));
            assertThat(Diff.shortest(strict, lax, Starts.unlimited())
                            .orThrow()
                            .map(List::size)
                            .orElse(NEVER))
                    .as("seed %d", seed)
                    .isEqualTo(expected);
            lengths.add(expected);
        }
        assertThat(lengths).contains(1, 3, NEVER);
    }

    /** Both first moves of each program leave the same drawing, and only the second program remembers which was played. */
    @Test
    void marksThatShareACharacterAreKeptApart() {
        String game = """
                board 1 by 2
                show LEFT as "*"
                %s
                get r(a, b)
                if < b = 1 > { move {A1} to LEFT else move {A1} to %s }
                get r(a, b)
                if < LEFT > { draw }
                win p
                """;
        Program two = Program.parse("two", game.formatted("show RIGHT as \"*\"", "RIGHT"));
        assertThat(Diff.shortest(Starts.written(game.formatted("", "LEFT")), two, Starts.unlimited())
                        .orThrow())
                .hasValueSatisfying(moves -> assertThat(moves).hasSize(2));
    }
}
