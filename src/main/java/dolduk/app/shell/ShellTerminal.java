package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.app.report.debug.ExplanationRenderer;
import dolduk.diagnostic.UserError;
import java.io.IOException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The user's terminal. It is opened before the program is loaded, so that the program's warnings can be fitted to it. */
public final class ShellTerminal {
    final Terminal device;

    private ShellTerminal(Terminal device) {
        this.device = device;
    }

    public static ShellTerminal open() {
        try {
            return new ShellTerminal(TerminalBuilder.builder()
                    .system(true)
                    .dumb(true)
                    .encoding(UTF_8)
                    .stdinEncoding(UTF_8)
                    .stdoutEncoding(UTF_8)
                    .graphemeCluster(false)
                    .build());
        } catch (IOException e) {
            throw UserError.ofIo(tr("the terminal"), tr("cannot open it"), e);
        }
    }

    /** Returns the current number of columns, or the usual number if the terminal reports too few to be believed. */
    public int width() {
        int columns = device.getSize().getColumns();
        return columns < 40 ? ExplanationRenderer.SCREEN.width() : columns;
    }

    int height() {
        int rows = device.getSize().getRows();
        return rows < 10 ? ExplanationRenderer.SCREEN.height() : rows - 2;
    }
}
