package dolduk.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dolduk.record.AtomicFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests closed pipes and signals, which need a separate process. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class ProcessTest {
    @TempDir
    Path folder;

    private ProcessBuilder shell(String script) {
        ProcessBuilder builder =
                new ProcessBuilder("bash", "-c", "run() { exec \"$JAVA\" -Xmx256m \"$@\"; }; " + script);
        builder.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        return builder.directory(folder.toFile());
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            true, run loop.rule --moves A1 --trace --max-steps 3000000
            yes nonsense, repl go
            yes board, repl go
            yes showboard, gtp go
            printf 'trace on\\ncontinue\\n', debug loop.rule --moves A1
            """)
    void anEndlessWriterStopsWhenItsReaderHasGone(String input, String arguments) throws Exception {
        Files.writeString(folder.resolve("loop.rule"), "get r(a, b)\nL:\n  add 1 to k\n  if < k > 0 > { goto L }\n");
        Process pipeline = shell(
                        input + " | run dolduk.app.cli.Main " + arguments + " 2>&1 | head -n 3; exit ${PIPESTATUS[1]}")
                .start();
        assertThat(pipeline.waitFor()).isEqualTo(141);
    }

    /** Saves a long text again and again. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] arguments) {
            String text = "x".repeat(20_000_000);
            for (int i = 0; i < 1000; i++) {
                AtomicFile.write(Path.of("game.sgf"), text);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            true, match tictactoe --a random --games 3 --save game.sgf >&-
            true, match tictactoe --a random --games 3 --save game.sgf >/dev/full
            true, best tictactoe --player random --save game.sgf 2>&1 | true
            printf 'play A1\\nsave game.sgf\\n', repl tictactoe >/dev/full
            """)
    void aGameIsSavedThoughTheOutputIsLost(String input, String arguments) throws Exception {
        assumeTrue(Files.exists(Path.of("/dev/full")), "there is no /dev/full");
        Process pipeline = shell(input + " | run dolduk.app.cli.Main " + arguments + "; exit ${PIPESTATUS[1]}")
                .start();
        assertThat(pipeline.waitFor()).isIn(3, 141);
        assertThat(folder.resolve("game.sgf")).content().contains(";B[");
    }

    @Test
    void aSignalWhileSavingLeavesNoDraft() throws Exception {
        try (WatchService watcher = folder.getFileSystem().newWatchService()) {
            folder.register(watcher, StandardWatchEventKinds.ENTRY_CREATE);
            Process saver = shell("run '" + Saver.class.getName() + "'").start();
            watcher.take();
            saver.destroy();
            saver.waitFor();
        }
        assertThat(folder.toFile().list()).noneMatch(name -> name.startsWith(".dolduk-"));
    }
}
