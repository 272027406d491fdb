package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the files that a user gives to the shell: scripts, games in their place, and texts that are doubtful programs. */
class ShellScriptTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static Cli.Result typed(String lines) {
        return Cli.withInput(lines).run("repl", "--size", "3");
    }

    @Test
    void sourceRunsAFileAsWindowsSavesIt() throws IOException {
        Path script = file("my script", "\uFEFFTWICE(X)\r\n  return 2 * X\r\n\r\nTWICE(21)\r\n");
        Cli.Result result = typed("source " + script + "\n_ + 1\n");
        assertThat(result.err()).isEmpty();
        assertThat(result.lines()).endsWith("42", "43");
    }

    @Test
    void sourceStopsAtTheFirstErrorAndNamesItsLine() throws IOException {
        Cli.Result result = typed("source " + file("s", "1 + 1\n\n1 / 0\n3 + 3\n") + "\n4 + 4\n");
        assertThat(result.lines()).containsExactly("2", "8");
        assertThat(result.err()).contains("division by zero", "s is stopped at line 3");
    }

    @Test
    void sourceRefusesALoopAndObeysQuit() throws IOException {
        Path loop = file("loop", "source " + folder.resolve("loop") + "\n");
        assertThat(typed("source " + loop + "\n").err()).contains("loop is already being run");
        assertThat(typed("source " + folder.resolve("none") + "\n").err()).contains("no such file");
        assertThat(typed("source " + file("q", "1\nquit\n2\n") + "\n3\n").lines())
                .containsExactly("1");
    }

    @Test
    void theHistoryRunsAgain() throws IOException {
        Cli.Result first = typed("HALF(X)\nreturn X / 2\n\nHALF(14)\nhistory\n");
        String history = first.out().substring(first.out().indexOf("7\n") + 2);
        assertThat(typed("source " + file("h", history) + "\n").lines()).endsWith("7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gtp", "top", "renju", "rowcol"})
    void aPrintedSetCanBeTypedBack(String coords) {
        String play = "play 1,1 2,2 9,9\nALL(black)\n";
        String set = Cli.withInput(play).run("repl", "--coords", coords).lines().stream()
                .filter(line -> line.startsWith("{"))
                .findFirst()
                .orElseThrow();
        Cli.Result result =
                Cli.withInput(play + "n-_\n" + set + " = ALL(black)\n").run("repl", "--coords", coords);
        assertThat(result.lines()).endsWith("2", "true");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 0 1 2\r\n0 0 0 0\n",
                "\n(;SZ[9];B[aa])\n",
                "D4 E5 F6\n",
                "..X..\n",
                "  A B C\n3 . X .\n",
                "00120\n"
            })
    void aGameOnStdinGetsOneMessage(String game) {
        Cli.Result result = Cli.withInput(game).run("debug", "omok");
        assertThat(result.err()).containsOnlyOnce("error").contains("dolduk debug omok FILE");
        assertThat(result.exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "debug", "repl"})
    void quietCountsTheWarnings(String command) throws IOException {
        Path program = file("w.rule", "MOVE:\nget r(a, b)\nmove p to r(a, b)\nchange (q, p)\ngoto MOVF\n");
        assertThat(dolduk(command, program, "--moves", "D4").err()).contains("warning: there is no label MOVF");
        assertThat(dolduk(command, program, "--moves", "D4", "-q").err())
                .isEqualTo(program + ": 1 warning; dolduk check lists them\n");
        assertThat(dolduk(command, program, "-q", "--strict").err()).contains("error: there is no label MOVF");
    }

    @Test
    void aTextThatIsNoProgramGetsOneMessage() throws IOException {
        Cli.Result prose = dolduk("check", file("letter.txt", "Dear reader, this is a letter.\n".repeat(12)));
        assertThat(prose.err()).containsOnlyOnce(": error:").contains("does not look like a Dolduk program");
        assertThat(prose.exitCode()).isEqualTo(2);
        Path slips = file("slips.rule", "display 1;\ndisplay 2\ndisplay 3\n".repeat(12));
        assertThat(dolduk("check", slips).out()).contains("12 errors");
    }

    @Test
    void thePostsAreTakenAsPasted() {
        assertThat(dolduk("check", Shared.path("sources/omok-post.txt")).err()).containsOnlyOnce(": error:");
        Cli.Result result = Cli.withInput("break MAST\ncontinue\n")
                .run("debug", "-q", Shared.path("sources/baduk-listing.txt"), "examples/ko.sgf");
        assertThat(result.err()).hasLineCount(1);
        assertThat(result.lines()).endsWith("breakpoint 1 (MAST) was never reached");
    }
}
