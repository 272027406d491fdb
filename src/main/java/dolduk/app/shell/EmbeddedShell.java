package dolduk.app.shell;

import dolduk.debug.step.Debugger;
import dolduk.debug.step.Pause;
import java.io.InputStream;
import java.util.List;

/** The shell inside another front end, which hands it entries one by one and may also drive its debugger. Nothing has run at first. */
public final class EmbeddedShell {
    public enum Outcome {
        DONE,
        /** The entry was a mistake, which the host has been told. */
        FAILED,
        QUIT
    }

    private final Host host;
    private final Shell shell;
    private final Completion completion;

    public EmbeddedShell(Host host, Shell.Start start) {
        this.host = host;
        this.shell = new Shell(host, start, made -> new Pipe(InputStream.nullInputStream(), host));
        this.completion = new Completion(shell.workspace, shell.help);
    }

    /** The present one: an entry that loads or replays a game replaces it. Any thread may ask. */
    public Debugger debugger() {
        return shell.workspace.debugger();
    }

    /** Obeys a command, or runs Dolduk. A question is answered with no. */
    public Outcome enter(String entry) {
        if (Command.of(entry) == Command.QUIT) {
            return Outcome.QUIT;
        }
        boolean done = shell.obeySafely(entry);
        host.flush();
        return done ? Outcome.DONE : Outcome.FAILED;
    }

    /** Prints a pause's output, its refusal or error, and its notes. */
    public void tell(Pause pause) {
        shell.screen.happened(pause);
        host.flush();
    }

    /** One line on where the game stands. */
    public String heading() {
        return shell.screen.heading(debugger().view().place());
    }

    /** What the text from {@link #wordStart} on could become. */
    public List<String> complete(String beforeCursor) {
        return completion.of(beforeCursor);
    }

    public static int wordStart(String beforeCursor) {
        return Completion.wordStart(beforeCursor);
    }
}
