package dolduk.app.cli.flags;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.input.Opener;
import dolduk.app.cli.output.Streams;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.Session;
import dolduk.search.SearchControl;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that every search takes. */
public final class SearchFlags {
    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = FlagValues.Time.class,
            description = "Give up after this long: 30, 0.5, 10m or 2h.")
    public @Nullable Duration timeout;

    @Mixin
    ThreadsFlag threads = new ThreadsFlag();

    @Option(names = "--json", description = "Print the answer as JSON.")
    public boolean json;

    @Mixin
    public SaveFlags save = new SaveFlags();

    @Mixin
    public SessionFlags session = new SessionFlags();

    public SearchControl control(long maxStates) {
        return new SearchControl(threads.count(), maxStates);
    }

    /** Loads the program, and plays INPUT and {@code --moves} under it. */
    public Session start(StartArguments arguments, Streams streams) {
        Opener opener = session.opener(streams);
        return start(searchable(opener.load(arguments.program)), arguments, opener);
    }

    /** Plays INPUT and {@code --moves} under a program that is already loaded. */
    public static Session start(Program program, StartArguments arguments, Opener opener) {
        return opener.played(opener.open(program, arguments.input));
    }

    public static void requireOneSource(@Nullable String input, List<String> records) {
        if (input != null && !records.isEmpty()) {
            throw new UserError(
                    tr("{0} is a place to search from, but --records does not search", input),
                    tr("put it after --records"));
        }
    }

    public static Program searchable(Program program) {
        return Opener.requireMoves(
                program,
                tr("{0} has no get, so it judges a position and has no games to search", program.name()),
                tr("use 'dolduk run' on it"));
    }
}
