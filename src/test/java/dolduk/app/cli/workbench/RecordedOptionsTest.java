package dolduk.app.cli.workbench;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two programs that are compared both take a record's options and rules. */
class RecordedOptionsTest {
    /** Black's last move makes six in a row. */
    private static final String SIX = "A1 A9 B1 C9 C1 E9 E1 G9 F1 I9 D1";

    @TempDir
    Path folder;

    @Test
    void aRecordsOptionsHoldForBothPrograms() throws IOException {
        Path game = Files.writeString(folder.resolve("six.moves"), "@set RULE=freestyle\n" + SIX);
        assertThat(dolduk("diff", "gomoku", "gomoku", "--set-b", "RULE=renju", "--records", game)
                        .exitCode())
                .isOne();
        assertThat(dolduk("diff", "gomoku", "gomoku", game, "--set-b", "RULE=renju")
                        .out())
                .contains("black wins");
        assertThat(dolduk("shrink", "gomoku", game, "--diff", "gomoku", "--set-b", "RULE=renju")
                        .out())
                .contains("black wins");
        assertThat(dolduk("diff", "gomoku", "gomoku", game).out()).contains("no difference");
    }

    @Test
    void aRecordsRulesHoldForBothPrograms() throws IOException {
        Path game = Files.writeString(folder.resolve("suicide.sgf"), "(;SZ[3]RU[NZ]AW[ba][bb][ac];B[aa];W[cc];B[ab])");
        assertThat(dolduk("diff", "go", "go", "--records", game).out()).doesNotContain("refuse");
    }

    @Test
    void aGameThatWasSavedFromAComparisonStillShowsIt() {
        Path saved = folder.resolve("saved.sgf");
        dolduk("diff", "gomoku", "gomoku", "--moves", SIX, "--set-a", "RULE=freestyle", "--save", saved);
        assertThat(dolduk("diff", "gomoku", "gomoku", "--set-a", "RULE=freestyle", "--records", saved)
                        .out())
                .contains("they differ in 1 of 1");
    }
}
