package dolduk.app.cli.cases;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoverageTest {
    @TempDir
    Path folder;

    private Path program;

    @BeforeEach
    void writeProgram() throws IOException {
        program = Files.writeString(folder.resolve("c.rule"), """
                use grid
                board 2 by 2
                option STRICT = false
                MOVE:
                  get r(a, b)
                  if < a = 1 > { refuse "top row" }
                  if < STRICT > { refuse "strict" }
                  rif < ALL(p/q)i > { display "a chain" }
                  if < BARE() Or b > 0 > { move p to r(a, b) else draw }
                  goto MOVE
                """);
    }

    @Test
    void refusedTurnsAndOptionsCountAndSearchesDoNot() throws IOException {
        Files.writeString(folder.resolve("c.test"), "case one\nplay A1\nperft 1\n");
        assertThat(dolduk("test", program, "--coverage").lines())
                .containsSubsequence(
                        program + ": reached 7 of 11 statements, and 3 of 7 branches",
                        "  never true       6 | if < a = 1 > { refuse \"top row\" }",
                        "  never true       7 | if < STRICT > { refuse \"strict\" }",
                        "  never true       8 | rif < ALL(p/q)i > { display \"a chain\" }",
                        "  never false      9 | if < BARE() Or b > 0 > { move p to r(a, b) else draw }",
                        "grid.rule: reached 1 of 1 statements, and 0 of 0 branches");
        Files.writeString(
                folder.resolve("c.test"), "case one\nplay A1 B1\nrefused A2\ncase two\nset STRICT=true\nrefused A1");
        assertThat(dolduk("test", program, "--coverage", "--json").lines().get(2))
                .endsWith(
                        "\"statements\": 11, \"reached\": 10, \"branches\": 7, \"taken\": 6, \"missed\": [{\"line\": 9,"
                                + " \"column\": 3, \"never\": \"false\"}, {\"line\": 9, \"column\": 51, \"never\": \"reached\"}]}");
    }

    @Test
    void runAddsUpItsRecords() throws IOException {
        Path one = Files.writeString(folder.resolve("a.moves"), "A1 B1");
        Path other = Files.writeString(folder.resolve("b.moves"), "A2");
        assertThat(dolduk("run", program, other, "--coverage").out())
                .contains("reached 3 of 11 statements", "never reached    7 | if < STRICT >");
        assertThat(dolduk("run", program, one, other, "--coverage").out()).contains("reached 9 of 11 statements");
    }
}
