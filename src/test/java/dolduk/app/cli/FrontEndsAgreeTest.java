package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.app.cli.output.Streams;
import dolduk.app.web.playground.Conversation;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives every front end the same record and the same overrides. The score spells out which value each of them used. */
class FrontEndsAgreeTest {
    private static final String PROGRAM = """
            board 3 by 3
            option DEFAULTED = 10000
            option RECORDED = 0
            option OVERRIDDEN = 0
            MOVE:
              get r(a, b)
              move p to r(a, b)
              change (q, p)
              if < TURN = 3 > { score DEFAULTED + 1000 * n-ALL(white) + RECORDED + OVERRIDDEN, 0 }
              goto MOVE
            """;

    /** D4 is on the record's board and not on the program's. White moves first, and so has two stones. */
    private static final String RECORD = """
            @board 4 by 4 torus
            @set RECORDED=300
            @set OVERRIDDEN=7
            @komi 3.5
            @to-move white
            D4 A1 B2
            """;

    private static final List<String> OVERRIDES = List.of("--set", "OVERRIDDEN=40", "--komi", "0.5");

    /** The expected margin is 10000 + 2000 + 300 + 40, less the komi. */
    private static final String MARGIN = "12339.5";

    private static final String RESULT = "B+" + MARGIN;

    @TempDir
    Path folder;

    private Path program;
    private Path record;

    @BeforeEach
    void writeFiles() throws IOException {
        program = Files.writeString(folder.resolve("probe.rule"), PROGRAM);
        record = Files.writeString(folder.resolve("game.moves"), RECORD);
    }

    private static Object[] overridden(Object... arguments) {
        return Stream.concat(Stream.of(arguments), OVERRIDES.stream()).toArray();
    }

    @Test
    void run() {
        assertThat(dolduk(overridden("run", program, record, "--json"))
                        .json()
                        .get("result")
                        .getAsString())
                .isEqualTo(RESULT);
    }

    @Test
    void aSearch() {
        assertThat(dolduk(overridden("solve", program, record, "--json"))
                        .json()
                        .get("result")
                        .getAsString())
                .isEqualTo(RESULT);
    }

    @Test
    void aCaseFile() throws IOException {
        Path cases = folder.resolve("probe.test");
        Files.writeString(cases, "case By flags\n input game.moves\n result " + RESULT);
        assertThat(dolduk(overridden("test", program)).out()).contains("1 case passed");
        Files.writeString(cases, "case By lines\n set OVERRIDDEN=40\n komi 0.5\n input game.moves\n result " + RESULT);
        assertThat(dolduk("test", program, "--set", "OVERRIDDEN=1", "--komi", "9")
                        .out())
                .contains("1 case passed");
    }

    @Test
    void theShell() {
        assertThat(dolduk(overridden("repl", program, record)).out()).contains(RESULT);
        assertThat(withInput("load " + record).run(overridden("repl", program)).out())
                .contains(RESULT);
        assertThat(withInput("set OVERRIDDEN=40\nload " + record + "\nreload\n")
                        .run("repl", program, "--komi", "0.5")
                        .lines())
                .last()
                .asString()
                .contains(RESULT);
    }

    @Test
    void theShellDropsARecordsOptionsWithTheRecord() throws IOException {
        Path next = Files.writeString(folder.resolve("next.moves"), "A1 A2 A3");
        assertThat(withInput("load " + next).run("repl", program, record).lines())
                .last()
                .asString()
                .endsWith("B+11000");
    }

    @Test
    void gtp() {
        assertThat(withInput("loadsgf " + record + "\nfinal_score\n")
                        .run(overridden("gtp", program))
                        .lines())
                .contains("= " + RESULT);
    }

    @Test
    void thePlayground() {
        Conversation page = new Conversation();
        String bytes = Base64.getEncoder().encodeToString(RECORD.getBytes(UTF_8));
        JsonObject work = page.ask("read", "work", Conversation.of(PROGRAM), "name", "game.moves", "bytes", bytes)
                .getAsJsonObject("work");
        work.getAsJsonObject("options").addProperty("OVERRIDDEN", "40");
        work.addProperty("komi", 0.5);
        assertThat(page.ask("open", "work", work)
                        .getAsJsonObject("state")
                        .get("result")
                        .getAsString())
                .containsIgnoringCase("black")
                .contains(MARGIN);
    }

    /** An editor that waits for the first stop. */
    private static final class Editor implements IDebugProtocolClient {
        final CompletableFuture<StoppedEventArguments> stop = new CompletableFuture<>();

        @Override
        public void stopped(StoppedEventArguments event) {
            stop.complete(event);
        }
    }

    @Test
    @Timeout(60)
    @SuppressWarnings("FutureReturnValueIgnored") // The server and the listener end when the pipes are closed.
    void theDebugAdapter() throws Exception {
        Pipe requests = Pipe.open();
        Pipe replies = Pipe.open();
        ExecutorService threads = Executors.newCachedThreadPool();
        try (OutputStream toServer = Channels.newOutputStream(requests.sink());
                OutputStream toClient = Channels.newOutputStream(replies.sink())) {
            InputStream fromClient = Channels.newInputStream(requests.source());
            Streams streams = new Streams(
                    fromClient, toClient, OutputStream.nullOutputStream(), Streams.Terminals.NONE, Map.of());
            threads.submit(() -> Main.execute(List.of("dap"), streams));
            Editor editor = new Editor();
            var launcher = DSPLauncher.createClientLauncher(
                    editor, Channels.newInputStream(replies.source()), toServer, threads, consumer -> consumer);
            launcher.startListening();
            IDebugProtocolServer server = launcher.getRemoteProxy();

            InitializeRequestArguments hello = new InitializeRequestArguments();
            hello.setAdapterID("dolduk");
            server.initialize(hello).get();
            server.launch(Map.of(
                            "program",
                            program.toString(),
                            "input",
                            record.toString(),
                            "options",
                            Map.of("OVERRIDDEN", 40),
                            "args",
                            List.of("--komi", "0.5"),
                            "stopOnEntry",
                            true))
                    .get();
            server.configurationDone(new ConfigurationDoneArguments()).get();
            editor.stop.get();

            EvaluateArguments entry = new EvaluateArguments();
            entry.setContext("repl");
            entry.setExpression("continue");
            assertThat(server.evaluate(entry).get().getResult()).contains(RESULT);
        } finally {
            threads.shutdown();
        }
    }
}
