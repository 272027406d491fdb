package dolduk.app.shell;

import org.jspecify.annotations.Nullable;

/** Where the shell's lines come from. */
interface Keyboard extends AutoCloseable {
    /** One line, or several that were edited or pasted together; null at the end. */
    @Nullable
    String read(String prompt);

    /** Asks a question whose answer is no unless it is plainly yes. */
    boolean confirm(String question);

    /** Whether a person is typing. */
    boolean isTerminal();

    int width();

    int height();

    @Override
    void close();
}
