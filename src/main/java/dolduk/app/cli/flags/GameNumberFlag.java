package dolduk.app.cli.flags;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Declares {@code --game N}, for every command that reads records. */
public final class GameNumberFlag {
    @Option(
            names = "--game",
            paramLabel = "N",
            converter = FlagValues.Positive.class,
            description = "Use only this game of the input, counting from 1.")
    public @Nullable Long number;
}
