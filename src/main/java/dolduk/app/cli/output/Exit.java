package dolduk.app.cli.output;

import dolduk.diagnostic.UserError;

/** These are the exit codes of the commands. A command that has several outcomes exits with the highest. */
public final class Exit {
    public static final int FINE = 0;

    /** The answer is no: a move was refused, or an endless game or a difference was found. */
    public static final int NO = 1;

    /** The command line, the program or an input is invalid. */
    public static final int BAD_INPUT = 2;

    /** The program had a run-time error, or a limit stopped the command. */
    public static final int RUN_TIME = 3;

    /** The reader of the output has gone. A shell reports this code for any program that SIGPIPE ends. */
    public static final int CLOSED_PIPE = 141;

    private Exit() {}

    public static int of(UserError error) {
        return switch (error.kind()) {
            case BAD_INPUT -> BAD_INPUT;
            case REFUSED -> NO;
            case FAILED -> RUN_TIME;
        };
    }
}
