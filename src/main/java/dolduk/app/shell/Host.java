package dolduk.app.shell;

import dolduk.diagnostic.TextStyle;
import dolduk.game.Program;

/** Gives the shell the output streams and the program loader of the command that opened it. */
public interface Host {
    /** Writes a line of results. */
    void print(String line);

    /** Writes a warning or an error. */
    void tell(String line);

    void flush();

    TextStyle style();

    /** Loads a program with the board and options that it declares, and prints its warnings. */
    Program program(String name);
}
