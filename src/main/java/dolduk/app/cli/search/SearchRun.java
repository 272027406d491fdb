package dolduk.app.cli.search;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.flags.StartArguments;
import dolduk.app.cli.input.Opener;
import dolduk.app.cli.json.SearchJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.OutOfMemory;
import dolduk.app.cli.output.Progress;
import dolduk.app.cli.output.Streams;
import dolduk.app.report.EndlessGameText;
import dolduk.app.report.Json;
import dolduk.app.report.SearchText;
import dolduk.app.report.debug.LoopText;
import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.debug.explain.Explainer;
import dolduk.debug.explain.Explanation;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import dolduk.search.TurnFailed;
import dolduk.search.count.Lasso;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One command's search, from its flags to its exit code. It watches the search, and deals with what any search may come to: a
 * run-time error, a limit, or a game to save. A command says only what to search for and what its answer is.
 */
public final class SearchRun {
    /** What a search that was cut short has shown, as JSON and in words. */
    public record PartialAnswer(Json json, String known, List<String> details) {
        public PartialAnswer(Json json, String known) {
            this(json, known, List.of());
        }
    }

    private final SearchFlags flags;
    private final Streams streams;
    private final SearchControl control;
    private final List<Program> others = new ArrayList<>();
    /** The board, as {@code --size} would name it, if it is one of several. */
    private @Nullable String size;

    /** Fails now, before any work, on a bad flag or if saving would overwrite one of the files that the command reads. */
    public SearchRun(SearchFlags flags, long maxStates, List<String> files, Streams streams) {
        this.flags = flags;
        this.streams = streams;
        this.control = flags.control(maxStates);
        flags.save.check(files);
    }

    /**
     * Runs a command's search from its starting point, or once for each size if {@code --size} lists several. Each then has the
     * limits to itself, and the highest exit code wins.
     */
    public static int forEachSize(
            StartArguments arguments,
            SearchFlags flags,
            long maxStates,
            Streams streams,
            ToIntBiFunction<SearchRun, StartingPoint> command) {
        List<Size> sizes = flags.session.game.sizes();
        SearchRun search = new SearchRun(flags, maxStates, arguments.files(), streams);
        if (sizes.size() <= 1) {
            return command.applyAsInt(search, flags.start(arguments, streams));
        } else if (flags.save.isWanted()) {
            throw new UserError(
                    tr("--save and --html write one game, and --size lists several boards"), tr("give one size"));
        }
        Program program = SearchFlags.searchable(
                flags.session.opener(sizes.get(0), streams).load(arguments.program()));
        // A size that the board cannot have is an error before any search, and not after a long one.
        sizes.forEach(program.shape()::resized);
        int exitCode = Exit.FINE;
        for (int i = 0; i < sizes.size() && search.control.stopped() != StopReason.INTERRUPT; i++) {
            Opener opener = flags.session.opener(sizes.get(i), streams);
            search = new SearchRun(flags, maxStates, arguments.files(), streams);
            search.size = program.shape().isFull()
                    ? sizes.get(i).toString()
                    : String.valueOf(sizes.get(i).rows());
            exitCode = Math.max(exitCode, command.applyAsInt(search, SearchFlags.start(program, arguments, opener)));
            streams.flush();
        }
        return exitCode;
    }

    private void printJson(Json json) {
        streams.println((size == null ? json : new Json().put("size", size).with(json)).toString());
    }

    private void printLines(List<String> lines) {
        for (int i = 0; i < lines.size(); i++) {
            String margin = size == null || lines.get(i).isEmpty() ? "" : i == 0 ? size + ": " : "  ";
            streams.println(margin + lines.get(i));
        }
    }

    public SearchControl control() {
        return control;
    }

    /** Says that the search runs a second program beside the starting point's. */
    public void alsoUnder(Program program) {
        others.add(program);
    }

    /**
     * Runs a search through states, and returns the exit code.
     *
     * @param show prints the answer, and gives the exit code
     * @param partial asked only if the search is cut short
     */
    public <T> int explore(
            StartingPoint start, Supplier<T> search, ToIntFunction<T> show, Supplier<PartialAnswer> partial) {
        try {
            return watch(start, trc("progress", "states"), Progress.UNKNOWN, search, show);
        } catch (SearchStopped stopped) {
            return cutShort(start, stopped.reason(), partial.get());
        }
    }

