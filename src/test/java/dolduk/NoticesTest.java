package dolduk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class NoticesTest {
    @Test
    void everyLibraryInTheJarHasItsNotice() throws IOException {
        String pom = Files.readString(Path.of("pom.xml"));
        List<String> groups = Pattern.compile(
                        "<groupId>(.*)</groupId>\\s*<artifactId>.*\\s*<version>.*\\s*</dependency>")
                .matcher(pom.substring(0, pom.indexOf("<build>")))
                .results()
                .map(dependency -> "(" + dependency.group(1) + ")")
                .toList();
        assertThat(groups).contains("(org.antlr)");
        assertThat(Files.readString(Path.of("src/zip/notices.txt"))).contains(groups);
    }
}
