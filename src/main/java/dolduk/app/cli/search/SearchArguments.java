package dolduk.app.cli.search;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.MaxStatesFlag;
import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.flags.StartArguments;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.board.Size;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntBiFunction;
import picocli.CommandLine.Mixin;

/** These are the arguments and flags of a command that searches the states of one program from one starting point. */
public final class SearchArguments {
    @Mixin
    public StartArguments start = new StartArguments();

    @Mixin
    MaxStatesFlag limit = new MaxStatesFlag();

    @Mixin
    public SearchFlags flags = new SearchFlags();

    /** Checks the flags, and prepares a search that also reads these records. */
    public SearchRun newSearch(List<String> records, Streams streams) {
        List<String> files = new ArrayList<>(start.files());
        files.addAll(records);
        return new SearchRun(flags, limit.maxStates, files, streams).from(start.input());
    }

    /** Opens the position from which the search starts, runs the command on it, and returns the command's exit code. */
    public int once(Streams streams, ToIntBiFunction<SearchRun, StartingPoint> command) {
        SearchRun search = newSearch(List.of(), streams);
        return command.applyAsInt(search, search.startAt(flags.start(start, streams)));
    }

    /**
     * Runs the command once for each size that {@code --size} lists, and returns the highest exit code. The limits
     * apply to each size separately.
     */
    public int forEachSize(Streams streams, ToIntBiFunction<SearchRun, StartingPoint> command) {
        List<Size> sizes = flags.session.game.sizes();
        if (sizes.size() <= 1) {
            return once(streams, command);
        }
        SearchRun search = newSearch(List.of(), streams);
        if (flags.save.isWanted()) {
            throw new UserError(
                    tr("--save and --html write one game, and --size lists several boards"), tr("give one size"));
        }
        Program program = SearchFlags.searchable(
                flags.session.opener(sizes.get(0), streams).load(start.program()));
        // A size that the board cannot have is reported before any search, and not after a long one.
        sizes.forEach(program.shape()::resized);
        int exitCode = Exit.FINE;
        for (int i = 0; i < sizes.size() && search.control().stopped() != StopReason.INTERRUPT; i++) {
            Size size = sizes.get(i);
            search = newSearch(List.of(), streams);
            search.labelWith(program.shape().isFull() ? size.toString() : String.valueOf(size.rows()));
            StartingPoint from = search.startAt(SearchFlags.start(program, start, flags.session.opener(size, streams)));
            exitCode = Math.max(exitCode, command.applyAsInt(search, from));
            streams.flush();
        }
        return exitCode;
    }
}
