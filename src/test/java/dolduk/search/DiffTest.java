package dolduk.search;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.Shared;
import dolduk.board.Move;
import dolduk.game.DifferenceKind;
import dolduk.game.Game;
import dolduk.search.diff.Comparison;
import dolduk.search.diff.Diff;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffTest {
    private static StartingPoint listing(String name, int side) {
        return Starts.of(Shared.path("sources/" + name + ".txt").toString(), side, side);
    }

    /** Returns a game in which the sides place stones in turn, and these statements run after each. */
    private static StartingPoint placing(String statements) {
        return Starts.written(
                "board 2 by 2\nL:\nget r(a, b)\nmove p to r(a, b)\n" + statements + "\nchange (q, p)\ngoto L\n");
    }

    /** Finds by brute force the first game of that length whose last move only one of the programs accepts. */
    private static boolean part(Game a, Game b, int length, List<Move> moves) {
        List<Move> tried = new ArrayList<>();
        a.position().geometry().points(a.position().geometry().all()).forEach(point -> tried.add(Move.at(point)));
        tried.add(Move.PASS);
        for (Move move : tried) {
            moves.add(move);
            if (length == 1 && a.isLegal(move) != b.isLegal(move)) {
                return true;
            } else if (length > 1 && a.isLegal(move)) {
                a.play(move);
                b.play(move);
                if (part(a, b, length - 1, moves)) {
                    return true;
                }
                a.undo();
                b.undo();
            }
            moves.remove(moves.size() - 1);
        }
        return false;
    }

    @ParameterizedTest
    @CsvSource({
        "2, 2, KO=simple, KO=positional",
        "2, 2, KO=positional, KO=situational",
        "1, 4, KO=simple, KO=situational",
        "3, 3, SUICIDE=allowed, SUICIDE=forbidden"
    })
    void itFindsTheFirstOfTheShortestGames(int rows, int columns, String optionA, String optionB) {
        StartingPoint a = Starts.of("go", rows, columns, optionA);
        StartingPoint b = Starts.of("go", rows, columns, optionB);
        List<Move> expected = new ArrayList<>();
        for (int length = 1; !part(a.game(), b.game(), length, expected); length++) {
            assertThat(length).isLessThan(12);
        }
        for (int threads : new int[] {1, 3}) {
            assertThat(Diff.shortest(a, b.program(), new SearchControl(threads, Long.MAX_VALUE))
                            .orThrow())
                    .contains(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if < TURN = 2 And b = 1 > { refuse "no" }  | display a                    | A2 A1    | ACCEPTANCE
            if < a = 2 > { move q to at(1, 1) }        | display a                    | A1       | BOARD
            if < TURN = 3 > { draw }                   | display a                    | A2 B2 A1 | END
            if < TURN = 2 > { score 2, 1 }             | if < TURN = 2 > { win q }    | A2 B2    | RESULT
            if < TURN = 2 > { change (q, p) }          | display a                    | A2 B2    | NEXT_SIDE
            """)
    void eachKindOfDifferenceIsSeen(String first, String second, String game, DifferenceKind difference) {
        StartingPoint a = placing(first);
        StartingPoint b = placing(second);
        List<Move> moves =
                Diff.shortest(a, b.program(), Starts.unlimited()).orThrow().orElseThrow();
        assertThat(Starts.spell(a, moves)).isEqualTo(game);
        assertThat(new Comparison(a.then(moves), b.program()).difference()).isEqualTo(difference);
    }

    @Test
    void wordsAndTheFormOfAnEqualResultAreNoDifference() {
        StartingPoint a =
                placing("display a\nif < TURN = 2 And b = 1 > { refuse \"one\" }\nif < TURN = 3 > { score 4, 4 }");
        StartingPoint b =
                placing("if < TURN = 2 And b = 1 > { refuse \"two\" }\nif < TURN = 3 > { change (q, p)\ndraw }");
        assertThat(Diff.shortest(a, b.program(), Starts.unlimited()).orThrow()).isEmpty();
    }

    @Test
    void programsCanDifferBeforeAnyMove() {
        assertThat(Diff.shortest(
                                Starts.of("othello", 4, 4),
                                Starts.of("go", 4, 4).program(),
                                Starts.unlimited())
                        .orThrow())
                .isEqualTo(Optional.of(List.of()));
    }

    @Test
    void aSearchThatIsCutShortClaimsNoMoreThanItSaw() {
        StartingPoint a = Starts.of("go", 3, 3, "SUICIDE=allowed");
        StartingPoint b = Starts.of("go", 3, 3);
        int length = Diff.shortest(a, b.program(), Starts.unlimited())
                .orThrow()
                .orElseThrow()
                .size();
        SearchControl control = new SearchControl(2, 500);
        assertThat(Diff.shortest(a, b.program(), control))
                .isInstanceOfSatisfying(
                        Outcome.Stopped.class,
                        stopped -> assertThat(stopped.established()).isBetween(2L, length - 1L));
    }

    @Test
    void thePublishedListingPartsFromTheMendedOneInFourMoves() {
        StartingPoint published = listing("baduk-listing", 3);
        assertThat(Diff.shortest(published, listing("baduk-listing-mended", 3).program(), Starts.unlimited())
                        .orThrow()
                        .orElseThrow())
                .hasSize(4);
    }

    @Test
    void yeoulIsTheMendedListingOnTwoByTwo() {
        assertThat(Diff.shortest(
                                Starts.of("yeoul", 2, 2),
                                listing("baduk-listing-mended", 2).program(),
                                Starts.unlimited())
                        .orThrow())
                .isEmpty();
    }
}
