package dolduk.search.mcts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dolduk.board.Point;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.Starts;
import dolduk.search.TurnFailed;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MctsTest {
    private static final long AMPLE = 1 << 26;

    private static Mcts mcts(int threads, long bytes) {
        Mcts search = new Mcts(new SearchControl(threads, Long.MAX_VALUE), bytes, true);
        search.reset(1);
        return search;
    }

    private static Mcts.Findings search(Mcts search, StartingPoint place, int iterations) {
        return search.search(place, place.game().next(), Budget.of(iterations));
    }

    private static MoveStats best(StartingPoint place, int iterations) {
        try (Mcts search = mcts(1, AMPLE)) {
            return search(search, place, iterations).moves().get(0);
        }
    }

    @Test
    void oneIterationIsEnoughForAWinInOne() {
        StartingPoint place = Starts.after(Starts.of("gomoku", 15, 15), "H8 A1 H9 A2 H10 A3 H11 H7");
        MoveStats best = best(place, 1);
        assertThat(best.move().point()).isEqualTo(new Point(4, 8));
        assertThat(best.outlook()).isEqualTo(MoveStats.Outlook.WIN);
    }

    @Test
    void aProofEndsTheSearch() {
        try (Mcts search = mcts(1, AMPLE)) {
            // In tic-tac-toe, answering a corner opening on the adjacent edge loses.
            Mcts.Findings found = search(search, Starts.after(Starts.of("tictactoe", 3, 3), "A1 A2"), 1_000_000);
            assertThat(found.moves().get(0).outlook()).isEqualTo(MoveStats.Outlook.WIN);
            assertThat(found.iterations()).isLessThan(5000);
            found = search(search, Starts.after(Starts.of("tictactoe", 3, 3), "B2"), 1_000_000);
            assertThat(found.moves().get(0).outlook()).isEqualTo(MoveStats.Outlook.DRAW);
            assertThat(found.iterations()).isLessThan(100_000);
        }
    }

    @ParameterizedTest
    @CsvSource({"hex, 5", "breakthrough, 5", "amazons, 4", "go, 3"})
    void threadsChangeNothing(String program, int side) {
        List<List<Mcts.Findings>> runs = new ArrayList<>();
        for (int threads : new int[] {1, 3}) {
            try (Mcts search = mcts(threads, AMPLE)) {
                StartingPoint start = Starts.of(program, side, side);
                Mcts.Findings first = search(search, start, 400);
                runs.add(List.of(
                        first,
                        search(search, start.then(List.of(first.moves().get(0).move())), 400)));
            }
        }
        assertThat(runs.get(1)).isEqualTo(runs.get(0));
    }

    @Test
    void theTreeIsKeptWhileTheGameGoesOnAndOnlyThen() {
        StartingPoint start = Starts.of("connect-four", 6, 7);
        try (Mcts search = mcts(1, AMPLE)) {
            MoveStats first = search(search, start, 1000).moves().get(0);
            assertThat(visits(search(search, start.then(List.of(first.move())), 10)))
                    .isGreaterThan(first.visits());
            assertThat(visits(search(search, start, 10))).isEqualTo(10);
        }
    }

    private static int visits(Mcts.Findings found) {
        return found.moves().stream().mapToInt(MoveStats::visits).sum();
    }

    @Test
    void aFullTreeIsPrunedAndTheSearchGoesOn() {
        long room = 50_000;
        StartingPoint start = Starts.of("hex", 5, 5, "SWAP=false");
        try (Mcts ample = mcts(1, AMPLE);
                Mcts cramped = mcts(1, room)) {
            search(ample, start, 3000);
            assertThat(ample.bytes()).isGreaterThan(5 * room);
            assertThat(visits(search(cramped, start, 3000))).isEqualTo(3000);
            assertThat(cramped.bytes()).isLessThanOrEqualTo(room);
        }
    }

    @Test
    void playoutsOfAnEndlessGameAreCutOff() {
        StartingPoint start =
                Starts.written("board 1 by 2\nL:\nget \"left\" goto M Or \"right\" goto M\nM:\nchange (q, p)\ngoto L");
        MoveStats best = best(start, 200);
        assertThat(best.outlook()).isEqualTo(MoveStats.Outlook.OPEN);
        assertThat(best.mean()).isEqualTo(0.5);
    }

    @Test
    void aSideMayMoveTwiceRunning() {
        // Only A1 gives Black a second move in a row, and whoever makes the game's second move
        // wins.
        StartingPoint start = Starts.written("""
                board 1 by 4
                get r(a, b)
                move p to r(a, b)
                if < b > 1 > { change (q, p) }
                get r(a, b)
                win p
                """);
        MoveStats best = best(start, 100);
        assertThat(best.move().point()).isEqualTo(new Point(1, 1));
        assertThat(best.outlook()).isEqualTo(MoveStats.Outlook.WIN);
    }

    @Test
    void aWinIsFoundAmongHundredsOfMovesWithParts() {
        // White wins on its turn unless Black has marked one pair of points, among 600.
        StartingPoint start = Starts.written("""
                board 5 by 5
                get r(a, b)
                move p to r(a, b)
                then get r(y, x)
                move p to r(y, x)
                change (q, p)
                get r(i, j)
                if < a = 2 And b = 3 And y = 4 And x = 1 > { win black }
                win white
                """);
        MoveStats best = best(start, 5000);
        assertThat(best.move().points()).containsExactly(new Point(2, 3), new Point(4, 1));
        assertThat(best.outlook()).isEqualTo(MoveStats.Outlook.WIN);
    }

    @Test
    void aRunTimeErrorComesWithAGameThatMeetsIt() {
        StartingPoint start = Starts.written(
                "board 3 by 3\nL:\nget r(a, b)\nmove p to r(a, b)\nmove 1 / (5 - n-ALL(black)) to N\nchange (q, p)\ngoto L");
        assertThatThrownBy(() -> best(start, 100)).isInstanceOfSatisfying(TurnFailed.class, failure -> {
            assertThat(failure.moves()).hasSize(9);
            assertThat(start.then(failure.moves()).replay().finish().error()).isNotNull();
        });
    }
}
