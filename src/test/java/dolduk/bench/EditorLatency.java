package dolduk.bench;

import dolduk.app.lsp.LspClient;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Times {@code dolduk lsp} on yeoul: from a keystroke, through its diagnostics, to the answer to one request. */
final class EditorLatency {
    private static final int WARM_UP = 50;
    private static final int TIMED = 100;

    private EditorLatency() {}

    /** The argument is the server's command; by default, the launcher's. */
    public static void main(String[] command) throws IOException {
        Process server = new ProcessBuilder(command.length > 0 ? List.of(command) : List.of("./dolduk", "lsp"))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (OutputStream toServer = server.getOutputStream()) {
            LspClient client = new LspClient(server.getInputStream(), toServer);
            Path file = Path.of("programs/yeoul.rule").toAbsolutePath();
            String uri = file.toUri().toString();
            Source source = new Source("yeoul", Files.readString(file));
            Span name =
                    source.span(source.text().lastIndexOf("ANT("), source.text().length());
            client.ask("initialize", Map.of("capabilities", Map.of()));
            client.open(uri, source.text());
            for (String request :
                    List.of("hover", "completion", "semanticTokens/full", "references", "rename", "formatting")) {
                double[] times = new double[TIMED];
                for (int i = -WARM_UP; i < TIMED; i++) {
                    long start = System.nanoTime();
                    client.change(uri, source.text() + "# " + i);
                    if (!client.at(request, uri, name.line() - 1, name.column(), "NEW")
                            .has("result")) {
                        throw new IllegalStateException(request + " failed");
                    }
                    times[Math.max(0, i)] = (System.nanoTime() - start) / 1e6;
                }
                Arrays.sort(times);
                System.out.printf(
                        "lsp on yeoul, a keystroke and %-20s median %.1f ms, slowest %.1f ms%n",
                        request, times[TIMED / 2], times[TIMED - 1]);
            }
        }
    }
}
