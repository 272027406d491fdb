package dolduk.app.cli.search;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.flags.SearchFlags;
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
import dolduk.debug.explain.Explainer;
import dolduk.debug.explain.Explanation;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.TextStyle;
import dolduk.game.Program;
import dolduk.game.Session;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import dolduk.search.count.Lasso;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A run of one search on the command line. It shows progress, applies the limits, and reports a run-time error or an
 * early stop, so that a command says only what to search for and how to show the answer.
 */
public final class SearchRun {
    /**
     * What a stopped search has shown so far.
     *
     * @param known a clause that follows the words "stopped after so many states"
     * @param details further lines of text
     */
    public record PartialAnswer(Json json, String known, List<String> details) {
        public PartialAnswer(Json json, String known) {
            this(json, known, List.of());
        }
    }

    final SearchFlags flags;
    final Streams streams;
    private final SearchControl control;
    private final List<Program> others = new ArrayList<>();

    /**
     * If the command searches several board sizes, this is the current size, which labels the output. Otherwise it is
     * null.
     */
    private @Nullable String size;

    private @Nullable String origin;
    private Supplier<GameInfo> players = () -> GameInfo.NONE;

    /** Fails before any work is done if a flag is invalid, or if saving would overwrite one of the input files. */
    public SearchRun(SearchFlags flags, long maxStates, List<String> files, Streams streams) {
        this.flags = flags;
        this.streams = streams;
        this.control = flags.control(maxStates);
        flags.save.check(files, streams);
    }

    void labelWith(String boardSize) {
        size = boardSize;
    }

    /** Notes the record that the search's game comes from, so that a saved page can name it. Null stands for none. */
    public SearchRun from(@Nullable String record) {
        origin = record;
        return this;
    }

    /** Notes the record that the search's game goes on from, so that a saved game keeps its players and event. */
    public void continues(GameRecord record) {
        players = record::info;
    }

    /**
     * Returns the end of the session's record as the search's starting point, and passes that record to {@link
     * #continues}.
     */
    public StartingPoint startAt(Session session) {
        continues(session.record());
        return StartingPoint.of(session);
    }

    public SearchControl control() {
        return control;
    }

    public TextStyle style() {
        return streams.outStyle();
    }

    /** Records that the search compares with a second program, so that a saved page shows the game under both. */
    public void alsoUnder(Program program) {
        others.add(program);
    }

    /**
     * Runs a search that has to finish to prove its answer, and returns the exit code.
     *
     * @param show prints the answer, and returns the exit code
     */
    public <T> int prove(
            StartingPoint start,
            Supplier<Outcome<T>> search,
            ToIntFunction<T> show,
            Function<Outcome.Stopped<T>, PartialAnswer> partial) {
        return await(trc("progress", "states"), Progress.UNKNOWN, search)
                .match(
                        show::applyAsInt,
                        stopped -> stopped(start, stopped, partial.apply(stopped)),
                        failed -> failed(start, failed));
    }

    /**
     * Runs a search whose best answer so far is worth showing if it is stopped, and returns the exit code.
     *
     * @param things what the progress bar counts, up to {@code total}
     * @param show prints an outcome that is done or stopped, and returns the exit code
     */
    public <T> int sample(
            StartingPoint start,
            String things,
            long total,
            Supplier<Outcome<T>> search,
            ToIntFunction<Outcome<T>> show) {
        Outcome<T> outcome = await(things, total, search);
        return outcome instanceof Outcome.Failed<T> failed ? failed(start, failed) : show.applyAsInt(outcome);
    }

    private <T> T await(String things, long total, Supplier<T> search) {
        try (SearchMonitor monitor = monitor(things, total)) {
            return monitor.await(search);
        }
    }

    SearchMonitor monitor(String things, long total) {
        return new SearchMonitor(control, flags.timeout, streams, things, total);
    }

    /** Prints the JSON if {@code --json} was given, and otherwise the lines. */
    public void print(Json json, List<String> lines) {
        if (flags.json) {
            streams.println((size == null ? json : new Json().put("size", size).with(json)).toString());
            return;
        }
        for (int i = 0; i < lines.size(); i++) {
            String margin = size == null || lines.get(i).isEmpty() ? "" : i == 0 ? size + ": " : "  ";
            streams.println(margin + lines.get(i));
        }
    }

