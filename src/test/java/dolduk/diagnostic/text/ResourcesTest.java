package dolduk.diagnostic.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reading from the folder that the launcher names. */
class ResourcesTest {
    @TempDir
    Path folder;

    @BeforeEach
    void unpack() throws IOException {
        Files.createDirectories(folder.resolve("dolduk/diagnostic/text/folder"));
        Files.writeString(folder.resolve("dolduk/diagnostic/text/note.txt"), "돌");
        System.setProperty(Resources.UNPACKED, folder.toString());
    }

    @AfterEach
    void forget() {
        System.clearProperty(Resources.UNPACKED);
    }

    @Test
    void aNameStartsFromThePackageOrFromTheTop() {
        assertThat(Resources.text(Resources.class, "note.txt")).isEqualTo("돌");
        assertThat(Resources.text(String.class, "/dolduk/diagnostic/text/note.txt"))
                .isEqualTo("돌");
    }

    @Test
    void whatTheFolderLacksComesFromTheClassPath() throws IOException {
        assertThat(Resources.text(Resources.class, "/dolduk/programs/go.rule"))
                .isEqualTo(Files.readString(Path.of("programs/go.rule")));
    }

    @Test
    void onlyAFileOfThatVeryNameIsFound() {
        assertThat(Resources.find(Resources.class, "NOTE.txt")).isNull();
        assertThat(Resources.find(Resources.class, "folder")).isNull();
        assertThat(Resources.find(Resources.class, "nul\0.txt")).isNull();
    }
}