    /** The same for a number of games. When that is cut short, it answers for those that it has played. */
    public <T> int play(StartingPoint start, long games, Supplier<T> search, ToIntFunction<T> show) {
        return watch(start, trc("progress", "games"), games, search, show);
    }

    /** The same for a search that counts other things. If it throws because it was stopped, so does this. */
    public <T> int watch(StartingPoint start, String things, long total, Supplier<T> search, ToIntFunction<T> show) {
        T answer;
        try (SearchMonitor monitor = monitor(things, total)) {
            answer = monitor.await(search);
        } catch (TurnFailed failure) {
            return failed(start, failure);
        }
        return show.applyAsInt(answer);
    }

    SearchMonitor monitor(String things, long total) {
        return new SearchMonitor(control, flags.timeout, streams, things, total);
    }

    /** Prints the answer of a search that finished: the JSON, with the effort added, or else the lines. */
    public void print(Json json, List<String> lines) {
        if (flags.json) {
            printJson(json.with(SearchJson.effort(control, null)));
        } else {
            printLines(lines);
        }
    }

    /** The same, with a game that has no legal move and no result, if one was met. That is often a rule left out. */
    public void print(Json json, List<String> lines, StartingPoint start, @Nullable List<Move> stuck) {
        print(json.with(SearchJson.stuck(stuck, start.setup())), lines);
        if (stuck != null && !flags.json) {
            streams.tellLines(SearchText.stuck(start, stuck));
        }
    }

    /** Prints and saves an endless game, and returns the exit code. Its fields are added to the JSON, with each move of the loop explained if {@code why}. */
    public int endless(StartingPoint start, Lasso lasso, Json json, boolean why) {
        TextStyle style = streams.outStyle();
        List<String> lines =
                size == null ? EndlessGameText.inFull(lasso, start, style) : EndlessGameText.brief(lasso, start, style);
        json.with(SearchJson.endless(lasso, start.setup()));
        if (why) {
            List<Explanation> lap = Explainer.playAll(start.then(lasso.prefix()).game(), lasso.loop());
            json.with(SearchJson.why(lap));
            lines.add("");
            lap.forEach(move -> lines.add(LoopText.why(move)));
        }
        print(json, lines);
        flags.save.write(
                start.then(lasso.unrolled(1)),
                others,
                () -> tr("{0} allows {1}.", start.program().name(), EndlessGameText.summary(lasso, start)),
                lasso.loop().size(),
                streams);
        return Exit.NO;
    }

    /** Writes the game for {@code --save} and {@code --html}. A page words the comment in each language. */
    public void save(StartingPoint game, Supplier<String> comment) {
        flags.save.write(game, others, comment, 0, streams);
    }

    private int failed(StartingPoint start, TurnFailed failure) {
        if (flags.json) {
            printJson(SearchJson.failure(failure, start.setup()));
        } else if (size != null) {
            printLines(List.of(SearchText.failed()));
        }
        Problem problem = Problem.of(failure.diagnostic());
        streams.tell(problem);
        streams.tellLines(SearchText.failedOn(failure, start.setup()));
        save(start.then(failure.moves()), () -> tr("The last move fails: {0}", problem.summary()));
        return Exit.RUN_TIME;
    }

    /** Says how far the search got: on stdout, unless that has the JSON. */
    private int cutShort(StartingPoint start, StopReason stop, PartialAnswer partial) {
        String line = SearchText.stopped(stop, control) + ": " + partial.known;
        if (flags.json) {
            printJson(partial.json.with(SearchJson.effort(control, stop)));
            streams.tell(line);
        } else {
            printLines(List.of(streams.outStyle().bold(line)));
            streams.printLines(partial.details);
        }
        // With no state met, the analysis of what a state is may be the very thing that took too long.
        if (control.done() > 0) {
            Set<String> states = new LinkedHashSet<>(List.of(SearchText.state(start)));
            others.forEach(other -> states.add(SearchText.state(StartingPoint.of(other, start.setup()))));
            states.forEach(streams::note);
        }
        if (stop == StopReason.MEMORY) {
            streams.tell(tr("Java has {0} MB; {1}", Runtime.getRuntime().maxMemory() >> 20, OutOfMemory.hint()));
        }
        return Exit.RUN_TIME;
    }
}