    /** Prints the answer of a finished proof, and adds to its JSON how much work that took. */
    public void printProof(Json json, List<String> lines) {
        print(json.with(SearchJson.cost(control, null)), lines);
    }

    /** Prints a proof, and points out a game that has no legal move and no result, which often shows a missing rule. */
    public void printProof(Json json, List<String> lines, StartingPoint start, @Nullable List<Move> stuck) {
        printProof(json.with(SearchJson.stuck(stuck, start.setup())), lines);
        if (stuck != null && !flags.json) {
            streams.tellLines(SearchText.stuck(start, stuck));
        }
    }

    /**
     * If the search was stopped, reports that on stderr, with {@code reached} saying how far it got (such as "12
     * games"). Returns the exit code.
     */
    public int finish(Outcome<?> outcome, String reached) {
        StopReason stop = outcome.stopReason();
        if (stop != null) {
            streams.tell(SearchText.stopped(stop, reached));
        }
        return stop == null ? Exit.FINE : Exit.RUN_TIME;
    }

    /**
     * Prints and saves an endless game, and returns the exit code.
     *
     * @param json the fields that come before those of the game
     * @param why whether to explain why each move of the loop is legal
     */
    public int endless(StartingPoint start, Lasso lasso, Json json, boolean why) {
        List<String> lines = size == null
                ? EndlessGameText.inFull(lasso, start, style())
                : EndlessGameText.brief(lasso, start, style());
        json.with(SearchJson.endless(lasso, start.setup()));
        if (why) {
            List<Explanation> lap = Explainer.playAll(start.then(lasso.prefix()).game(), lasso.loop());
            json.with(SearchJson.why(lap));
            lines.add("");
            lap.forEach(move -> lines.add(LoopText.why(move)));
        }
        printProof(json, lines);
        flags.save.write(
                start.then(lasso.unrolled(1)),
                origin,
                players.get(),
                others,
                () -> tr("{0} allows {1}.", start.program().name(), EndlessGameText.summary(lasso, start)),
                lasso.loop().size(),
                streams);
        return Exit.NO;
    }

    /** Writes the game for {@code --save} and {@code --html}. A page asks for the comment once in each language. */
    public void save(StartingPoint game, Supplier<String> comment) {
        flags.save.write(game, origin, players.get(), others, comment, 0, streams);
    }

    private int failed(StartingPoint start, Outcome.Failed<?> failed) {
        print(
                SearchJson.failure(failed, start.setup()),
                size == null ? List.of() : List.of(tr("stopped by a run-time error")));
        Problem problem = Problem.of(failed.error());
        streams.tell(problem);
        streams.tellLines(SearchText.failedOn(failed, start.setup()));
        save(start.then(failed.moves()), () -> tr("The last move fails: {0}", problem.summary()));
        return Exit.RUN_TIME;
    }

    /** Prints how far the search got. The message goes to stdout, or to stderr if stdout is used for JSON. */
    private int stopped(StartingPoint start, Outcome.Stopped<?> stopped, PartialAnswer partial) {
        String line = SearchText.stopped(stopped) + ": " + partial.known;
        print(partial.json.with(SearchJson.cost(control, stopped.reason())), List.of(style().bold(line)));
        if (flags.json) {
            streams.tell(line);
        } else {
            streams.printLines(partial.details);
        }
        // Describing a state needs the analysis of which variables belong to it. If no state was visited, that analysis
        // may be what took too long, so it is not run again.
        if (stopped.cost().count() > 0) {
            Set<String> states = new LinkedHashSet<>(List.of(SearchText.state(start)));
            others.forEach(other -> states.add(SearchText.state(StartingPoint.of(other, start.setup()))));
            states.forEach(streams::note);
        }
        if (stopped.reason() == StopReason.MEMORY) {
            streams.tell(tr("Java has {0} MB; {1}", Runtime.getRuntime().maxMemory() >> 20, OutOfMemory.hint()));
        }
        return Exit.RUN_TIME;
    }
}
