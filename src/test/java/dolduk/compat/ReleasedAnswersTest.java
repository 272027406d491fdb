package dolduk.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs each release's programs and saved games, and expects the answers that the release itself gave. */
class ReleasedAnswersTest {
    /** Fields whose sentence may be reworded, unless it is the rule program's own. */
    private static final Set<String> PROSE = Set.of("reason", "error", "message", "mend", "difference");
    /** Fields that say what an answer cost. */
    private static final Set<String> COSTS = Set.of("seconds", "states", "bytes");

    @TestFactory
    List<DynamicTest> everyCommandAnswersAsItDid(@TempDir Path scratch) throws IOException, InterruptedException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path kept : Releases.folders()) {
            Path release = Releases.completed(kept, scratch);
            StringBuilder programs = new StringBuilder();
            for (Path program : Releases.list(release.resolve("programs"))) {
                programs.append(Files.readString(program));
            }
            for (RecordedCommand command : RecordedCommand.read(release)) {
                String name = release.getFileName() + ": " + command.command();
                tests.add(dynamicTest(name, () -> check(command, release + "/", programs.toString())));
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    @Test
    void everyProgramAndSavedGameIsUsed() throws IOException {
        for (Path release : Releases.folders()) {
            String transcript = Files.readString(release.resolve("transcript.txt"));
            for (String folder : List.of("programs", "saved")) {
                assertThat(Releases.list(release.resolve(folder)))
                        .isNotEmpty()
                        .allMatch(file -> transcript.contains(" " + folder + "/" + file.getFileName()));
            }
        }
    }

    private static void check(RecordedCommand command, String folder, String programs) {
        assumeTrue(
                Releases.programsLacking(Path.of(folder), command.command()).isEmpty(),
                "it needs the repository's history");
        Cli.Result result = Cli.withInput(inFolder(command.stdin(), folder))
                .run(command.arguments().stream()
                        .map(word -> inFolder(word, folder))
                        .toArray());
        List<String> answer = RecordedCommand.answerOf(result.out().replace(folder, ""), result.exitCode());
        assertThat(answer).as(result.err()).hasSameSizeAs(command.answer());
        for (int i = 0; i < answer.size(); i++) {
            String old = command.answer().get(i);
            if (old.startsWith("{")) {
                compare("", JsonParser.parseString(old), JsonParser.parseString(answer.get(i)), programs);
            } else {
                assertThat(answer.get(i)).as("line %d of the answer", i + 1).isEqualTo(old);
            }
        }
    }

    /** The release ran in its folder, and this process cannot. */
    private static String inFolder(String text, String folder) {
        return text.replaceAll("\\b(programs|saved|inputs)/", folder + "$0");
    }

    private static void compare(String field, JsonElement old, JsonElement current, String programs) {
        if (old.isJsonObject()) {
            assertThat(current.isJsonObject())
                    .as("%s is an object: %s", field, current)
                    .isTrue();
            assertThat(current.getAsJsonObject().keySet())
                    .containsAll(old.getAsJsonObject().keySet());
            old.getAsJsonObject()
                    .asMap()
                    .forEach((name, value) ->
                            compare(name, value, current.getAsJsonObject().get(name), programs));
        } else if (old.isJsonArray()
                && current.isJsonArray()
                && old.getAsJsonArray().size() == current.getAsJsonArray().size()) {
            for (int i = 0; i < old.getAsJsonArray().size(); i++) {
                compare(
                        field,
                        old.getAsJsonArray().get(i),
                        current.getAsJsonArray().get(i),
                        programs);
            }
        } else if (old.isJsonPrimitive()
                && current.isJsonPrimitive()
                && mayChange(field, old.getAsString(), programs)) {
            assertThat(current.getAsJsonPrimitive().isNumber())
                    .as("%s is a number", field)
                    .isEqualTo(old.getAsJsonPrimitive().isNumber());
        } else {
            assertThat(current).as(field).isEqualTo(old);
        }
    }

    private static boolean mayChange(String field, String value, String programs) {
        return COSTS.contains(field) || (PROSE.contains(field) && !programs.contains('"' + value + '"'));
    }
}
