package dolduk.app.cli.output;

import dolduk.diagnostic.UserError;

/** The exit codes. Of several outcomes the highest wins. */
public final class Exit {
    public static final int FINE = 0;

    /** The answer is no: a move refused, an endless game or a difference found. */
    public static final int NO = 1;

    /** Bad usage, program or input. */
    public static final int BAD_INPUT = 2;

    /** A run-time error or a limit. */
    public static final int RUN_TIME = 3;

    /** What a shell reports for any program whose reader has gone. */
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
