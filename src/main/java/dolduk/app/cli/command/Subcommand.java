package dolduk.app.cli.command;

import dolduk.app.cli.output.Streams;

/**
 * A subcommand. Annotate it for picocli, with an example in its {@code footer}, and add it to {@link CommandParser}'s
 * list. It runs on a thread with a large stack, and {@code Main} reports what it throws.
 */
public interface Subcommand {
    /** Returns an {@link Exit} code. */
    int run(Streams streams);
}
