package dolduk.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A search must report the same on any number of threads, even in games too large for its breadth-first stage. */
class ThreadCountTest {
    @TempDir
    Path folder;

    /** Returns a game in which either side fills any empty point, and then these statements run. */
    private Path filling(String board, String statements) throws IOException {
        return Files.writeString(folder.resolve("fill.rule"), """
                board %s
                M:
                  get r(a, b)
                  move p to r(a, b)
                  %s
                  change (q, p)
                  goto M
                """.formatted(board, statements));
    }

    private static JsonObject onAnyThreads(Object... command) {
        List<JsonObject> answers = new ArrayList<>();
        for (int threads : new int[] {1, 2, 7}) {
            List<Object> arguments = new ArrayList<>(List.of(command));
            arguments.addAll(List.of("--json", "--threads", threads));
            JsonObject answer = Cli.dolduk(arguments.toArray()).json();
            answer.remove("bytes");
            if (answer.has("endless") && answer.get("endless").getAsBoolean()) {
                answer.remove("states");
            }
            answers.add(answer);
        }
        assertThat(answers).containsOnly(answers.get(0));
        return answers.get(0);
    }

    @Test
    void theFailingGameIsTheFirstInTheOrderOfTheMoves() throws IOException {
        Path program = filling("3 by 3", "if < at(a, b) = at(3, 3) > { move 1 / (a - b) to K }\nif < K = 1 > { draw }");
        assertThat(onAnyThreads("count", program, "--depth", 4).get("game"))
                .hasToString("[\"A3\",\"B3\",\"C3\",\"C1\"]");
    }

    @Test
    void countsAndStatesAndTheStuckGameAgree() throws IOException {
        Path program = filling("1 by 11", "");
        JsonObject games = onAnyThreads("count", program);
        assertThat(games.get("games").getAsLong()).as("11!").isEqualTo(39_916_800);
        assertThat(games.get("stuck").toString().replaceAll("\\W", "")).isEqualTo("A1B1C1D1E1F1G1H1J1K1L1");
        assertThat(onAnyThreads("cycle", program).get("states")).isEqualTo(games.get("states"));
        assertThat(onAnyThreads("count", program, "--depth", 6).get("games").getAsLong())
                .isEqualTo(11 * 10 * 9 * 8 * 7 * 6);
    }

    @Test
    void theLoopOfADeepSearchIsTheSame() {
        assertThat(onAnyThreads("cycle", "go", "--size", 5).get("endless").getAsBoolean())
                .isTrue();
    }
}
