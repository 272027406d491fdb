package dolduk.app.cli.command;

import dolduk.app.cli.output.Streams;

/**
 * A subcommand is a class annotated for picocli, with an example in its {@code footer}, and listed in
 * {@link CommandParser}. It runs on a thread with a large stack, and {@code Main} reports what it throws.
 */
public interface Subcommand {
    /** Runs the command, and returns an {@link Exit} code. */
    int run(Streams streams);
}
