package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OptionListTest {
    @TempDir
    Path folder;

    @Test
    void eachGameGetsALineForEachValueAndEachValueASummary() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), "(;SZ[3]AB[aa]AW[ab][bb][ca];B[ba])(;SZ[3];B[aa])");
        Cli.Result result = dolduk("run", "go", file, "--set", "SUICIDE=forbidden, allowed");
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.lines())
                .hasSize(6)
                .endsWith("2 games (SUICIDE=forbidden): 1 open, 1 refused", "2 games (SUICIDE=allowed): 2 open");
        assertThat(result.lines().get(0)).contains("#1 (SUICIDE=forbidden): ", "refused");
        assertThat(result.lines().get(1)).contains("#1 (SUICIDE=allowed): white to move");
    }

    @Test
    void listsAreCombinedAndTextStaysText() throws IOException {
        Path rule = Files.writeString(
                folder.resolve("a.rule"),
                "option N = 1\noption M = 1\noption NOTE = \"x\"\ndisplay N * M\ndisplay NOTE\nget r(a, b)");
        assertThat(dolduk(
                                "run",
                                rule,
                                "--moves",
                                "A1",
                                "--set",
                                "N=2,3",
                                "--set",
                                "NOTE=a,b",
                                "--set",
                                "M=1,10",
                                "--json")
                        .jsonLines())
                .map(game -> game.get("options") + " " + game.get("output"))
                .map(text -> text.replace("\"", ""))
                .containsExactly(
                        "{N:2,M:1} [2,a,b]", "{N:2,M:10} [20,a,b]", "{N:3,M:1} [3,a,b]", "{N:3,M:10} [30,a,b]");
    }

    @Test
    void aBadValueIsNamedBeforeAnyGameIsRun() {
        Cli.Result result = dolduk("run", "go", "--moves", "A1", "--set", "KO=simple,super");
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("not super");
    }
}
