package dolduk.app.cli.flags;

import picocli.CommandLine.Option;

/** Declares {@code --max-states} for the commands that store the states that they visit. */
public final class MaxStatesFlag {
    @Option(
            names = "--max-states",
            paramLabel = "N",
            converter = FlagValues.Positive.class,
            description = "Give up after this many states. Default: when memory runs short.")
    public long maxStates = Long.MAX_VALUE;
}
