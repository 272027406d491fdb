package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code dolduk run} on several games at once. */
class BatchTest {
    private static final String FIVE = "1 1 1 1 1\n0 0 0 0 0\n";

    @TempDir
    Path folder;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private List<String> lines(Result result) {
        return result.out()
                .replace(folder.toString(), "")
                .replace('\\', '/')
                .lines()
                .toList();
    }

    @Test
    void searchesAFolderInNameOrderAndTheHighestCodeWins() throws IOException {
        write("c.SGF", "(;SZ[3];B[aa];W[aa])(;SZ[0])(;SZ[3];B[];W[])");
        write("a.moves", "D4");
        write("b/inner.in", "0 1\n0 0");
        write("notes.txt", "no record");
        write("._a.moves", "\0\5");
        Result result = dolduk("run", "go", folder, folder.resolve("missing.sgf"));
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(lines(result))
                .containsExactly(
                        "/a.moves: white to move after 1 move",
                        "/b/inner.in: black to move",
                        "/c.SGF #1: move 2 (white A3) is refused: the point is occupied",
                        "/c.SGF #2: error",
                        "/c.SGF #3: over after 2 moves: a draw; no stone was marked dead",
                        "/missing.sgf: error",
                        "6 games: 2 open, 1 over, 1 refused, 2 errors");
        assertThat(result.err()).contains("c.SGF:1:26: error:", "missing.sgf: error: cannot read it: no such file");
    }

    @Test
    void keepsInputOrderAcrossThreads() {
        String games = IntStream.range(0, 500)
                .mapToObj(i -> "(;SZ[" + (1 + i % 19) + "])")
                .collect(Collectors.joining());
        Result result = withInput(games).run("run", "go", "--json", "--legal");
        assertThat(result.jsonLines().stream()
                        .map(game -> game.get("game") + ":"
                                + game.getAsJsonArray("board").size()))
                .containsExactlyElementsOf(IntStream.range(0, 500)
                        .mapToObj(i -> (i + 1) + ":" + (1 + i % 19))
                        .toList());
        assertThat(result.err()).isEmpty();
    }

    @Test
    void anEmptyFolderIsAnError() {
        Result result = dolduk("run", "go", folder);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("the folder holds no records");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkBackIntoTheFolderIsNotFollowed() throws IOException {
        write("a/one.moves", "D4");
        Files.createSymbolicLink(folder.resolve("a/loop"), folder);
        assertThat(dolduk("run", "go", folder, "--json").lines()).hasSize(1);
    }

    @Test
    void expectComparesWithTheOutFile() throws IOException {
        write("a.in", FIVE);
        write("a.out", "\uFEFF1 \r\n1 1\r\n\r\n");
        assertThat(dolduk("run", "omok", folder, "--expect").exitCode()).isZero();
        write("b.in", FIVE);
        write("b.out", "1\n");
        Result result = dolduk("run", "omok", folder, "--expect");
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(lines(result))
                .containsExactly(
                        "/a.in: 1 / 1 1; as expected",
                        "/b.in: 1 / 1 1; not as expected: line 2 is '1 1', but b.out has nothing",
                        "2 games: 2 over; 1 as expected, 1 not");
        write("c.in", FIVE);
        assertThat(dolduk("run", "omok", folder, "--expect").exitCode()).isEqualTo(2);
        assertThat(withInput(FIVE).run("run", "omok", "--expect").err()).contains("--expect needs files");
    }

    @Test
    void aProgressBarLeavesTheResultsAlone() {
        Cli games = withInput("(;SZ[9];B[aa])".repeat(200));
        Result terminal = games.onTerminal(Map.of("NO_COLOR", "1")).run("run", "go", "-");
        assertThat(terminal.out()).isEqualTo(games.run("run", "go").out());
        assertThat(terminal.err()).doesNotContain("\n");
    }
}
