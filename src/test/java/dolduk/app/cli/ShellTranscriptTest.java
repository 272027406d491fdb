package dolduk.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Replays the {@link Transcript}s in {@code src/test/resources/shell} and in the {@code dolduk-shell} fences of the manual.
 * With {@code -Dgolden=update} it rewrites them, to be read in the diff.
 */
class ShellTranscriptTest {
    private static final String FENCE = "```dolduk-shell";

    @TestFactory
    List<DynamicTest> everyTranscriptIsTrue() throws IOException {
        try (Stream<Path> scripts = Files.list(Path.of("src/test/resources/shell"));
                Stream<Path> top = Files.list(Path.of(""));
                Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            scripts,
                            Stream.concat(top, docs)
                                    .filter(file -> file.toString().endsWith(".md")))
                    .sorted()
                    .map(file -> dynamicTest(file.toString(), () -> check(file)))
                    .toList();
        }
    }

    private static void check(Path file) throws IOException, InterruptedException {
        List<String> lines = Files.readAllLines(file);
        String actual = file.toString().endsWith(".md") ? withFencesReplayed(lines) : Transcript.replay(lines);
        String expected = String.join("\n", lines) + "\n";
        if ("update".equals(System.getProperty("golden")) && !actual.equals(expected)) {
            Files.writeString(file, actual);
        } else {
            assertThat(actual).isEqualTo(expected);
        }
    }

    private static String withFencesReplayed(List<String> page) throws InterruptedException {
        StringBuilder text = new StringBuilder();
        List<String> fence = null;
        for (String line : page) {
            if (fence != null && !line.equals("```")) {
                fence.add(line);
                continue;
            }
            text.append(fence == null ? "" : Transcript.replay(fence))
                    .append(line)
                    .append('\n');
            fence = line.equals(FENCE) ? new ArrayList<>() : null;
        }
        return text.toString();
    }
}
