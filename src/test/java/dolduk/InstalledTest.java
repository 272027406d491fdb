package dolduk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.TestAbortedException;

@DisabledOnOs(OS.WINDOWS)
class InstalledTest {
    @Test
    void aProgramThatIsTooOldSkipsTheTest(@TempDir Path folder) throws IOException {
        Path editor = Files.writeString(folder.resolve("nvim"), "#!/bin/sh\necho 'NVIM v0.7.2'; echo 'LuaJIT 2.1'\n");
        assertThat(editor.toFile().setExecutable(true)).isTrue();
        assertThatThrownBy(() -> Installed.require(editor, "0.11"))
                .isInstanceOf(TestAbortedException.class)
                .hasMessageContaining("is version 0.7.2, and the test needs 0.11");
        assertThat(Installed.require(editor, "0.7")).isEqualTo(editor);
    }
}
