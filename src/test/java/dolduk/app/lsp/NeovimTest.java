package dolduk.app.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.Installed;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the server from Neovim, which is set up by the very lines that the manual gives. */
class NeovimTest {
    @Test
    void aProgramIsWrittenInNeovim(@TempDir Path folder) throws IOException, InterruptedException {
        Path neovim = Installed.require("nvim", "0.11");
        Matcher manual = Pattern.compile("(?s)```lua\n(.*?)```").matcher(Files.readString(Path.of("docs/editors.md")));
        assertThat(manual.find()).isTrue();
        Path settings = Files.writeString(folder.resolve("init.lua"), manual.group(1));
        Path command = Files.writeString(
                folder.resolve("dolduk"),
                "#!/bin/sh\nexec \"$JAVA_HOME/bin/java\" -Xmx256m dolduk.app.cli.Main \"$@\"\n");
        assertThat(command.toFile().setExecutable(true)).isTrue();
        Path log = folder.resolve("log");
        String script = Path.of("src/test/resources/editors/neovim.lua")
                .toAbsolutePath()
                .toString();
        ProcessBuilder builder = new ProcessBuilder(
                        neovim.toString(), "--clean", "--headless", "-n", "-l", script, settings.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        Map<String, String> environment = builder.environment();
        environment.put("PATH", folder + File.pathSeparator + environment.get("PATH"));
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put(
                "CLASSPATH",
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> Path.of(entry).toAbsolutePath().toString())
                        .collect(Collectors.joining(File.pathSeparator)));
        environment.put("XDG_STATE_HOME", folder.toString());
        Process process = builder.start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("Neovim ends").isTrue();
            assertThat(Files.readString(log)).contains("all steps passed");
            assertThat(process.exitValue()).isZero();
        } finally {
            process.destroy();
        }
    }
}
