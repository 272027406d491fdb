package dolduk.cli;

import static dolduk.diagnostic.TerminalText.printable;

import dolduk.diagnostic.Ink;

/** Ends a command with an exit code and a message, which {@link Main} prints on stderr. */
final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    private final int exitCode;
    private final String mend;

    /** @param mend how to put it right; empty when there is nothing to suggest */
    Failure(int exitCode, String message, String mend) {
        super(message, null, false, false);
        this.exitCode = exitCode;
        this.mend = mend;
    }

    /** Bad usage, program or input. */
    static Failure usage(String message, String mend) {
        return new Failure(Exit.BAD_INPUT, message, mend);
    }

    int exitCode() {
        return exitCode;
    }

    String render(Ink ink) {
        String text = "dolduk: " + ink.red("error:") + " " + printable(String.valueOf(getMessage()));
        return mend.isEmpty() ? text : text + "\n     = " + printable(mend);
    }
}
