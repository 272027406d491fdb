package dolduk.app.cli.flags;

import picocli.CommandLine.Option;

/** {@code --max-states}, for the commands that keep states. */
public final class MaxStatesFlag {
    @Option(
            names = "--max-states",
            paramLabel = "N",
            converter = FlagValues.Positive.class,
            description = "Give up after this many states. Default: when memory runs short.")
    public long maxStates = Long.MAX_VALUE;
}
