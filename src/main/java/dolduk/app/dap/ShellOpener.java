package dolduk.app.dap;

import dolduk.app.shell.EmbeddedShell;
import java.io.OutputStream;
import java.util.List;

/** Opens the shell as the {@code debug} command would. */
public interface ShellOpener {
    /** Opens a shell, or throws {@link UserError} or {@link dolduk.game.ProgramException} if the arguments, the program or the input are invalid.
     *
     * @param arguments the arguments that would follow {@code debug} on a command line
     * @param text receives all that the shell prints, in UTF-8 */
    EmbeddedShell open(List<String> arguments, OutputStream text);
}
