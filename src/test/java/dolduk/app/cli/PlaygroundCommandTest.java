package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaygroundCommandTest {
    @TempDir
    Path folder;

    @Test
    void overwritesNothingButAPage() throws IOException {
        Path program = Files.writeString(folder.resolve("mine.rule"), "use go\n");
        assertThat(dolduk("playground", program, "--out", program).err()).contains("which this command uses");
        assertThat(dolduk("playground", "--out", program).err()).contains("would overwrite");
        assertThat(program).hasContent("use go");
    }

    @Test
    void writesNoPageForWhatItCannotShow() throws IOException {
        Path page = folder.resolve("play.html");
        Path wrong = Files.writeString(folder.resolve("wrong.rule"), "goto NOWHERE\n");
        assertThat(dolduk("playground", wrong, "--out", page).err()).contains("wrong.rule:1");
        assertThat(dolduk("playground", "--size", "9", "--out", page).err()).contains("need a PROGRAM");
        assertThat(dolduk("playground", "go", "--max-steps", "9", "--out", page).exitCode())
                .isEqualTo(2);
        assertThat(page).doesNotExist();
    }
}
