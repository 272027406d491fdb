package dolduk.compat;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the types that docs/java.md lists to what each release made public. */
class PublicApiTest {
    private static final Path UNRELEASED = Releases.ROOT.resolve("unreleased-api.txt");
    private static final Path WITHDRAWN = Releases.ROOT.resolve("withdrawn-api.txt");
    private static final Pattern OWN_TYPE = Pattern.compile("dolduk(\\.\\w+)+");
    private static final List<String> RELEASED = new ArrayList<>();
    private static final List<String> CURRENT = new ArrayList<>();

    @BeforeAll
    static void read() throws IOException {
        for (Path release : Releases.folders()) {
            RELEASED.addAll(Files.readAllLines(release.resolve("api.txt")));
        }
        CURRENT.addAll(ApiSignatures.of(Path.of(""), System.getProperty("java.class.path")));
    }

    @Test
    void everyReleasedSignatureIsStillThereUnlessItWasWithdrawn() throws IOException {
        assertThat(RELEASED).isNotEmpty();
        assertThat(without(RELEASED, CURRENT))
                .as("released, but gone or changed: restore each, or list it in " + WITHDRAWN)
                .hasSameElementsAs(Files.readAllLines(WITHDRAWN));
    }

    @Test
    void everyNewSignatureIsListed() throws IOException {
        assertThat(without(CURRENT, RELEASED))
                .as("public since the last release: mark each @Internal, or list it in " + UNRELEASED)
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(UNRELEASED));
    }

    @Test
    void noSignatureMentionsAnInternalType() {
        Set<String> publicTypes = CURRENT.stream()
                .map(line -> line.substring(0, line.indexOf(':')))
                .collect(toSet());
        assertThat(CURRENT)
                .filteredOn(
                        line -> OWN_TYPE.matcher(line).results().anyMatch(type -> !publicTypes.contains(type.group())))
                .as("mark each @Internal, or add the type that it mentions to docs/java.md")
                .isEmpty();
    }

    private static List<String> without(List<String> lines, List<String> others) {
        return lines.stream().filter(line -> !others.contains(line)).toList();
    }
}
