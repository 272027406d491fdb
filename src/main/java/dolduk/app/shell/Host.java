package dolduk.app.shell;

import dolduk.diagnostic.TextStyle;
import dolduk.game.Program;

/** What the shell needs of the command that opened it: its streams, and its way of loading programs. */
public interface Host {
    /** Writes a line of results. */
    void print(String line);

    /** Writes a warning or an error. */
    void tell(String line);

    void flush();

    TextStyle style();

    /** Loads a program, with its own board and options, and tells its warnings. */
    Program program(String name);
}
