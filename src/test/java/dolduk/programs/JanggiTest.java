package dolduk.programs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JanggiTest {
    @Test
    void aJanggiServersGibFileIsNamedAsSuch(@TempDir Path folder) throws IOException {
        String text = "[대회명 \"친선 대국\"]\r\n[초차림 \"상마상마\"]\r\n[한차림 \"마상상마\"]\r\n\r\n1. 71졸72\r\n";
        for (Charset encoding : List.of(UTF_8, Charset.forName("x-windows-949"))) {
            Path file = Files.write(folder.resolve("game.gib"), text.getBytes(encoding));
            assertThat(Cli.dolduk("run", "go", file).err()).as("%s", encoding).contains("a record of Janggi");
        }
    }
}
