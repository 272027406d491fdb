package dolduk.programs;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests records that have passes, resume after the end, or have setup stones between moves. */
class PassesAndSetupTest {
    private static final String RESUMED = "(;SZ[3];B[bb];W[];B[];W[aa];B[ab];W[];B[ba])";

    @Test
    void theWarningNamesTheOptionThatLetsPlayResume() {
        assertThat(Cli.withInput(RESUMED).run("run", "go").err()).contains("4 more are not played", "--set PASSES=3");
        Cli.Result resumed = Cli.withInput(RESUMED)
                .run("run", "go", "-", "--set", "PASSES=3", "--moves", "pass pass pass", "--json");
        assertThat(resumed.err()).isEmpty();
        assertThat(resumed.json().get("result").getAsString()).isEqualTo("B+9");
    }

    @Test
    void theOptionIsFoundByTryingAndNamedOnlyIfItHelps() {
        String six = "A1 A3 B1 B3 C1 C3 E1 E3 F1 F3 D1 H8";
        assertThat(Cli.dolduk("run", "gomoku", "--set", "RULE=freestyle", "--moves", six)
                        .err())
                .contains("--set RULE=exact");
        assertThat(Cli.dolduk("run", "go", "--moves", "D4 pass pass D4").err())
                .contains("1 more is not played")
                .doesNotContain("--set");
    }

    /** A setup node removes Black's stone, White passes, and Black plays the stone again. */
    @ParameterizedTest
    @ValueSource(strings = {"positional", "situational"})
    void superkoRemembersABoardThatSetupReplaced(String ko) {
        JsonObject game = Cli.withInput("(;SZ[3];B[bb];AE[bb];W[];B[bb])")
                .run("run", "go", "--set", "KO=" + ko, "--json")
                .json();
        assertThat(game.get("refusal").toString()).contains(ko + " superko");
        assertThat(game.get("moves").getAsInt()).isEqualTo(2);
    }

    @Test
    void onlyRenjuHasAPassAndTwoInARowDraw() {
        assertThat(Cli.dolduk("run", "gomoku", "--set", "RULE=renju", "--moves", "H8 pass H9 pass pass")
                        .out())
                .contains("over after 5 moves: a draw");
        assertThat(Cli.dolduk("run", "gomoku", "--moves", "H8 pass").exitCode()).isOne();
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, 1001, 1002})
    void twoSidesThatAreStuckForEverAreToldTheLabels(int steps, @TempDir Path folder) throws IOException {
        Path program = Files.writeString(
                folder.resolve("stuck.rule"),
                "board 1 by 3\nMOVE:\n  get p(a, b) stuck goto NEXT\nNEXT:\n  change (q, p)\n  goto MOVE\n");
        assertThat(Cli.dolduk("run", program, "--max-steps", steps).err()).contains("steps, going through NEXT → MOVE");
    }
}
