package dolduk.app.cli.workbench;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.Shared;
import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShrinkCommandTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static int after(Cli.Result result) {
        assertThat(result.exitCode()).as(result.err()).isZero();
        return result.json().get("after").getAsInt();
    }

    @Test
    void keepsTheReasonAndSavesAGameThatShowsIt() {
        Path saved = folder.resolve("small.sgf");
        // A stone at A1 is refused only if both of its neighbours are the opponent's.
        Cli.Result result = dolduk(
                "shrink",
                "go",
                "--size",
                "9",
                "--moves",
                "E5 A2 F5 G7 C3 B1 A1",
                "--keep-board",
                "--save",
                saved,
                "--json");
        assertThat(result.json().get("before").getAsInt()).isEqualTo(7);
        assertThat(after(result)).isEqualTo(3);
        Cli.Result replayed = dolduk("run", "go", saved);
        assertThat(replayed.out()).contains("is refused: suicide: the stone");
        assertThat(replayed.err()).isEmpty();
    }

    @Test
    void aSmallerBoardIsTakenOnlyIfItHelps() {
        assertThat(dolduk("shrink", "go", "examples/ko.sgf").out()).contains("is refused: ko", "which needs fewer");
        assertThat(dolduk("shrink", "go", "--moves", "E5 A2 F5 E5").out())
                .contains("from 4 to 2")
                .doesNotContain("board:");
    }

    @Test
    void inTurnAddsNoStone() {
        Cli.Result result =
                dolduk("shrink", "go", "--moves", "E5 A2 F5 G7 C3 B1 A1", "--keep-board", "--in-turn", "--json");
        assertThat(after(result)).isEqualTo(4);
        assertThat(result.json().get("board").toString()).doesNotContain("X", "O");
    }

    @Test
    void deletesSetupStonesWhereverTheyStand() throws IOException {
        Path record = file("setup.sgf", "(;SZ[5]AW[ba][ee]AB[cc][dd];B[ce];AW[ab][ea]AB[db];W[ec];B[aa])");
        Cli.Result result = dolduk("shrink", "go", record, "--keep-board", "--json");
        assertThat(result.json().get("before").getAsInt()).isEqualTo(10);
        assertThat(after(result)).isEqualTo(3);
    }

    @Test
    void aFailureStaysAtItsPlace() throws IOException {
        Path program = file("fails.rule", """
                board hexagon 3
                MOVE:
                  get r(a, b)
                  move p to r(a, b)
                  if < a = 5 And TURN < 3 > { display 1 / (a - 5) }
                  display 1 / (n-ACT(p) - 3)
                  change (q, p)
                  goto MOVE
                """);
        Cli.Result result = dolduk("shrink", program, "--coords", "rowcol", "--moves", "3,3 1,3 2,5 1,5 4,2 3,1 5,1");
        assertThat(result.out()).contains("from 7 to 3");
        assertThat(result.err()).contains("fails.rule:6:");
    }

    @Test
    void oneRefuseCanGiveSeveralReasons() throws IOException {
        Path program = file("reasons.rule", """
                board 1 by 9
                MOVE:
                  get r(a, b)
                  move p to r(a, b)
                  move "rule 2, at" to WHY
                  if < TURN < 3 > { move "rule 1, at" to WHY }
                  if < b = 9 > { refuse WHY, p(a, b), TURN }
                  change (q, p)
                  goto MOVE
                """);
        Cli.Result result = dolduk("shrink", program, "--moves", "A1 B1 C1 D1 E1 J1", "--keep-board");
        assertThat(result.out()).contains("from 6 to 3", "rule 2, at");
    }

    @Test
    void keepsTwoProgramsParting() {
        Path saved = folder.resolve("parting.sgf");
        assertThat(after(dolduk("shrink", "yeoul", "examples/eye-fill.sgf", "--diff", "go", "--save", saved, "--json")))
                .isLessThan(5);
        assertThat(dolduk("diff", "yeoul", "go", "--records", saved).out())
                .contains("only A (yeoul.rule) refuses", "binool");
    }

    @Test
    void shrinksMovesWithParts() {
        Cli.Result result =
                dolduk("shrink", "breakthrough", "--moves", "A2-A3 A7-A6 B2-B3 H7-H6 C2-C5", "--keep-board", "--json");
        assertThat(after(result)).isEqualTo(1);
    }

    @Test
    void aGameWithNothingWrongIsAnError() {
        Cli.Result result = dolduk("shrink", "go", "examples/snapback.sgf");
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("there is nothing to shrink");
    }

    @Test
    void givesTheSmallestSoFarWhenItIsStopped() {
        Cli.Result result = dolduk("shrink", "go", "examples/ko.sgf", "--max-states", "1", "--json");
        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.json().get("after").getAsInt()).isEqualTo(9);
    }

    @Test
    void eachRefusalOfAProfessionalMoveComesToTwelveOrFewer() {
        List<String> games = dolduk(
                        "find", "yeoul", "--refused", "duool", "--json", "--records", Shared.path("corpus/pro"))
                .jsonLines()
                .stream()
                .filter(game -> game.get("found").getAsBoolean())
                .map(game -> game.get("input").getAsString())
                .toList();
        assertThat(games).hasSize(31);
        Path saved = folder.resolve("small.sgf");
        for (String game : games) {
            assertThat(after(dolduk("shrink", "yeoul", game, "--save", saved, "--json")))
                    .as(game)
                    .isLessThanOrEqualTo(12);
            assertThat(dolduk("run", "yeoul", saved).out()).as(game).contains("is refused: duool");
        }
    }
}
