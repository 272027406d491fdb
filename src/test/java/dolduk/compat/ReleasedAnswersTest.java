package dolduk.compat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs released programs, saved files, commands and Java examples, and compares the results with the release's own. */
class ReleasedAnswersTest {
    /** These commands have one right answer. The others use chance or choose among equal games, so only their fields are checked. */
    private static final Set<String> EXACT_COMMANDS = Set.of("run", "test", "count");

    /** These JSON fields must still exist, but hold wording or costs, which may change. */
    private static final Set<String> FREE_FIELDS =
            Set.of("reason", "error", "message", "mend", "difference", "seconds", "states", "bytes");

    @TestFactory
    List<DynamicTest> everyCommandAnswersAsItDid() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path release : Releases.folders()) {
            for (RecordedCommand command : RecordedCommand.read(release)) {
                tests.add(dynamicTest(
                        release.getFileName() + ": " + command.command(), () -> check(command, release + "/")));
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    @Test
    void everySavedFileIsOpened() throws IOException {
        for (Path release : Releases.folders()) {
            String transcript = Files.readString(release.resolve("transcript.txt"));
            assertThat(Releases.list(release.resolve("saved")))
                    // KeepingWorkTest opens the playground's links and stored work, in a browser.
                    .filteredOn(file -> !file.getFileName().toString().startsWith("playground-"))
                    .isNotEmpty()
                    .allMatch(file -> transcript.contains(" saved/" + file.getFileName()));
        }
    }

    @Test
    void everyCommandKeepsItsFlags() throws IOException {
        for (String line : Files.readAllLines(Releases.LAST.resolve("flags.txt"))) {
            List<String> words = List.of(line.split(" ", 0));
            assertThat(Releases.flags(Cli.dolduk(words.get(0), "--help").out()))
                    .as(words.get(0))
                    .containsAll(words.subList(1, words.size()));
        }
    }

    @Test
    void theManualsJavaExamplesCompileAndRun() throws IOException, InterruptedException {
        List<Path> examples = Releases.list(Releases.LAST.resolve("java")).stream()
                .filter(file -> file.toString().endsWith(".java.txt"))
                .toList();
        assertThat(examples).isNotEmpty();
        for (Path example : examples) {
            Process java = Releases.java(
                            List.of("--source", "17", "-cp", System.getProperty("java.class.path"), example.toString()))
                    .redirectErrorStream(true)
                    .start();
            String output = new String(java.getInputStream().readAllBytes(), UTF_8);
            String expected = Files.readString(Path.of(example.toString().replace(".java.txt", ".out")));
            assertThat(java.waitFor()).as(output).isZero();
            assertThat(output)
                    .matches(Arrays.stream(expected.split("…", -1))
                            .map(Pattern::quote)
                            .collect(Collectors.joining(".*")));
        }
    }

    private static void check(RecordedCommand command, String folder) {
        Cli.Result result = Cli.withInput(inFolder(command.stdin(), folder))
                .run(command.arguments().stream()
                        .map(word -> inFolder(word, folder))
                        .toArray());
        List<String> answer = command.answerOf(result.out().replace(folder, ""), result.exitCode());
        assertThat(answer).as(result.err()).hasSameSizeAs(command.answer());
        boolean exact = EXACT_COMMANDS.contains(command.arguments().get(0));
        for (int i = 0; i < answer.size(); i++) {
            String old = command.answer().get(i);
            if (old.startsWith("{")) {
                compare("the answer", JsonParser.parseString(old), JsonParser.parseString(answer.get(i)), exact);
            } else {
                assertThat(answer.get(i))
                        .as("line %d of the answer; %s", i + 1, result.err())
                        .isEqualTo(old);
            }
        }
    }

    /** Makes the transcript's paths start from the project's root, since they were recorded inside the release's folder. */
    private static String inFolder(String text, String folder) {
        return text.replaceAll("(?<!\\S)(programs|saved|inputs|\\.\\.)/", folder + "$0");
    }

    /** Checks that {@code current} has every field of {@code old} and, if {@code exact}, the same values in them. */
    private static void compare(String field, JsonElement old, JsonElement current, boolean exact) {
        if (old.isJsonObject() && current.isJsonObject()) {
            assertThat(current.getAsJsonObject().keySet())
                    .as(field)
                    .containsAll(old.getAsJsonObject().keySet());
            old.getAsJsonObject()
                    .asMap()
                    .forEach((name, value) -> compare(
                            name, value, current.getAsJsonObject().get(name), exact && !FREE_FIELDS.contains(name)));
        } else if (old.isJsonArray() && current.isJsonArray()) {
            List<JsonElement> items = current.getAsJsonArray().asList();
            if (exact) {
                assertThat(items).as(field).hasSize(old.getAsJsonArray().size());
            }
            for (int i = 0; i < Math.min(items.size(), old.getAsJsonArray().size()); i++) {
                compare(field, old.getAsJsonArray().get(i), items.get(i), exact);
            }
        } else if (exact) {
            assertThat(current).as(field).isEqualTo(old);
        }
    }
}
