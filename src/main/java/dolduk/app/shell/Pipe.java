package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.app.report.debug.ExplanationRenderer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads lines from a script, and prints no prompts. */
final class Pipe implements Keyboard {
    private final BufferedReader in;
    private final Host host;
    private @Nullable String unread;

    Pipe(InputStream in, Host host) {
        this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
        this.host = host;
    }

    @Override
    public @Nullable String read(String prompt) {
        String line = unread;
        unread = null;
        host.flush();
        try {
            line = line != null ? line : in.readLine();
        } catch (IOException e) {
            host.tell(tr("cannot read the commands: {0}", e.getMessage()));
        }
        return line != null && line.startsWith("\uFEFF") ? line.substring(1) : line;
    }

    /**
     * Treats the script's next line as the answer only if it is a yes or a no. Any other line is kept as the next
     * command, since the script may not expect a question.
     */
    @Override
    public boolean confirm(String question) {
        host.tell(question);
        String line = read("");
        boolean yes = line != null && YesNo.isYes(line);
        unread = line == null || yes || YesNo.isNo(line) ? null : line;
        return yes;
    }

    @Override
    public boolean isTerminal() {
        return false;
    }

    @Override
    public int width() {
        return ExplanationRenderer.SCREEN.width();
    }

    @Override
    public int height() {
        return ExplanationRenderer.SCREEN.height();
    }

    @Override
    public void close() {}
}
