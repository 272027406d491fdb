package dolduk.app.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dolduk.Shared;
import dolduk.app.web.playground.Conversation;
import dolduk.app.web.playground.Work;
import dolduk.diagnostic.Encodings;
import dolduk.game.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The interpreter in the browser must answer every request as the one on the JVM does. */
class PlaygroundAgreesTest extends InPlayground {
    private static final int MOVES = 24;

    private BareWorker worker;

    private void assertBrowserAgrees(Conversation jvm) throws IOException {
        if (worker == null) {
            visit(plain);
            worker = new BareWorker(browser);
        }
        List<Conversation.Exchange> expected = jvm.exchanges();
        List<JsonObject> replies =
                worker.ask(expected.stream().map(Conversation.Exchange::request).toList());
        SoftAssertions.assertSoftly(softly -> {
            for (int i = 0; i < expected.size(); i++) {
                String request = expected.get(i).request();
                softly.assertThat(untimed(replies.get(i)))
                        .as("%.150s", request)
                        .isEqualTo(untimed(expected.get(i).reply()));
            }
        });
    }

    private static String untimed(JsonObject reply) {
        return reply.toString().replaceAll("\"[^\"]*(moves/s|a second)[^\"]*\"", "\"\"");
    }

    static List<String> shipped() {
        return Program.shipped();
    }

    @ParameterizedTest
    @MethodSource("shipped")
    void seededGames(String name) throws IOException {
        Conversation jvm = new Conversation();
        Work work = Conversation.shipped(name, List.of("go", "yeoul").contains(name) ? "7" : "");
        boolean takesMoves = jvm.ask("open", "work", work)
                .getAsJsonObject("rules")
                .get("takesMoves")
                .getAsBoolean();
        Random random = new Random(1);
        for (int i = 0; i < MOVES; i++) {
            JsonArray legal = jvm.ask("legal").getAsJsonArray("moves");
            jvm.ask(
                    "play",
                    "move",
                    legal.isEmpty() ? List.of(random.nextInt(9)) : legal.get(random.nextInt(legal.size())));
            if (i % 8 == 3) {
                jvm.ask("why");
                jvm.ask("play", "move", List.of(random.nextInt(9)));
                jvm.ask("back");
                jvm.ask("machine");
                jvm.ask("step", "mode", "turn");
                jvm.ask("evaluate", "text", "ALL(p)");
            }
        }
        JsonObject saved = jvm.ask("save");
        assertThat(jvm.read(
                                work,
                                "game." + saved.get("ending").getAsString(),
                                saved.get("text").getAsString().getBytes(UTF_8))
                        .has("state"))
                .isTrue();
        assertThat(jvm.ask("playout", "work", work, "games", 10, "seed", 7).has("moves"))
                .isEqualTo(takesMoves);
        assertThat(jvm.ask("best", "work", work, "player", "mcts:20", "seed", 7).has("move"))
                .isEqualTo(takesMoves);
        jvm.ask("colours", "text", work.source());
        for (int i = 0; i < 6; i++) {
            jvm.ask(
                    "hover",
                    "work",
                    work,
                    "file",
                    work.name(),
                    "offset",
                    random.nextInt(work.source().length()));
        }
        assertBrowserAgrees(jvm);
    }

    @Test
    void korean() throws IOException {
        Conversation jvm = new Conversation();
        assertThat(jvm.ask("check", "language", "ko", "work", Conversation.of("goto 여울\n"))
                        .toString())
                .doesNotContain("label");
        assertBrowserAgrees(jvm);
    }

    @Test
    void searches() throws IOException {
        Conversation jvm = new Conversation();
        Work tictactoe = Conversation.shipped("tictactoe", "");
        assertThat(jvm.ask("solve", "work", tictactoe).toString()).contains("draw");
        jvm.ask("solve", "work", Conversation.shipped("go", "1x3"));
        jvm.ask("cycle", "work", tictactoe);
        assertThat(jvm.ask("cycle", "work", Conversation.shipped("yeoul", "2"))
                        .get("record")
                        .isJsonNull())
                .isFalse();
        jvm.ask("match", "work", tictactoe, "a", "perfect", "b", "mcts:10", "games", 6, "seed", 1);
        assertBrowserAgrees(jvm);
    }

    /** Programs that test the interpreter's limits are left out, because they are slow and the browser allows fewer nested calls. */
    @Test
    void theLanguagesOwnTests() throws IOException {
        Conversation jvm = new Conversation();
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/language"))) {
            for (Path file : files.filter(each -> each.toString().endsWith(".rule"))
                    .sorted()
                    .toList()) {
                String source = Encodings.text(Files.readAllBytes(file));
                if (!file.getParent().endsWith("limits") && !source.contains("# max steps")) {
                    jvm.ask("check", "work", Conversation.of(source));
                    if (jvm.ask("open", "work", Conversation.of(source)).has("state")) {
                        jvm.ask("play", "move", List.of(0));
                    }
                }
            }
        }
        assertThat(jvm.exchanges()).hasSizeGreaterThan(600);
        assertBrowserAgrees(jvm);
    }

    @Test
    void records() throws IOException {
        Conversation jvm = new Conversation();
        for (String example : List.of("ko.sgf", "triple-ko.sgf", "five.in", "six.in")) {
            Work work = Conversation.shipped(example.endsWith(".in") ? "omok" : "go", "");
            assertThat(jvm.read(work, example, Files.readAllBytes(Path.of("examples", example)))
                            .has("state"))
                    .isTrue();
        }
        for (String text : List.of(
                "1. D4 Q16 2. 패스 resign",
                "X . O\n. X .\n. . O\n",
                "$$B\n$$ +-----+\n$$ | X 1 O |\n$$ | . 2 . |\n$$ | . . . |\n$$ +-----+\n",
                "(;SZ[5];B[aa",
                "hello",
                "")) {
            jvm.read(Conversation.shipped("go", ""), "pasted", text.getBytes(UTF_8));
        }
        jvm.read(Conversation.shipped("othello", ""), "pasted", "f5d6c3d3c4".getBytes(UTF_8));
        assertBrowserAgrees(jvm);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "as-saved go",
                "boj2615 omok",
                "gomocup gomoku",
                "othello othello",
                "hex hex",
                "draughts draughts"
            })
    void otherPeoplesRecords(String folderAndProgram) throws IOException {
        String[] words = folderAndProgram.split(" ", -1);
        Conversation jvm = new Conversation();
        Work work = Conversation.shipped(words[1], "");
        try (Stream<Path> files = Files.walk(Shared.path("corpus/" + words[0]))) {
            for (Path file : files.filter(Files::isRegularFile)
                    .sorted()
                    .limit(Integer.getInteger("records", 6))
                    .toList()) {
                jvm.ask(
                        "read",
                        "work",
                        work,
                        "name",
                        file.getFileName().toString(),
                        "bytes",
                        Base64.getEncoder().encodeToString(Files.readAllBytes(file)));
            }
        }
        assertBrowserAgrees(jvm);
    }
}
