package dolduk.app.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.Installed;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** Runs GNU Go in a separate process. The calling test is skipped if it is not installed. */
public final class GnuGo implements AutoCloseable {
    private final Process process;
    private final Writer commands;
    private final BufferedReader responses;

    public GnuGo(String... flags) throws IOException {
        List<String> line =
                new ArrayList<>(List.of(Installed.require("gnugo", "3.8").toString(), "--mode", "gtp"));
        line.addAll(List.of(flags));
        process = new ProcessBuilder(line)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        commands = process.outputWriter(UTF_8);
        responses = process.inputReader(UTF_8);
    }

    /** Sends a command that must succeed, and returns its answer on one line. */
    public String ask(String command) throws IOException {
        commands.write(command + "\n");
        commands.flush();
        String response = responses.readLine();
        assertThat(response).as(command).startsWith("=");
        StringBuilder answer = new StringBuilder(response.substring(1));
        for (String line = responses.readLine(); !line.isEmpty(); line = responses.readLine()) {
            answer.append(' ').append(line);
        }
        return answer.toString().strip();
    }

    @Override
    public void close() {
        process.destroy();
    }
}
