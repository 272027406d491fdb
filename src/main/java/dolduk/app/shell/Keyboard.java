package dolduk.app.shell;

import org.jspecify.annotations.Nullable;

/** Supplies the shell's input lines, from a terminal or a script. */
interface Keyboard extends AutoCloseable {
    /** Returns one line, or several that were edited or pasted together. Returns null at the end of the input. */
    @Nullable
    String read(String prompt);

    /** Asks a question, and returns true only if the answer is yes. */
    boolean confirm(String question);

    /** Tells whether a person is typing. */
    boolean isTerminal();

    int width();

    int height();

    @Override
    void close();
}
