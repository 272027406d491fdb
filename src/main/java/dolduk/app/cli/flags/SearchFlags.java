package dolduk.app.cli.flags;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.output.Streams;
import dolduk.app.report.RefusalText;
import dolduk.app.report.ReplayText;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.Refusal;
import dolduk.game.Replay;
import dolduk.record.GameRecord;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import java.time.Duration;
import java.util.ArrayList;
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
    public InputFlags input = new InputFlags();

    @Mixin
    public ProgramFlags loading = new ProgramFlags();

    @Mixin
    public GameFlags game = new GameFlags();

    public SearchControl control(long maxStates) {
        return new SearchControl(threads.count(), maxStates);
    }

    /** Loads the program, and plays INPUT and {@code --moves} under it. */
    public StartingPoint start(StartArguments arguments, Streams streams) {
        return start(load(arguments, streams), arguments, streams);
    }

    /** Loads a program that takes moves. */
    public Program load(StartArguments arguments, Streams streams) {
        return searchable(loading.load(arguments.program, streams));
    }

    /** Plays INPUT and {@code --moves} under a program that is loaded already. */
    public StartingPoint start(Program program, StartArguments arguments, Streams streams) {
        InputFlags.Opening opening = input.open(arguments.input, program, loading, game, streams);
        StartingPoint start = start(opening.program(), opening.record());
        requirePlayable(start, arguments.input, streams);
        return start;
    }

    public StartingPoint start(Program program, GameRecord record) {
        return new StartingPoint(program, game.setup(program, record), record.steps());
    }

    /** {@link GameFlags#whole}, printing the warnings. */
    public StartingPoint whole(String name, Program program, GameRecord record, Streams streams) {
        List<Problem> warnings = new ArrayList<>();
        StartingPoint whole = game.whole(name, program, record, warnings);
        streams.tellProblems(warnings);
        return whole;
    }

    /**
     * Plays the moves that lead to a starting point. Warnings are printed, and a refusal or a run-time error is thrown.
     *
     * @param input null if the moves came from {@code --moves} alone
     */
    public static void requirePlayable(StartingPoint start, @Nullable String input, Streams streams) {
        Replay replay = new Replay(start.program(), start.setup(), start.steps())
                .finish()
                .orThrow();
        streams.tellProblems(ReplayText.warnings(input == null ? "--moves" : input, replay));
        Refusal refusal = replay.refusal();
        if (refusal != null) {
            throw new UserError(UserError.Kind.REFUSED, RefusalText.brief(refusal, start.setup()), "");
        }
    }

    public static void requireOneSource(@Nullable String input, List<String> records) {
        if (input != null && !records.isEmpty()) {
            throw new UserError(
                    tr("{0} is a place to search from, but --records does not search", input),
                    tr("put it after --records"));
        }
    }

    /** Two programs can be compared on boards that are joined differently, but not on boards with different points. */
    public static void requireSamePoints(Program a, Program b, Size size) {
        Shape first = a.shape();
        Shape second = b.shape();
        boolean same;
        try {
            same = (first.isFull() && second.isFull())
                    || first.within(size).points().equals(second.within(size).points());
        } catch (UserError misfit) {
            same = false;
        }
        if (!same) {
            throw new UserError(
                    tr("{0} is for the board {1} and {2} for {3}", a.name(), first, b.name(), second),
                    tr("put both on one board with --board"));
        }
    }

    public static Program searchable(Program program) {
        return ProgramFlags.requireMoves(
                program,
                tr("{0} has no get, so it judges a position and has no games to search", program.name()),
                tr("use 'dolduk run' on it"));
    }
}
