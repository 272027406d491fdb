package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FmtCommandTest {
    private static final String UNTIDY = "move  1 to 점수\n  display 점수<=1\n";
    private static final String TIDY = "move 1 to 점수\ndisplay 점수 <= 1\n";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-32LE,true", "x-windows-949,false"})
    void keepsTheEncodingAndTheLineEndings(Charset charset, boolean marked) throws IOException {
        String mark = marked ? "\uFEFF" : "";
        for (String ending : List.of("\n", "\r\n", "\r")) {
            Path file = Files.write(folder.resolve("a.rule"), (mark + UNTIDY.replace("\n", ending)).getBytes(charset));
            assertThat(dolduk("fmt", file)).isEqualTo(new Cli.Result(0, file + ": formatted\n", ""));
            assertThat(file).hasBinaryContent((mark + TIDY.replace("\n", ending)).getBytes(charset));
        }
    }

    @Test
    void checkNamesTheFilesAndChangesNone() throws IOException {
        Path untidy = file("a.rule", UNTIDY);
        Path tidy = file("b.rule", TIDY);
        assertThat(dolduk("fmt", "--check", untidy, tidy))
                .isEqualTo(new Cli.Result(1, untidy + ": would change\n", ""));
        assertThat(Files.readString(untidy)).isEqualTo(UNTIDY);
        assertThat(dolduk("fmt", "--check", tidy)).isEqualTo(new Cli.Result(0, "", ""));
    }

    @Test
    void filtersStdin() {
        assertThat(Cli.withInput(UNTIDY).run("fmt", "--symbols", "-").out()).isEqualTo(TIDY.replace("<=", "≤"));
        assertThat(Cli.withInput(TIDY).run("fmt", "-").out()).isEqualTo(TIDY);
        assertThat(Cli.withInput(UNTIDY).run("fmt", "--check", "-").exitCode()).isEqualTo(1);
    }

    @Test
    void aBadFileIsLeftAndTheOthersAreDone() throws IOException {
        Path broken = file("a.rule", "  move 1 to\n");
        Path untidy = file("b.rule", UNTIDY);
        Cli.Result result = dolduk("fmt", broken, folder.resolve("missing.rule"), folder, untidy);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("a.rule:1:12", "missing.rule", "this is a folder");
        assertThat(Files.readString(broken)).isEqualTo("  move 1 to\n");
        assertThat(Files.readString(untidy)).isEqualTo(TIDY);
    }

    @Test
    void losesNoCharacterToAnEncoding() throws IOException {
        byte[] korean = "display  점수 minus 점수\n".getBytes(Charset.forName("x-windows-949"));
        Path file = Files.write(folder.resolve("a.rule"), korean);
        assertThat(dolduk("fmt", "--symbols", file).err()).contains("x-windows-949, has no ∖");
        assertThat(file).hasBinaryContent(korean);

        byte[] damaged = "display  1 # 점수 점수 점수 ?\n".getBytes(UTF_8);
        damaged[damaged.length - 2] = (byte) 0xFF;
        assertThat(dolduk("fmt", Files.write(file, damaged)).err()).contains("the file cannot be read as UTF-8");
        assertThat(file).hasBinaryContent(damaged);
    }

    @Test
    void takesOneSpelling() {
        assertThat(dolduk("fmt", "--ascii", "--symbols", "-").exitCode()).isEqualTo(2);
    }
}
