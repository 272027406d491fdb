package dolduk.compat;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Checks that the types which docs/java.md lists still have every signature of the last release. */
class PublicApiTest {
    @Test
    void onlyTheWithdrawnSignaturesAreGone() throws IOException {
        List<String> gone = new ArrayList<>(Files.readAllLines(Releases.LAST.resolve("api.txt")));
        assertThat(gone).isNotEmpty();
        gone.removeAll(ApiSignatures.of(Path.of(""), System.getProperty("java.class.path")));
        assertThat(gone)
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(Releases.ROOT.resolve("withdrawn-api.txt")));
    }
}
