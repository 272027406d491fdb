package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli.Result;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {
    @TempDir
    Path folder;

    private Path program(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void checksEveryProgramWhateverBecomesOfTheFirst() throws IOException {
        Path bad = program("bad.rule", "goto NOWHERE\n");
        Result result = dolduk("check", "nosuch", bad, "go");
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.lines()).containsExactly(bad + ": 1 error", "go: ok");
        assertThat(result.err()).contains("nosuch: no such file", bad + ":1:6: error:");
    }

    @Test
    void warningsFailOnlyWhenStrict() throws IOException {
        Path unused = program("unused.rule", "IDLE:\ndisplay 1\n");
        assertThat(dolduk("check", unused).exitCode()).isZero();
        assertThat(dolduk("check", unused).err()).startsWith(unused + ":1:1: warning:");
        assertThat(dolduk("run", unused).out()).isEqualTo("1\n");
        for (String command : new String[] {"check", "run"}) {
            Result strict = dolduk(command, unused, "--strict");
            assertThat(strict.exitCode()).isEqualTo(2);
            assertThat(strict.err()).startsWith(unused + ":1:1: error:");
        }
    }

    @Test
    void takesTheFlagsThatAGameWould() {
        assertThat(dolduk("check", "--size", "9", "--komi", "-0.5", "go", "--to-move=white", "omok")
                        .lines())
                .containsExactly("go: ok", "omok: ok");
    }

    @Test
    void jsonListsTheDiagnostics() throws IOException {
        Result result = dolduk("check", program("bad.rule", "display 1\ngoto NOWHERE\n"), "--json");
        assertThat(result.out()).contains("\"errors\": 1", "{\"severity\": \"error\", \"line\": 2, \"column\": 6");
    }

    @Test
    void aProgramWithErrorsDoesNotRun() throws IOException {
        assertThat(dolduk("run", program("bad.rule", "display 1\ngoto NOWHERE\n")))
                .extracting(Result::exitCode, Result::out)
                .containsExactly(2, "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "x-windows-949"})
    void aProgramRunsHoweverItWasSaved(String charset) throws IOException {
        String text = "move\u30002 to 똠\r\nif < {} ⊆ ALL(r) And 똠 ≠ 1 > { display \"돌둑\"， 똠 }\r\n";
        Path file = Files.write(folder.resolve("saved.rule"), text.getBytes(Charset.forName(charset)));
        assertThat(dolduk("run", file).out()).isEqualTo("돌둑 2\n");
    }
}
