package dolduk.app.dap;

import dolduk.app.shell.EmbeddedShell;
import java.io.OutputStream;
import java.util.List;

/** Opens the shell as the {@code debug} command would. */
public interface ShellOpener {
    /**
     * Throws {@link UserError} or {@link dolduk.game.ProgramException} if the arguments, the program or the input will not do.
     *
     * @param arguments those that follow {@code debug} on a command line
     * @param text takes all that the shell prints, in UTF-8
     */
    EmbeddedShell open(List<String> arguments, OutputStream text);
}
