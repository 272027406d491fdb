package dolduk.app.cli.flags;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.UserError;
import picocli.CommandLine.Option;

/** Declares {@code --threads} for the commands that work in parallel. */
public final class ThreadsFlag {
    private static final int MOST = 256;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = FlagValues.Positive.class,
            description = "The most threads to use. The answer is the same. Default: one for each core.")
    long threads = Math.min(MOST, Runtime.getRuntime().availableProcessors());

    public void check() {
        if (threads > MOST) {
            throw new UserError(tr("--threads is at most {0}, not {1}", MOST, threads), "");
        }
    }

    public int count() {
        check();
        return (int) threads;
    }
}
