package dolduk.app.shell;

import dolduk.diagnostic.TextStyle;
import dolduk.game.Program;
import dolduk.record.GameRecord;
import dolduk.search.StartingPoint;

/** What the shell needs of the command that opened it: its streams, and files read as its flags say. */
public interface Host {
    /** Writes a line of results. */
    void print(String line);

    /** Writes a warning or an error. */
    void tell(String line);

    void flush();

    TextStyle style();

    /** Loads a program, with its options at their defaults, and tells its warnings. */
    Program program(String name);

    /** A file's game, and the program with the board and the options that the file names. */
    record Input(Program program, GameRecord record) {}

    Input input(String file, Program program);

    /** The record of a game that has not begun. */
    GameRecord emptyRecord(Program program);

    /** All of the record. For a program that judges a position, the board has the record's moves on it. */
    StartingPoint start(Program program, GameRecord record);
}
