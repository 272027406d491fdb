package dolduk.app.shell;

import dolduk.debug.step.Debugger;
import dolduk.debug.step.Pause;
import java.io.InputStream;
import java.util.List;

/**
 * Embeds the shell in another front end, which passes it entries (commands or pieces of program) one by one and may
 * also drive its debugger. Creating it does not start the program.
 */
public final class EmbeddedShell {
    public enum Outcome {
        DONE,
        /** The entry failed, and the error has been printed through the host. */
        FAILED,
        QUIT
    }

    private final Host host;
    private final Shell shell;
    private final Completion completion;

    public EmbeddedShell(Host host, Shell.Start start) {
        this.host = host;
        this.shell = new Shell(host, start, InputStream.nullInputStream());
        this.completion = new Completion(shell.workspace, shell.help);
    }

    /** Returns the current debugger, which is replaced whenever an entry loads or replays a game. Any thread may call this. */
    public Debugger debugger() {
        return shell.workspace.debugger();
    }

    /** Runs a command, or statements or an expression of the language. Any request for confirmation is answered with no. */
    public Outcome enter(String entry) {
        boolean done = shell.obeySafely(entry);
        shell.history.add(entry);
        host.flush();
        return shell.takeQuit() ? Outcome.QUIT : done ? Outcome.DONE : Outcome.FAILED;
    }

    /**
     * Prints what happened in the run that led to a pause: the program's output, any refusal or error, and the
     * debugger's notes.
     */
    public void tell(Pause pause) {
        shell.screen.happened(pause);
        host.flush();
    }

    /** Returns one line that says where the game stands. */
    public String heading() {
        return shell.screen.heading(debugger().view().place());
    }

    /** Returns the possible replacements for the text from {@link #wordStart} to the cursor. */
    public List<String> complete(String beforeCursor) {
        return completion.of(beforeCursor);
    }

    public static int wordStart(String beforeCursor) {
        return Completion.wordStart(beforeCursor);
    }
}
