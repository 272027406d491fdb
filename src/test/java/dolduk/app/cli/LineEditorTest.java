package dolduk.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dolduk.Installed;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Types at the shell through a real pseudo-terminal, which util-linux's {@code script} provides. */
class LineEditorTest {
    private static final String UP = "\u001bOA";
    private static final String CTRL_C = "\u0003";

    @TempDir
    Path home;

    private Process terminal;
    private Reader screen;

    @AfterEach
    void hangUp() {
        if (terminal != null) {
            terminal.descendants().forEach(ProcessHandle::destroyForcibly);
            terminal.destroyForcibly();
        }
    }

    private void open() throws IOException {
        String endless = Files.readString(Path.of("programs/yeoul.rule"))
                .replace("\nEXIT:", "\nENDLESS:\nif < a = 9 > { goto ENDLESS }\nEXIT:");
        open(Files.writeString(home.resolve("endless.rule"), endless).toString(), "examples/ko.sgf");
    }

    private void open(String program, String input) throws IOException {
        assumeTrue(
                Files.isExecutable(Path.of("/usr/bin/script")) && Files.exists(Path.of("/proc")),
                "skipped: needs util-linux's script");
        // The signal is reset because a build that runs in the background ignores Ctrl-C, and its
        // children would inherit that.
        Installed.require("env", "8.31"); // This is the first version with --default-signal.
        String command = "stty rows 40 cols 100; exec env --default-signal=INT "
                + "\"$JAVA\" -XX:TieredStopAtLevel=1 dolduk.app.cli.Main repl \"$RULE\" $INPUT";
        ProcessBuilder builder =
                new ProcessBuilder("/usr/bin/script", "-qec", command, "/dev/null").redirectErrorStream(true);
        builder.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().put("XDG_STATE_HOME", home.toString());
        builder.environment().put("RULE", program);
        builder.environment().put("INPUT", input);
        builder.environment().put("SHELL", "/bin/sh");
        builder.environment().put("TERM", "xterm");
        builder.environment().put("LC_ALL", "C");
        builder.environment().remove("NO_COLOR");
        terminal = builder.start();
        screen = new InputStreamReader(terminal.getInputStream(), UTF_8);
    }

    /** Types the keys, and waits for each text in turn. */
    private void type(String keys, String... awaited) throws Exception {
        terminal.getOutputStream().write(keys.getBytes(UTF_8));
        terminal.getOutputStream().flush();
        for (String text : awaited) {
            StringBuilder seen = new StringBuilder();
            CompletableFuture.runAsync(() -> readUntil(text, seen), work -> new Thread(work).start())
                    .completeOnTimeout(null, 30, TimeUnit.SECONDS)
                    .get();
            assertThat(seen.toString()).contains(text);
        }
    }

    private void readUntil(String text, StringBuilder seen) {
        try {
            for (int c = 0; c >= 0 && seen.indexOf(text, seen.length() - text.length()) < 0; ) {
                c = screen.read();
                seen.append((char) c);
            }
        } catch (IOException closed) {
            seen.append(closed);
        }
    }

    @Test
    void completesAMovePartByPart() throws Exception {
        open("src/test/resources/debug/hop.rule", "");
        type("", "black 1> ");
        type("play A\t\t\r", "after 1 move", "white 2> ");
        type("undo\r", "took back move 1, black A1-A2", "black 1> ");
        type("why B\tB\ts\t\r", "black B1-B3-stop, is accepted", "black 1> ");
    }

    @Test
    void aLongLineBreaksBetweenWords() throws Exception {
        open("tictactoe", "");
        type("", "black 1> ");
        type("display \"" + "x".repeat(95) + "\", 1234567 * 2\r", "x\r\n  2469134", "black 1> ");
    }

    @Test
    void aHistoryThatWasCutShortIsStillRecalled() throws Exception {
        byte[] history = "1700000000000:6 * 7\n1700000000001:1000 + 1 # 돌둑".getBytes(UTF_8);
        Files.write(
                Files.createDirectories(home.resolve("dolduk")).resolve("history"),
                Arrays.copyOf(history, history.length - 1));
        open("tictactoe", "");
        type("", "black 1> ");
        type(UP + UP + "\r", "42", "black 1> ");
        type(UP + UP + "\r", "1001", "black 1> ");
    }

    @Test
    void completesRecallsInterruptsAndTakesHangul() throws Exception {
        open();
        type("", "black 9> ");
        type("reg\t\r", "TURN = 8", "black 9> ");
        type("half a line" + CTRL_C, "black 9> ");
        type("break DUO\t\r", "1: break DUOOL", "black 9> ");
        type("move 6 * 7 to 돌둑수\r", "돌둑수: 0 → 42", "black 9> ");
        type("돌\t + 1000\r", "1042", "black 9> ");
        type(UP + "0\r", "10042", "black 9> ");
        type("if < true > {\rdisplay 11 * 11 }\r", "121", "black 9> ");
        type("trace on\r", "the trace is on", "black 9> ");
        type("clear\r", "cleared", "black 9> ");
        type("play A1\r", "goto ENDLESS");
        type(CTRL_C, "interrupted", "turn 9> ");
        type("undo\r", "after 8 moves", "black 9> ");
        type("돌둑수 * 3\r", "126", "black 9> ");
        type("trace off\r", "the trace is off", "black 9> ");
        type("load examples/ko.s\t\r", "to play", "> ");
        type("\u0004");
        assertThat(terminal.waitFor(60, TimeUnit.SECONDS)).isTrue();
        assertThat(terminal.exitValue()).isZero();
        assertThat(home.resolve("dolduk/history"))
                .content(UTF_8)
                .contains("break DUOOL", "돌둑수", "load examples/ko.sgf");
    }
}
