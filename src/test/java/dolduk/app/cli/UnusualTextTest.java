package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Words, programs and diagrams whose text is out of the ordinary. */
class UnusualTextTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "İleri, İLERİ, ileri",
        "राजा, राजा, राजा",
        "ม้า, ม้า, ม้า",
        "caf\u00e9, CAFE\u0301, caf\u00e9",
        "쉼, 쉼, 쉼"
    })
    void aWordMayBeInAnyScript(String declared, String typed, String listed) throws IOException {
        Path program = Files.writeString(
                folder.resolve("word.rule"),
                "board 1 by 1\nMOVE:\n  get r(a, b) Or \"" + declared + "\" goto MOVE\n  goto MOVE\n");
        assertThat(dolduk("run", program, "--moves", typed, "--legal").out())
                .contains("after 1 move", "2 legal moves: A1 " + listed);
        Path list = Files.writeString(folder.resolve("word.moves"), "\uFEFF" + typed + "\nA1\n");
        assertThat(dolduk("run", program, list).out()).contains("after 2 moves");
    }

    @Test
    void aProgramInUtf8MayHoldAnEscapeCode() throws IOException {
        Path program = Files.writeString(
                folder.resolve("colour.rule"), "# \u001b[1m 돌을 놓는 규칙입니다 \u001b[0m\ndisplay \"돌둑\", {} ⊆ ALL(r)\n");
        Cli.Result result = dolduk("run", program, "--size", 2);
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).startsWith("돌둑");
    }

    @Test
    void wideCellsFitOnHexagons() {
        assertThat(dolduk("solve", "go", "--board", "1 by 3 hex", "--komi", 0.5, "--all")
                        .lines())
                .containsSequence("A     B     C", " 1 -3.5  +2.5  -3.5");
    }
}
